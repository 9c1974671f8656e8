"""Trains Okey's network by temporal differences between *siblings*: endings of the same turn.

Each sibling is played on for a turn or two with the same hidden tiles. Most of their luck is then
shared, and only a part of what they share is learned, so the small differences between moves are
not drowned in it.
"""

from functools import partial

import numpy as np

from cardak.bots.okey.kernel import house_rules as rules
from cardak.bots.okey.kernel import state as k
from cardak.bots.okey.kernel import turns
from cardak.bots.okey.kernel.features import AFTER_DISCARD, BEFORE_DRAW, INPUTS, SHARED, scale
from cardak.bots.okey.kernel.heuristic import heuristic_turn
from cardak.bots.okey.kernel.moves import draw, take
from cardak.bots.okey.kernel.state import copy_state, give, remove, seat_at
from cardak.bots.okey.kernel.table_features import KNOWN_RULES
from cardak.bots.okey.kernel.turns import best_turn, ending_at, play_turn, prior_value
from cardak.bots.okey.kernel.worlds import (
    BUCKETS,
    HAND_FEATURES,
    belief_bucket,
    hand_features,
    network_seats,
    rollout,
)
from cardak.bots.search.compiled import Floats, Ints, kernel
from cardak.bots.search.kernel.masks import LANE, count
from cardak.bots.search.kernel.net import OUTPUTS, copy_floats
from cardak.bots.search.kernel.rng import rand_below, rand_noise, shuffle
from cardak.engine.okey.rules import HAND, OPENING_SUM, SEATS, STOCK, THRESHOLDS
from training.beliefs import fitted
from training.fitting import Recipe, train_master

EXAMPLES_A_ROUND = 30_000
SIBLINGS = 4
#: How much is learned of the surprise that siblings share.
SHARED_SURPRISE = 0.3
#: Points of noise in the choice of siblings: poor positions must be met to be known as poor.
NOISES = np.array([0.5, 1.0, 2.0, 4.0, 12.0])
#: Points in favour of a sibling that lays another number of tiles than those before it.
OTHER_PLAN = 12
#: Half of the deals have house rules: these in two of five, and each other known one in eight.
COMMON_RULES = (
    rules.PARTNERS,
    rules.RISING,
    rules.ADD_AT_ONCE | rules.PAIRS_FOR_ALL | rules.FULL_GROUP,
)
BELIEF_DEALS = 40_000
_MOST_EXAMPLES = 400
_FACES = np.array([1 << colour * LANE + number for colour in range(4) for number in range(13)])


@kernel
def deal(state: Ints, tiles: Ints, rng: Ints) -> None:
    for place in range(k.SIZE):
        state[place] = 0
    # The false jokers take the okey's face, so every face is there twice but the indicator's.
    indicator = rand_below(rng, len(_FACES))
    for place in range(len(_FACES)):
        tiles[place] = tiles[len(_FACES) + place] = _FACES[place]
    tiles[indicator] = tiles[2 * len(_FACES)] = k.OKEY
    shuffle(rng, tiles)
    state[k.SHOWN], state[k.OKEY_NUMBER] = _FACES[indicator], (indicator + 1) % 13 + 1
    state[k.LEFT], state[k.THRESHOLD] = STOCK, OPENING_SUM
    state[k.FINISHER], state[k.FACTOR] = -1, 1
    for place in range(STOCK):
        state[k.TILES + place] = tiles[place]
    for place in range(SEATS * HAND + 1):
        at = seat_at(place)
        give(state, at, tiles[STOCK + place])
        state[at + k.HELD] += 1


@kernel
def _draw_house_rules(state: Ints, rng: Ints) -> None:
    for rule in COMMON_RULES:
        state[k.RULES] |= rule * (rand_below(rng, 5) < 2)
    for rule in KNOWN_RULES:
        state[k.RULES] |= rule * (rand_below(rng, 8) == 0)
    if rand_below(rng, 5) == 0:
        state[k.THRESHOLD] = THRESHOLDS[rand_below(rng, len(THRESHOLDS))]


@kernel
def _note(
    net: Floats, state: Ints, seat: int, work: Ints, output: int, inputs: Floats, targets: Floats
) -> float:
    """Starts an example, with the network's own output as its target. Gives the value."""
    value = prior_value(net, state, seat, work, output)
    copy_floats(inputs[:INPUTS], net)
    targets[output] = net[OUTPUTS + output]
    return value


@kernel
def _start_turn(
    net: Floats, state: Ints, work: Ints, rng: Ints, inputs: Floats, targets: Floats
) -> None:
    """Makes an example of a draw. Then `work` lists the endings after it, or after a take."""
    expected = _note(net, state, state[k.TURN], work, BEFORE_DRAW, inputs, targets)
    taken, takes = work[turns.TAKEN :], turns.might_take(state)
    if takes:
        copy_state(taken, state)
        take(taken)
        noise = rand_noise(rng, 6.0) - rand_noise(rng, 3.0)
        takes = best_turn(net, taken, work) + noise > expected
    draw(state)
    surprise = best_turn(net, state, work) - expected
    targets[BEFORE_DRAW] += SHARED_SURPRISE * surprise / scale(state)
    if takes:
        best_turn(net, taken, work)


@kernel
def _next_sibling(work: Ints, rng: Ints, at: int, used: int, sizes: int) -> int:
    """Picks a listed ending that is not among the bits of `used`, or gives -1."""
    chosen, best, noise = -1, turns.NO_MOVE, NOISES[rand_below(rng, len(NOISES))] * (used != 0)
    for number in range(work[turns.LISTED]):
        ending = work[ending_at(number) :]
        worth = work[turns.VALUES + number] / turns.TICKS + rand_noise(rng, noise)
        worth += OTHER_PLAN * (not sizes >> ending[at + k.HELD] & 1)
        if worth > best and not used >> number & 1 and ending[k.FINISHER] < 0 and ending[k.FACTOR]:
            chosen, best = number, worth
    return chosen


@kernel
def _end_turn(
    net: Floats, state: Ints, work: Ints, rng: Ints, seats: int, inputs: Floats, targets: Floats
) -> int:
    """Makes examples of the siblings, and counts them. The deal mostly goes on from the best."""
    seat, scratch = state[k.TURN], work[turns.WORK :]
    at, played = seat_at(seat), scratch[turns.PLAYED :]
    copy_state(state, work[turns.BEST :])
    made, used, sizes, shared, goes_on = 0, 0, 0, 0.0, rand_below(rng, 5 * SIBLINGS)
    depth = 1 + (rand_below(rng, 5) == 0)
    while made < SIBLINGS:
        number = _next_sibling(work, rng, at, used, sizes)
        if number < 0:
            break
        copy_state(played, work[ending_at(number) :])
        used, sizes = used | 1 << number, sizes | 1 << played[at + k.HELD]
        if made == goes_on:
            copy_state(state, played)
        row, target = inputs[made * INPUTS :], targets[2 * made :]
        expected = _note(net, played, seat, scratch, AFTER_DISCARD, row, target)
        found = rollout(net, played, seat, scratch, seats, depth, False)
        target[AFTER_DISCARD] += (found - expected) / scale(state)
        made, shared = made + 1, shared + (found - expected) / scale(state)
    for sibling in range(made):
        targets[2 * sibling + AFTER_DISCARD] -= (1 - SHARED_SURPRISE) * shared / made
    return made


@kernel
def _play_deal(
    net: Floats, state: Ints, work: Ints, rng: Ints, inputs: Floats, targets: Floats
) -> int:
    """Plays a deal, and says how many examples it gave."""
    if rand_below(rng, 2):
        _draw_house_rules(state, rng)
    seats, made = network_seats(rng, rand_below(rng, SEATS)), 0
    while not state[k.OVER]:
        if not seats >> state[k.TURN] & 1:
            heuristic_turn(state, work)
            continue
        if state[k.OFFERED]:
            _start_turn(net, state, work, rng, inputs[made * INPUTS :], targets[2 * made :])
            made += 1
        else:
            best_turn(net, state, work)
        made += _end_turn(
            net, state, work, rng, seats, inputs[made * INPUTS :], targets[2 * made :]
        )
    return made


@kernel
def _compare(state: Ints, work: Ints, rng: Ints, seat: int, row: Floats) -> int:
    """Fills `row` with a hand's features less those of the hand with a tile exchanged."""
    at = seat_at(seat)
    place, come = (
        rand_below(rng, state[at + k.HELD]),
        state[k.TILES + rand_below(rng, state[k.LEFT])],
    )
    faces = state[at + k.ONE]
    if place >= count(faces):
        place, faces = place - count(faces), state[at + k.TWO]
    for _ in range(place):
        faces &= faces - 1
    gone = faces & -faces or k.OKEY
    if gone == k.OKEY and state[at + k.OKEYS] == state[at + k.KNOWN_OKEYS]:
        return -1
    changed = row[HAND_FEATURES:]
    remove(state, at, gone)
    give(state, at, come)
    hand_features(changed, state, at, work)
    remove(state, at, come)
    give(state, at, gone)
    hand_features(row, state, at, work)
    for feature in range(HAND_FEATURES):
        row[feature] -= changed[feature]
    return belief_bucket(state, at)


def _table():
    return (np.zeros(size, np.int64) for size in (k.SIZE, 2 * len(_FACES) + 1, 2 * turns.WORK))


def examples(net, rng):
    inputs = np.zeros((EXAMPLES_A_ROUND + _MOST_EXAMPLES, INPUTS), "f4")
    targets = np.full((len(inputs), 2), np.nan, "f4")
    (state, tiles, work), done, deals = _table(), 0, 0
    while done < EXAMPLES_A_ROUND:
        deal(state, tiles, rng)
        done += _play_deal(net, state, work, rng, inputs[done:].ravel(), targets[done:].ravel())
        deals += 1
    return inputs[:done], targets[:done], f"{deals} deals"


def beliefs(net, rng):
    state, tiles, work = _table()
    kinds, rows, row = [], [], np.zeros(2 * HAND_FEATURES, "f4")
    for _ in range(BELIEF_DEALS):
        seats = network_seats(rng, SEATS)
        deal(state, tiles, rng)
        while not state[k.OVER]:
            seat = state[k.TURN]
            # Some seats hold tiles back, so that no such hand is thought impossible.
            if seats >> seat & 1:
                play_turn(net, state, work)
            else:
                heuristic_turn(state, work)
            if not state[k.OVER]:
                kinds.append(_compare(state, work, rng, seat, row))
                rows.append(row[:HAND_FEATURES].copy())
    return {"beliefs": fitted(np.array(kinds), np.array(rows), BUCKETS)}


RECIPES = {"okey": Recipe(SHARED, (INPUTS, 192, 64, 2), 260, 2, examples, beliefs)}
main = partial(train_master, RECIPES)

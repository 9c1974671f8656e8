"""Trains the Master's Okey network by TD(λ), among heuristic players and at times itself."""

from functools import partial

import numpy as np

from cardak.bots.okey.kernel.features import AFTER_DISCARD, BEFORE_DRAW, INPUTS, SCALE, SHARED
from cardak.bots.okey.kernel.heuristic import heuristic_turn
from cardak.bots.okey.kernel.scores import lead, lead_by_penalties
from cardak.bots.okey.kernel.state import (
    DRAW,
    FACTOR,
    FINISHER,
    HELD,
    KNOWN_OKEYS,
    LEFT,
    LOG,
    OFFERED,
    OKEY,
    OKEYS,
    ONE,
    OVER,
    SHOWN,
    SIZE,
    TILES,
    TURN,
    TWO,
    give,
    remove,
    seat_at,
)
from cardak.bots.okey.kernel.turns import WORK, play_turn, prior_value
from cardak.bots.okey.kernel.worlds import BUCKETS, HAND_FEATURES, belief_bucket, hand_features
from cardak.bots.search.compiled import Floats, Ints, kernel
from cardak.bots.search.kernel.masks import LANE, count
from cardak.bots.search.kernel.net import copy_floats
from cardak.bots.search.kernel.rng import rand_below, shuffle
from cardak.engine.okey.rules import HAND, SEATS, STOCK
from training.beliefs import fitted
from training.fitting import Recipe, train_master

EXAMPLES_A_ROUND = 80_000
#: How much of an example is what happened later, and not what the network expected next.
LAMBDA = 0.45
#: Points of noise in a deal's choices: poor positions must be met to be known as poor.
NOISES = np.array([0.0, 0.0, 0.5, 1.0, 2.0, 5.0])
BELIEF_DEALS = 40_000
_MOST_EXAMPLES = 200
_FACES = np.array([1 << colour * LANE + number for colour in range(4) for number in range(13)])


@kernel
def deal(state: Ints, tiles: Ints, rng: Ints) -> None:
    for place in range(SIZE):
        state[place] = 0
    # The false jokers take the okey's face, so every face is there twice but the indicator's.
    indicator = rand_below(rng, len(_FACES))
    for place in range(len(_FACES)):
        tiles[place] = tiles[len(_FACES) + place] = _FACES[place]
    tiles[indicator] = tiles[2 * len(_FACES)] = OKEY
    shuffle(rng, tiles)
    state[SHOWN], state[LEFT], state[FINISHER], state[FACTOR] = _FACES[indicator], STOCK, -1, 1
    for place in range(STOCK):
        state[TILES + place] = tiles[place]
    for place in range(SEATS * HAND + 1):
        at = seat_at(place)
        give(state, at, tiles[STOCK + place])
        state[at + HELD] += 1


@kernel
def _play_deal(
    net: Floats, state: Ints, work: Ints, rng: Ints, notes: Floats, inputs: Floats, targets: Floats
) -> int:
    """Plays a deal, and says how many examples it gave. `notes` ends with seat 0's lead."""
    first, noise, examples, learners = (
        rand_below(rng, SEATS),
        NOISES[rand_below(rng, len(NOISES))],
        0,
        0,
    )
    for seat in range(SEATS):
        learners |= (seat == first or rand_below(rng, 5) == 0) << seat
    while not state[OVER]:
        seat = state[TURN]
        if not learners >> seat & 1:
            heuristic_turn(state, work)
            continue
        for output in (BEFORE_DRAW, AFTER_DISCARD):
            if output == AFTER_DISCARD:
                drew = state[OFFERED] != 0
                play_turn(net, state, work, rng, noise)
                examples -= drew and state[LOG] != DRAW
            if state[OFFERED] and state[FINISHER] < 0 and state[FACTOR]:
                note = notes[4 * examples :]
                note[0], note[1], note[2] = (
                    seat,
                    output,
                    prior_value(net, state, seat, work, output),
                )
                note[3] = lead_by_penalties(state, seat)
                copy_floats(inputs[examples * INPUTS :][:INPUTS], net)
                examples += 1
    for seat in range(SEATS):
        ending = lead(state, seat)
        for example in range(examples - 1, -1, -1):
            note = notes[4 * example :]
            if note[0] == seat:
                targets[2 * example + int(note[1])] = (ending - note[3]) / SCALE
                if note[1] == AFTER_DISCARD:
                    ending = LAMBDA * ending + (1 - LAMBDA) * note[2]
    notes[len(notes) - 1] = lead(state, first) if learners == 1 << first and not noise else np.nan
    return examples


@kernel
def _compare(state: Ints, work: Ints, rng: Ints, seat: int, row: Floats) -> int:
    """Fills `row` with a hand's features less those of the hand with a tile exchanged."""
    at = seat_at(seat)
    place, come = rand_below(rng, state[at + HELD]), state[TILES + rand_below(rng, state[LEFT])]
    faces = state[at + ONE]
    if place >= count(faces):
        place, faces = place - count(faces), state[at + TWO]
    for _ in range(place):
        faces &= faces - 1
    gone = faces & -faces or OKEY
    if gone == OKEY and state[at + OKEYS] == state[at + KNOWN_OKEYS]:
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
    return (np.zeros(size, np.int64) for size in (SIZE, 2 * len(_FACES) + 1, WORK))


def examples(net, rng):
    inputs = np.zeros((EXAMPLES_A_ROUND + _MOST_EXAMPLES, INPUTS), "f4")
    targets = np.full((len(inputs), 2), np.nan, "f4")
    (state, tiles, work), notes = _table(), np.zeros(4 * _MOST_EXAMPLES, "f4")
    done, leads = 0, []
    while done < EXAMPLES_A_ROUND:
        deal(state, tiles, rng)
        rows = inputs[done:].ravel(), targets[done:].ravel()
        done += _play_deal(net, state, work, rng, notes, *rows)
        leads.append(notes[-1])
    return inputs[:done], targets[:done], f"{np.nanmean(leads):+.1f} beside three heuristic players"


def beliefs(net, rng):
    state, tiles, work = _table()
    kinds, rows, row = [], [], np.zeros(2 * HAND_FEATURES, "f4")
    for _ in range(BELIEF_DEALS):
        holder = rand_below(rng, 3 * SEATS)
        deal(state, tiles, rng)
        while not state[OVER]:
            seat = state[TURN]
            # Some seats hold tiles back, so that no such hand is thought impossible.
            if seat == holder:
                play_turn(net, state, work, rng, 0.0)
            else:
                heuristic_turn(state, work)
            if not state[OVER]:
                kinds.append(_compare(state, work, rng, seat, row))
                rows.append(row[:HAND_FEATURES].copy())
    return {"beliefs": fitted(np.array(kinds), np.array(rows), BUCKETS)}


RECIPES = {"okey": Recipe(SHARED, (INPUTS, 96, 32, 2), 400, 2, examples, beliefs)}
main = partial(train_master, RECIPES)

"""Trains the Gin networks by TD(λ) self-play, with some seats that knock at once."""

from functools import partial

import numpy as np

from cardak.bots.gin.kernel.features import (
    BEFORE_DRAW,
    BY_GIN,
    BY_UNDERCUT,
    INPUTS,
    KNOCK,
    OUTCOMES,
    SCALE,
    SHARED,
    encode_shared,
)
from cardak.bots.gin.kernel.melds import loose_cards, points, top_value
from cardak.bots.gin.kernel.state import (
    CARDS,
    DRAW,
    FACTOR,
    GIN_BONUS,
    HAND,
    KNOCKED,
    KNOWN,
    LEFT,
    LIMIT,
    NO_NEW_STOCK,
    OVER,
    PENALTY,
    PHASE,
    PILE,
    PILED,
    SEATS,
    SIZE,
    TIE_UNDERCUTS,
    TOOK,
    TOP,
    TURN,
    UNDERCUT_BONUS,
    copy_state,
    knock,
    lead,
    seat_at,
    unseen_by,
)
from cardak.bots.gin.kernel.turns import (
    CHOSEN,
    KNOCKS,
    TRIAL,
    before_draw,
    end_turn,
    evaluate,
    output_value,
    pick_up,
    play_turn,
)
from cardak.bots.gin.kernel.worlds import BUCKETS, HAND_FEATURES, WORK, belief_bucket, hand_features
from cardak.bots.search.compiled import Floats, Ints, kernel
from cardak.bots.search.kernel.masks import count
from cardak.bots.search.kernel.net import copy_floats
from cardak.bots.search.kernel.rng import rand_below, shuffle
from cardak.engine.gin import rules
from cardak.engine.gin.pieces import BIT
from cardak.engine.gin.rules import HAND_SIZES, MOST_TURNS
from training.beliefs import fitted
from training.fitting import Recipe, train_master

EXAMPLES_A_ROUND = 100_000
#: How much of an example is what happened later, and not what the network expected next.
LAMBDA = 0.6
#: Points of noise in a hand's choices: poor positions must be met to be known as poor.
NOISES = np.array([0.0, 0.0, 0.05, 0.1, 0.2, 0.6])
#: One seat in so many knocks at once, as Easy and Medium do. It gives no examples.
EAGER = 6
BELIEF_HANDS = 25_000
_MOST_EXAMPLES = 2 * MOST_TURNS + 2


@kernel
def deal(state: Ints, deck: Ints, seats: int, size: int, rng: Ints) -> None:
    """A hand under the default rules, or now and then a house rule."""
    for place in range(SIZE):
        state[place] = 0
    shuffle(rng, deck)
    state[SEATS], state[FACTOR], state[PHASE], state[LEFT] = seats, 1, DRAW, 51 - seats * size
    state[TOP] = state[PILE] = state[PILED] = deck[51]
    value = top_value(deck[51])
    state[LIMIT] = value if value > 1 else 0
    state[TIE_UNDERCUTS], state[NO_NEW_STOCK] = rand_below(rng, 8) == 0, rand_below(rng, 5) == 0
    state[GIN_BONUS], state[UNDERCUT_BONUS] = rules.GIN_BONUS, rules.UNDERCUT_BONUS
    for place in range(51):
        if place < state[LEFT]:
            state[CARDS + place] = deck[place]
        else:
            state[seat_at(state, place % seats) + HAND] |= deck[place]


@kernel
def _note(net: Floats, example: int, seat: int, output: int, notes: Floats, inputs: Floats) -> int:
    notes[3 * example], notes[3 * example + 1] = seat, output
    copy_floats(inputs[example * INPUTS :][:INPUTS], net)
    return example + 1


@kernel
def _teach(target: Floats, ended: Ints, seat: int, worth: float) -> None:
    """Sets an output's target, and how a point of each bonus changes the seat's lead."""
    at = seat_at(ended, ended[TURN])
    share = ended[KNOCKED] * (1 if ended[TURN] == seat else -1 / (ended[SEATS] - 1))
    target[0] = worth / SCALE
    target[BY_GIN] = share * (loose_cards(ended[at + HAND]) == 0)
    target[BY_UNDERCUT] = -share * (ended[at + PENALTY] > 0)


@kernel
def _play_hand(
    net: Floats, state: Ints, work: Ints, rng: Ints, notes: Floats, inputs: Floats, targets: Floats
) -> int:
    """Plays a hand, and says how many examples it gave."""
    noise, examples, eager, trial = NOISES[rand_below(rng, len(NOISES))], 0, 0, work[TRIAL:]
    for seat in range(state[SEATS]):
        eager |= (rand_below(rng, EAGER) == 0) << seat
    while state[PHASE] != OVER:
        seat = state[TURN]
        if eager >> seat & 1:
            play_turn(net, state, work, True, rng)
            continue
        before_draw(net, state, seat)
        examples = _note(net, examples, seat, BEFORE_DRAW, notes, inputs)
        pick_up(net, state, work, False, rng, noise)
        # Only every other draw is taught, since each says much the same as the discard before it.
        examples -= state[TOOK] or rand_below(rng, 2)
        card, unseen = work[CHOSEN], unseen_by(state, seat)
        hand = state[seat_at(state, seat) + HAND] ^ card
        encode_shared(net, state, seat, unseen)
        evaluate(net, state, seat, hand, card, unseen)
        notes[3 * examples + 2] = output_value(net, state, work[KNOCKS])
        # What a knock would bring can be seen without making it.
        if points(loose_cards(hand)) <= state[LIMIT]:
            copy_state(trial, state)
            knock(trial, card)
            _teach(targets[OUTCOMES * examples + KNOCK :], trial, seat, lead(trial, seat))
        examples = _note(net, examples, seat, work[KNOCKS], notes, inputs)
        end_turn(state, work, rng)
    for seat in range(state[SEATS]):
        ending = lead(state, seat)
        for example in range(examples - 1, -1, -1):
            output = int(notes[3 * example + 1])
            if notes[3 * example] == seat:
                _teach(targets[OUTCOMES * example + output :], state, seat, ending)
                if output != BEFORE_DRAW:
                    ending = LAMBDA * ending + (1 - LAMBDA) * notes[3 * example + 2]
    return examples


@kernel
def _compare(state: Ints, rng: Ints, seat: int, row: Floats) -> int:
    """Fills `row` with a hand's features less those of the hand with a card exchanged."""
    at, changed = seat_at(state, seat), row[HAND_FEATURES:]
    hand, hidden = state[at + HAND], state[at + HAND] & ~state[at + KNOWN]
    if not hidden:
        return -1
    for _ in range(rand_below(rng, count(hidden))):
        hidden &= hidden - 1
    hand_features(
        changed, state, at, hand ^ hidden & -hidden | state[CARDS + rand_below(rng, state[LEFT])]
    )
    hand_features(row, state, at, hand)
    for feature in range(HAND_FEATURES):
        row[feature] -= changed[feature]
    return belief_bucket(state)


def _tables(size, rng):
    """Hand after hand, for each number of seats that is dealt so many cards."""
    state, deck = np.zeros(SIZE, np.int64), np.array(BIT, np.int64)
    counts = [seats for seats, dealt in HAND_SIZES.items() if dealt == size]
    while True:
        deal(state, deck, counts[min(rand_below(rng, 3), len(counts) - 1)], size, rng)
        yield state


def examples(size, net, rng):
    inputs = np.zeros((EXAMPLES_A_ROUND + _MOST_EXAMPLES, INPUTS), "f4")
    targets = np.full((len(inputs), OUTCOMES), np.nan, "f4")
    work, notes, done = np.zeros(WORK, np.int64), np.zeros(3 * _MOST_EXAMPLES, "f4"), 0
    for hands, state in enumerate(_tables(size, rng)):
        if done >= EXAMPLES_A_ROUND:
            return inputs[:done], targets[:done], f"{done / hands:.1f} examples a hand"
        rows = inputs[done:].ravel(), targets[done:].ravel()
        done += _play_hand(net, state, work, rng, notes, *rows)
    return None


def beliefs(size, net, rng):
    kinds, rows, row, work = [], [], np.zeros(2 * HAND_FEATURES, "f4"), np.zeros(WORK, np.int64)
    for _, state in zip(range(BELIEF_HANDS), _tables(size, rng), strict=False):
        eager = rand_below(rng, EAGER * state[SEATS] // 2)
        while state[PHASE] != OVER:
            seat = state[TURN]
            play_turn(net, state, work, seat == eager, rng)
            if state[PHASE] != OVER:
                kinds.append(_compare(state, rng, seat, row))
                rows.append(row[:HAND_FEATURES].copy())
    return {"beliefs": fitted(np.array(kinds), np.array(rows), BUCKETS)}


RECIPES = {
    f"gin{size}": Recipe(
        SHARED,
        (INPUTS, 96, 32, OUTCOMES),
        rounds,
        1,
        partial(examples, size),
        partial(beliefs, size),
    )
    for size, rounds in ((10, 300), (7, 300))
}
main = partial(train_master, RECIPES)

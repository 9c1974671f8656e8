"""Gin's lessons. The network plays against itself, and some seats knock as soon as they may."""

from functools import partial

import numpy as np

from cardak.bots.gin.kernel.features import (
    BEFORE_DRAW,
    INPUTS,
    KNOCK,
    SCALE,
    SHARED,
    look_around,
)
from cardak.bots.gin.kernel.melds import loose_cards, points, top_value
from cardak.bots.gin.kernel.state import (
    CARDS,
    DRAW,
    FACTOR,
    HAND,
    KNOWN,
    LEFT,
    LIMIT,
    NO_NEW_STOCK,
    OVER,
    PHASE,
    PILE,
    PILED,
    SEATS,
    SIZE,
    TIE_UNDERCUTS,
    TOOK,
    TOP,
    TURN,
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
    judge,
    pick_up,
    play_turn,
    said,
)
from cardak.bots.gin.kernel.worlds import CIRCUMSTANCES, TRAITS, WORK, circumstance, traits
from cardak.bots.search.compiled import Floats, Ints, kernel
from cardak.bots.search.kernel.dice import below, shuffle
from cardak.bots.search.kernel.masks import count
from cardak.bots.search.kernel.net import copy_floats
from cardak.engine.gin.pieces import BIT
from cardak.engine.gin.rules import HAND_SIZES, MOST_TURNS
from training.beliefs import fitted
from training.fitting import Course, train_master

LESSONS_A_ROUND = 100_000
#: How much of a lesson is what happened later, and not what the network expected next.
TRACE = 0.6
#: Points of noise in a hand's choices: poor positions must be met to be known as poor.
NOISES = np.array([0.0, 0.0, 0.05, 0.1, 0.2, 0.6])
#: One seat in so many knocks at once, as Easy and Medium do. It gives no lessons.
EAGER = 6
BELIEF_HANDS = 25_000
_MOST_LESSONS = 2 * MOST_TURNS + 2


@kernel
def deal(state: Ints, deck: Ints, seats: int, size: int, dice: Ints) -> None:
    """A hand under the default rules, or now and then a house rule."""
    for place in range(SIZE):
        state[place] = 0
    shuffle(dice, deck)
    state[SEATS], state[FACTOR], state[PHASE], state[LEFT] = seats, 1, DRAW, 51 - seats * size
    state[TOP] = state[PILE] = state[PILED] = deck[51]
    value = top_value(deck[51])
    state[LIMIT] = value if value > 1 else 0
    state[TIE_UNDERCUTS], state[NO_NEW_STOCK] = below(dice, 8) == 0, below(dice, 5) == 0
    for place in range(51):
        if place < state[LEFT]:
            state[CARDS + place] = deck[place]
        else:
            state[seat_at(state, place % seats) + HAND] |= deck[place]


@kernel
def _note(net: Floats, lesson: int, seat: int, output: int, notes: Floats, inputs: Floats) -> int:
    notes[3 * lesson], notes[3 * lesson + 1] = seat, output
    copy_floats(inputs[lesson * INPUTS :][:INPUTS], net)
    return lesson + 1


@kernel
def _play_hand(
    net: Floats, state: Ints, work: Ints, dice: Ints, notes: Floats, inputs: Floats, targets: Floats
) -> int:
    """Plays a hand, and says how many lessons it gave."""
    noise, lessons, eager, trial = NOISES[below(dice, len(NOISES))], 0, 0, work[TRIAL:]
    for seat in range(state[SEATS]):
        eager |= (below(dice, EAGER) == 0) << seat
    while state[PHASE] != OVER:
        seat = state[TURN]
        if eager >> seat & 1:
            play_turn(net, state, work, True, dice)
            continue
        before_draw(net, state, seat)
        lessons = _note(net, lessons, seat, BEFORE_DRAW, notes, inputs)
        pick_up(net, state, work, False, dice, noise)
        # Only every other draw is taught, since each says much the same as the discard before it.
        lessons -= state[TOOK] or below(dice, 2)
        card, unseen = work[CHOSEN], unseen_by(state, seat)
        hand = state[seat_at(state, seat) + HAND] ^ card
        look_around(net, state, seat, unseen)
        judge(net, state, seat, hand, card, unseen)
        notes[3 * lessons + 2] = said(net, state, work[KNOCKS])
        # What a knock would bring can be seen without making it.
        if points(loose_cards(hand)) <= state[LIMIT]:
            copy_state(trial, state)
            knock(trial, card)
            targets[3 * lessons + KNOCK] = lead(trial, seat) / SCALE
        lessons = _note(net, lessons, seat, work[KNOCKS], notes, inputs)
        end_turn(state, work, dice)
    for seat in range(state[SEATS]):
        ending = lead(state, seat)
        for lesson in range(lessons - 1, -1, -1):
            output = int(notes[3 * lesson + 1])
            if notes[3 * lesson] == seat:
                targets[3 * lesson + output] = ending / SCALE
                if output != BEFORE_DRAW:
                    ending = TRACE * ending + (1 - TRACE) * notes[3 * lesson + 2]
    return lessons


@kernel
def _compare(state: Ints, dice: Ints, seat: int, row: Floats) -> int:
    """Fills `row` with a hand's traits less those of the hand with a card exchanged."""
    at, changed = seat_at(state, seat), row[TRAITS:]
    hand, hidden = state[at + HAND], state[at + HAND] & ~state[at + KNOWN]
    if not hidden:
        return -1
    for _ in range(below(dice, count(hidden))):
        hidden &= hidden - 1
    traits(changed, state, at, hand ^ hidden & -hidden | state[CARDS + below(dice, state[LEFT])])
    traits(row, state, at, hand)
    for trait in range(TRAITS):
        row[trait] -= changed[trait]
    return circumstance(state)


def _tables(size, dice):
    """Hand after hand, for each number of seats that is dealt so many cards."""
    state, deck = np.zeros(SIZE, np.int64), np.array(BIT, np.int64)
    counts = [seats for seats, dealt in HAND_SIZES.items() if dealt == size]
    while True:
        deal(state, deck, counts[min(below(dice, 3), len(counts) - 1)], size, dice)
        yield state


def lessons(size, net, dice):
    inputs = np.zeros((LESSONS_A_ROUND + _MOST_LESSONS, INPUTS), "f4")
    targets = np.full((len(inputs), 3), np.nan, "f4")
    work, notes, done = np.zeros(WORK, np.int64), np.zeros(3 * _MOST_LESSONS, "f4"), 0
    for hands, state in enumerate(_tables(size, dice)):
        if done >= LESSONS_A_ROUND:
            return inputs[:done], targets[:done], f"{done / hands:.1f} lessons a hand"
        rows = inputs[done:].ravel(), targets[done:].ravel()
        done += _play_hand(net, state, work, dice, notes, *rows)
    return None


def beliefs(size, net, dice):
    kinds, rows, row, work = [], [], np.zeros(2 * TRAITS, "f4"), np.zeros(WORK, np.int64)
    for _, state in zip(range(BELIEF_HANDS), _tables(size, dice), strict=False):
        eager = below(dice, EAGER * state[SEATS] // 2)
        while state[PHASE] != OVER:
            seat = state[TURN]
            play_turn(net, state, work, seat == eager, dice)
            if state[PHASE] != OVER:
                kinds.append(_compare(state, dice, seat, row))
                rows.append(row[:TRAITS].copy())
    return {"beliefs": fitted(np.array(kinds), np.array(rows), CIRCUMSTANCES)}


COURSES = {
    f"gin{size}": Course(
        SHARED,
        (INPUTS, 96, 32, 3),
        rounds,
        1,
        partial(lessons, size),
        partial(beliefs, size),
    )
    for size, rounds in ((10, 300), (7, 300))
}
main = partial(train_master, COURSES)

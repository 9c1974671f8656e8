"""Okey's lessons. The network plays among regulars, and now and then beside itself."""

from functools import partial

import numpy as np

from cardak.bots.okey.kernel.features import AFTER_DISCARD, BEFORE_DRAW, INPUTS, SCALE, SHARED
from cardak.bots.okey.kernel.regular import regular_turn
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
from cardak.bots.okey.kernel.turns import WORK, glance, play_turn
from cardak.bots.okey.kernel.worlds import CIRCUMSTANCES, TRAITS, circumstance, traits
from cardak.bots.search.compiled import Floats, Ints, kernel
from cardak.bots.search.kernel.dice import below, shuffle
from cardak.bots.search.kernel.masks import LANE, count
from cardak.bots.search.kernel.net import copy_floats
from cardak.engine.okey.rules import HAND, SEATS, STOCK
from training.beliefs import fitted
from training.fitting import Course, train_master

LESSONS_A_ROUND = 80_000
#: How much of a lesson is what happened later, and not what the network expected next.
TRACE = 0.45
#: Points of noise in a deal's choices: poor positions must be met to be known as poor.
NOISES = np.array([0.0, 0.0, 0.5, 1.0, 2.0, 5.0])
BELIEF_DEALS = 40_000
_MOST_LESSONS = 200
_FACES = np.array([1 << colour * LANE + number for colour in range(4) for number in range(13)])


@kernel
def deal(state: Ints, tiles: Ints, dice: Ints) -> None:
    for place in range(SIZE):
        state[place] = 0
    # The false jokers take the okey's face, so every face is there twice but the indicator's.
    indicator = below(dice, len(_FACES))
    for place in range(len(_FACES)):
        tiles[place] = tiles[len(_FACES) + place] = _FACES[place]
    tiles[indicator] = tiles[2 * len(_FACES)] = OKEY
    shuffle(dice, tiles)
    state[SHOWN], state[LEFT], state[FINISHER], state[FACTOR] = _FACES[indicator], STOCK, -1, 1
    for place in range(STOCK):
        state[TILES + place] = tiles[place]
    for place in range(SEATS * HAND + 1):
        at = seat_at(place)
        give(state, at, tiles[STOCK + place])
        state[at + HELD] += 1


@kernel
def _play_deal(
    net: Floats, state: Ints, work: Ints, dice: Ints, notes: Floats, inputs: Floats, targets: Floats
) -> int:
    """Plays a deal, and says how many lessons it gave. `notes` ends with seat 0's lead."""
    first, noise, lessons, learners = below(dice, SEATS), NOISES[below(dice, len(NOISES))], 0, 0
    for seat in range(SEATS):
        learners |= (seat == first or below(dice, 5) == 0) << seat
    while not state[OVER]:
        seat = state[TURN]
        if not learners >> seat & 1:
            regular_turn(state, work)
            continue
        for output in (BEFORE_DRAW, AFTER_DISCARD):
            if output == AFTER_DISCARD:
                drew = state[OFFERED] != 0
                play_turn(net, state, work, dice, noise)
                lessons -= drew and state[LOG] != DRAW
            if state[OFFERED] and state[FINISHER] < 0 and state[FACTOR]:
                note = notes[4 * lessons :]
                note[0], note[1], note[2] = seat, output, glance(net, state, seat, work, output)
                note[3] = lead_by_penalties(state, seat)
                copy_floats(inputs[lessons * INPUTS :][:INPUTS], net)
                lessons += 1
    for seat in range(SEATS):
        ending = lead(state, seat)
        for lesson in range(lessons - 1, -1, -1):
            note = notes[4 * lesson :]
            if note[0] == seat:
                targets[2 * lesson + int(note[1])] = (ending - note[3]) / SCALE
                if note[1] == AFTER_DISCARD:
                    ending = TRACE * ending + (1 - TRACE) * note[2]
    notes[len(notes) - 1] = lead(state, first) if learners == 1 << first and not noise else np.nan
    return lessons


@kernel
def _compare(state: Ints, work: Ints, dice: Ints, seat: int, row: Floats) -> int:
    """Fills `row` with a hand's traits less those of the hand with a tile exchanged."""
    at = seat_at(seat)
    place, come = below(dice, state[at + HELD]), state[TILES + below(dice, state[LEFT])]
    faces = state[at + ONE]
    if place >= count(faces):
        place, faces = place - count(faces), state[at + TWO]
    for _ in range(place):
        faces &= faces - 1
    gone = faces & -faces or OKEY
    if gone == OKEY and state[at + OKEYS] == state[at + KNOWN_OKEYS]:
        return -1
    changed = row[TRAITS:]
    remove(state, at, gone)
    give(state, at, come)
    traits(changed, state, at, work)
    remove(state, at, come)
    give(state, at, gone)
    traits(row, state, at, work)
    for trait in range(TRAITS):
        row[trait] -= changed[trait]
    return circumstance(state, at)


def _table():
    return (np.zeros(size, np.int64) for size in (SIZE, 2 * len(_FACES) + 1, WORK))


def lessons(net, dice):
    inputs = np.zeros((LESSONS_A_ROUND + _MOST_LESSONS, INPUTS), "f4")
    targets = np.full((len(inputs), 2), np.nan, "f4")
    (state, tiles, work), notes = _table(), np.zeros(4 * _MOST_LESSONS, "f4")
    done, leads = 0, []
    while done < LESSONS_A_ROUND:
        deal(state, tiles, dice)
        rows = inputs[done:].ravel(), targets[done:].ravel()
        done += _play_deal(net, state, work, dice, notes, *rows)
        leads.append(notes[-1])
    return inputs[:done], targets[:done], f"{np.nanmean(leads):+.1f} beside three regulars"


def beliefs(net, dice):
    state, tiles, work = _table()
    kinds, rows, row = [], [], np.zeros(2 * TRAITS, "f4")
    for _ in range(BELIEF_DEALS):
        holder = below(dice, 3 * SEATS)
        deal(state, tiles, dice)
        while not state[OVER]:
            seat = state[TURN]
            # Some seats hold tiles back, so that no such hand is thought impossible.
            if seat == holder:
                play_turn(net, state, work, dice, 0.0)
            else:
                regular_turn(state, work)
            if not state[OVER]:
                kinds.append(_compare(state, work, dice, seat, row))
                rows.append(row[:TRAITS].copy())
    return {"beliefs": fitted(np.array(kinds), np.array(rows), CIRCUMSTANCES)}


COURSES = {"okey": Course(SHARED, (INPUTS, 96, 32, 2), 400, 2, lessons, beliefs)}
main = partial(train_master, COURSES)

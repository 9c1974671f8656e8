"""Pineapple's lessons. Seats play one deck in turn, each knowing the others by their outlooks.

A board is taught the outcomes of the best board that its next cards make, and a board of 11 cards
those of its real endings.
"""

from functools import partial

import numpy as np

from cardak.bots.pineapple.aims import BITS, FANTASY_POINTS, aims_of, outlook_of
from cardak.bots.pineapple.kernel.boxes import HEAD_SHIFT, HEADS
from cardak.bots.pineapple.kernel.endings import MEAN_OUTLOOK, NOTHING, PAY, SHIFT, TABLES
from cardak.bots.pineapple.kernel.features import (
    ALIVE,
    FANTASY,
    INPUTS,
    OUTCOMES,
    OUTLOOK,
    POINT_SCALE,
    POINTS,
    ROYALTIES,
    ROYALTY_SCALE,
    RUNGS,
    SHARED,
    STEPS,
)
from cardak.bots.pineapple.kernel.play import glance, play_round, survey
from cardak.bots.pineapple.network import trained
from cardak.bots.search.compiled import Floats, Ints, kernel
from cardak.bots.search.kernel.dice import below, shuffle, wobble
from cardak.bots.search.kernel.masks import ALL, count
from cardak.bots.search.kernel.net import OUTPUTS, copy_floats
from cardak.engine.pineapple.fantasy import QUEENS
from cardak.engine.pineapple.royalties import STANDARD
from cardak.engine.pineapple.rules import Fantasy
from training.fitting import Course, train_master

LESSONS_A_ROUND = 60_000
#: Tables that share their seats' first five cards, whose 243 placements are then judged once.
SHARING = 8
LAST_DEALS = 16
#: Points of noise in a hand's choices: poor boards must be met to be known as poor.
NOISES = np.array([0.0, 0.0, 0.2, 0.4, 0.8, 2.0])
_WAYS = 3**5
# The heads between which each box's chances are taken to rise evenly.
_KNOTS = np.hstack([[[5], [7], [14]], RUNGS >> HEAD_SHIFT, [[62], [115], [128]]])


@kernel
def _face(aims: Floats, outlooks: Floats, seat: int, seats: int) -> None:
    """Sets the other seats' mean outlook."""
    for place in range(OUTLOOK):
        total = -outlooks[seat * OUTLOOK + place]
        for other in range(seats):
            total += outlooks[other * OUTLOOK + place]
        aims[MEAN_OUTLOOK + place] = max(total / (seats - 1), 0)


@kernel
def _tabulate(aims: Floats) -> None:
    """One rival's tables, from the mean outlook."""
    alive = aims[TABLES] = min(max(aims[MEAN_OUTLOOK], 1e-3), 1)
    for box in range(3):
        table, before = aims[TABLES + 1 + box * (HEADS + 1) :], 0.0
        for head in range(HEADS + 1):
            table[head] = head >= _KNOTS[box, STEPS + 1]
        for step in range(STEPS + 1):
            reached = aims[MEAN_OUTLOOK + 1 + box * STEPS + step] if step < STEPS else 0
            after = max(before, 1 - reached / alive)
            low, high = _KNOTS[box, step], _KNOTS[box, step + 1]
            for head in range(low, high):
                table[head] = before + (after - before) * (head - low) / (high - low)
            before = after


@kernel
def _add_ending(aims: Floats, board: Ints, worth: float, outcomes: Floats, share: float) -> None:
    outcomes[POINTS] += worth / POINT_SCALE * share
    if board[0] <= board[1] <= board[2]:
        outcomes[ALIVE] += share
        outcomes[FANTASY] += share * (board[0] >= QUEENS)
        for box in range(3):
            paid = aims[PAY + box * HEADS + (board[box] >> HEAD_SHIFT)]
            outcomes[ROYALTIES + box] += share * paid / ROYALTY_SCALE
            for step in range(STEPS):
                outcomes[ALIVE + 1 + box * STEPS + step] += share * (board[box] >= RUNGS[box, step])


@kernel
def _lay_first(board: Ints, five: Ints, way: int) -> bool:
    board[0] = board[1] = board[2] = 0
    for card in five:
        board[way % 3] |= card
        way //= 3
    return count(board[0]) <= 3


@kernel
def _first_round(
    net: Floats,
    aims: Floats,
    board: Ints,
    five: Ints,
    unseen: int,
    worths: Floats,
    fresh: bool,
    dice: Ints,
    noise: float,
) -> None:
    survey(net, aims, 5, unseen)
    best, chosen = NOTHING, 0
    for way in range(_WAYS):
        if _lay_first(board, five, way):
            if fresh:
                worths[way] = glance(net, aims, board[0], board[1], board[2], unseen)
            worth = worths[way] + wobble(dice, noise)
            if worth > best:
                best, chosen = worth, way
    _lay_first(board, five, chosen)


@kernel
def _last_round(
    net: Floats, aims: Floats, board: Ints, unseen: int, work: Ints, dice: Ints, target: Floats
) -> None:
    """Fills `target` with the mean outcomes of several last deals."""
    _tabulate(aims)
    trial, cards = work[:6], work[6 : 6 + count(unseen)]
    for place in range(len(cards)):
        cards[place] = unseen & -unseen
        unseen &= unseen - 1
    for deal in range(LAST_DEALS):
        at = deal % (len(cards) // 3) * 3
        if not at:
            shuffle(dice, cards)
        trial[0], trial[1], trial[2] = board[0], board[1], board[2]
        worth = play_round(net, aims, trial, cards[at:], 0, dice, 0.0)
        _add_ending(aims, trial, worth, target, 1 / LAST_DEALS)


@kernel
def _play_table(
    net: Floats,
    aims: Floats,
    deck: Ints,
    seats: int,
    players: int,
    fresh: bool,
    outlooks: Floats,
    worths: Floats,
    work: Ints,
    dice: Ints,
    inputs: Floats,
    targets: Floats,
) -> None:
    """Four lessons for each player. The other seats are in Fantasy."""
    shown, own, trial = 0, work[18:21], work[21:27]
    for turn in range(5 * players):
        seat, played = turn % players, turn // players
        board, noise = work[6 * seat : 6 * seat + 6], NOISES[(deck[15 + seat] % 97) % len(NOISES)]
        dealt = deck[5 * seat :][:5] if not played else deck[12 + 12 * seat + 3 * played :][:3]
        own[seat] = own[seat] if played else 0
        for card in dealt:
            own[seat] |= card
        unseen, lesson = ALL & ~(shown | own[seat]), 4 * seat + played
        _face(aims, outlooks, seat, seats)
        if played == 4:
            before = unseen | dealt[0] | dealt[1] | dealt[2]
            _last_round(
                net, aims, board, before, work[21:], dice, targets[(lesson - 1) * OUTCOMES :]
            )
            # A rival who moves later sees how this hand ended.
            copy_floats(net[OUTPUTS : OUTPUTS + OUTCOMES], targets[4 * players * OUTCOMES :])
            _add_ending(
                aims, board, play_round(net, aims, board, dealt, 0, dice, 0.0), net[OUTPUTS:], 1.0
            )
        else:
            if played:
                trial[0], trial[1], trial[2] = board[0], board[1], board[2]
                play_round(net, aims, trial, dealt, unseen, dice, 0.0)
                glance(net, aims, trial[0], trial[1], trial[2], unseen)
                copy_floats(targets[(lesson - 1) * OUTCOMES :][:OUTCOMES], net[OUTPUTS:])
                if noise and below(dice, 2):
                    play_round(net, aims, board, dealt, unseen, dice, noise)
                else:
                    board[0], board[1], board[2] = trial[0], trial[1], trial[2]
            else:
                _first_round(
                    net, aims, board, dealt, unseen, worths[seat * _WAYS :], fresh, dice, noise
                )
            glance(net, aims, board[0], board[1], board[2], unseen)
            copy_floats(inputs[lesson * INPUTS :][:INPUTS], net)
            shown |= board[0] | board[1] | board[2]
        copy_floats(outlooks[seat * OUTLOOK :][:OUTLOOK], net[OUTPUTS + ALIVE :])


def lessons(net, dice):
    usual, fantasy = (outlook_of(rival) for rival in (trained().usual, trained().usual_fantasy))
    aims = aims_of(STANDARD, FANTASY_POINTS[Fantasy.CLASSIC], [trained().usual])
    aims[SHIFT] = HEAD_SHIFT
    inputs = np.zeros((LESSONS_A_ROUND + 16 * SHARING, INPUTS), "f4")
    targets = np.zeros((len(inputs), OUTCOMES), "f4")
    deck, worths, work, done = BITS.copy(), np.zeros(3 * _WAYS, "f4"), np.zeros(96, np.int64), 0
    while done < LESSONS_A_ROUND:
        seats = 2 if below(dice, 3) else 3
        players = seats - (below(dice, 5) == 0)
        start = np.concatenate([usual] * players + [fantasy] * (seats - players))
        shuffle(dice, deck)
        for table in range(SHARING):
            shuffle(dice, deck[5 * players :])
            rows = inputs[done:].ravel(), targets[done:].ravel()
            _play_table(
                net, aims, deck, seats, players, not table, start.copy(), worths, work, dice, *rows
            )
            done += 4 * players
    last = targets[3:done:4].mean(axis=0)
    remark = f"{last[POINTS] * POINT_SCALE:.2f} points, {last[ALIVE]:.1%} alive"
    return inputs[:done], targets[:done], remark


COURSES = {
    "pineapple": Course(SHARED, (INPUTS, 192, 64, OUTCOMES), 480, 2, lessons, lambda net, dice: {})
}
main = partial(train_master, COURSES)

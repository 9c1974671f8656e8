"""Trains the Master's Pineapple network by self-play. Seats know each other by their profiles.

A board is taught the outcomes of the best board that its next cards make, and a board of 11 cards
those of its real endings.
"""

from functools import partial

import numpy as np

from cardak.bots.pineapple.encoding import BITS, FANTASY_POINTS, params_of, profile_of
from cardak.bots.pineapple.kernel.boxes import HEAD_SHIFT, HEADS
from cardak.bots.pineapple.kernel.features import (
    ALIVE,
    FANTASY,
    INPUTS,
    OUTCOMES,
    POINT_SCALE,
    POINTS,
    PROFILE,
    ROYALTIES,
    ROYALTY_SCALE,
    SHARED,
    STEPS,
    THRESHOLDS,
)
from cardak.bots.pineapple.kernel.play import play_round, prepare, prior_value
from cardak.bots.pineapple.kernel.scoring import MEAN_PROFILE, NOTHING, PAY, SHIFT, TABLES
from cardak.bots.pineapple.network import trained_network
from cardak.bots.search.compiled import Floats, Ints, kernel
from cardak.bots.search.kernel.masks import ALL, count
from cardak.bots.search.kernel.net import OUTPUTS, copy_floats
from cardak.bots.search.kernel.rng import rand_below, rand_noise, shuffle
from cardak.engine.pineapple.fantasy import QUEENS
from cardak.engine.pineapple.royalties import STANDARD
from cardak.engine.pineapple.rules import Fantasy
from training.fitting import Recipe, train_master

EXAMPLES_A_ROUND = 60_000
#: Tables that share their seats' first five cards, whose 243 placements are then judged once.
SHARING = 8
LAST_DEALS = 16
#: Points of noise in a hand's choices: poor boards must be met to be known as poor.
NOISES = np.array([0.0, 0.0, 0.2, 0.4, 0.8, 2.0])
_WAYS = 3**5
# The heads between which each box's chances are taken to rise evenly.
_KNOTS = np.hstack([[[5], [7], [14]], THRESHOLDS >> HEAD_SHIFT, [[62], [115], [128]]])


@kernel
def _face(params: Floats, profiles: Floats, seat: int, seats: int) -> None:
    """Sets the other seats' mean profile."""
    for place in range(PROFILE):
        total = -profiles[seat * PROFILE + place]
        for other in range(seats):
            total += profiles[other * PROFILE + place]
        params[MEAN_PROFILE + place] = max(total / (seats - 1), 0)


@kernel
def _tabulate(params: Floats) -> None:
    """One opponent's tables, from the mean profile."""
    alive = params[TABLES] = min(max(params[MEAN_PROFILE], 1e-3), 1)
    for box in range(3):
        table, before = params[TABLES + 1 + box * (HEADS + 1) :], 0.0
        for head in range(HEADS + 1):
            table[head] = head >= _KNOTS[box, STEPS + 1]
        for step in range(STEPS + 1):
            reached = params[MEAN_PROFILE + 1 + box * STEPS + step] if step < STEPS else 0
            after = max(before, 1 - reached / alive)
            low, high = _KNOTS[box, step], _KNOTS[box, step + 1]
            for head in range(low, high):
                table[head] = before + (after - before) * (head - low) / (high - low)
            before = after


@kernel
def _add_ending(params: Floats, board: Ints, worth: float, outcomes: Floats, share: float) -> None:
    outcomes[POINTS] += worth / POINT_SCALE * share
    if board[0] <= board[1] <= board[2]:
        outcomes[ALIVE] += share
        outcomes[FANTASY] += share * (board[0] >= QUEENS)
        for box in range(3):
            paid = params[PAY + box * HEADS + (board[box] >> HEAD_SHIFT)]
            outcomes[ROYALTIES + box] += share * paid / ROYALTY_SCALE
            for step in range(STEPS):
                outcomes[ALIVE + 1 + box * STEPS + step] += share * (
                    board[box] >= THRESHOLDS[box, step]
                )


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
    params: Floats,
    board: Ints,
    five: Ints,
    unseen: int,
    worths: Floats,
    fresh: bool,
    rng: Ints,
    noise: float,
) -> None:
    prepare(net, params, 5, unseen)
    best, chosen = NOTHING, 0
    for way in range(_WAYS):
        if _lay_first(board, five, way):
            if fresh:
                worths[way] = prior_value(net, params, board[0], board[1], board[2], unseen)
            worth = worths[way] + rand_noise(rng, noise)
            if worth > best:
                best, chosen = worth, way
    _lay_first(board, five, chosen)


@kernel
def _last_round(
    net: Floats, params: Floats, board: Ints, unseen: int, work: Ints, rng: Ints, target: Floats
) -> None:
    """Fills `target` with the mean outcomes of several last deals."""
    _tabulate(params)
    trial, cards = work[:6], work[6 : 6 + count(unseen)]
    for place in range(len(cards)):
        cards[place] = unseen & -unseen
        unseen &= unseen - 1
    for deal in range(LAST_DEALS):
        at = deal % (len(cards) // 3) * 3
        if not at:
            shuffle(rng, cards)
        trial[0], trial[1], trial[2] = board[0], board[1], board[2]
        worth = play_round(net, params, trial, cards[at:], 0, rng, 0.0)
        _add_ending(params, trial, worth, target, 1 / LAST_DEALS)


@kernel
def _play_table(
    net: Floats,
    params: Floats,
    deck: Ints,
    seats: int,
    players: int,
    fresh: bool,
    profiles: Floats,
    worths: Floats,
    work: Ints,
    rng: Ints,
    inputs: Floats,
    targets: Floats,
) -> None:
    """Four examples for each player. The other seats are in Fantasy."""
    shown, own, trial = 0, work[18:21], work[21:27]
    for turn in range(5 * players):
        seat, played = turn % players, turn // players
        board, noise = work[6 * seat : 6 * seat + 6], NOISES[(deck[15 + seat] % 97) % len(NOISES)]
        dealt = deck[5 * seat :][:5] if not played else deck[12 + 12 * seat + 3 * played :][:3]
        own[seat] = own[seat] if played else 0
        for card in dealt:
            own[seat] |= card
        unseen, example = ALL & ~(shown | own[seat]), 4 * seat + played
        _face(params, profiles, seat, seats)
        if played == 4:
            before = unseen | dealt[0] | dealt[1] | dealt[2]
            _last_round(
                net, params, board, before, work[21:], rng, targets[(example - 1) * OUTCOMES :]
            )
            # An opponent who moves later sees how this hand ended.
            copy_floats(net[OUTPUTS : OUTPUTS + OUTCOMES], targets[4 * players * OUTCOMES :])
            _add_ending(
                params,
                board,
                play_round(net, params, board, dealt, 0, rng, 0.0),
                net[OUTPUTS:],
                1.0,
            )
        else:
            if played:
                trial[0], trial[1], trial[2] = board[0], board[1], board[2]
                play_round(net, params, trial, dealt, unseen, rng, 0.0)
                prior_value(net, params, trial[0], trial[1], trial[2], unseen)
                copy_floats(targets[(example - 1) * OUTCOMES :][:OUTCOMES], net[OUTPUTS:])
                if noise and rand_below(rng, 2):
                    play_round(net, params, board, dealt, unseen, rng, noise)
                else:
                    board[0], board[1], board[2] = trial[0], trial[1], trial[2]
            else:
                _first_round(
                    net, params, board, dealt, unseen, worths[seat * _WAYS :], fresh, rng, noise
                )
            prior_value(net, params, board[0], board[1], board[2], unseen)
            copy_floats(inputs[example * INPUTS :][:INPUTS], net)
            shown |= board[0] | board[1] | board[2]
        copy_floats(profiles[seat * PROFILE :][:PROFILE], net[OUTPUTS + ALIVE :])


def examples(net, rng):
    usual, fantasy = (
        profile_of(opponent)
        for opponent in (trained_network().usual, trained_network().usual_fantasy)
    )
    params = params_of(STANDARD, FANTASY_POINTS[Fantasy.CLASSIC], [trained_network().usual])
    params[SHIFT] = HEAD_SHIFT
    inputs = np.zeros((EXAMPLES_A_ROUND + 16 * SHARING, INPUTS), "f4")
    targets = np.zeros((len(inputs), OUTCOMES), "f4")
    deck, worths, work, done = BITS.copy(), np.zeros(3 * _WAYS, "f4"), np.zeros(96, np.int64), 0
    while done < EXAMPLES_A_ROUND:
        seats = 2 if rand_below(rng, 3) else 3
        players = seats - (rand_below(rng, 5) == 0)
        start = np.concatenate([usual] * players + [fantasy] * (seats - players))
        shuffle(rng, deck)
        for table in range(SHARING):
            shuffle(rng, deck[5 * players :])
            rows = inputs[done:].ravel(), targets[done:].ravel()
            _play_table(
                net, params, deck, seats, players, not table, start.copy(), worths, work, rng, *rows
            )
            done += 4 * players
    last = targets[3:done:4].mean(axis=0)
    remark = f"{last[POINTS] * POINT_SCALE:.2f} points, {last[ALIVE]:.1%} alive"
    return inputs[:done], targets[:done], remark


RECIPES = {
    "pineapple": Recipe(SHARED, (INPUTS, 192, 64, OUTCOMES), 480, 2, examples, lambda net, rng: {})
}
main = partial(train_master, RECIPES)

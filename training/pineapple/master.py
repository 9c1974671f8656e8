"""Trains the Pineapple network by self-play. Seats know each other by their profiles.

A board is taught the mean outcomes of the best boards that its next cards make, and a board of 11
cards those of its real endings. The deals of one mean share out the unseen cards, so that each
card comes once: such a stratified sample has little of the cards' luck left in it.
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
from cardak.bots.pineapple.kernel.play import NEARLY_FULL, play_round, prepare, prior_value
from cardak.bots.pineapple.kernel.scoring import MEAN_PROFILE, NOTHING, PAY, SHIFT, TABLES
from cardak.bots.pineapple.opponents import NETWORK, OpponentModel, usual
from cardak.bots.search.compiled import Floats, Ints, kernel
from cardak.bots.search.kernel.masks import ALL, count
from cardak.bots.search.kernel.net import OUTPUTS, copy_floats
from cardak.bots.search.kernel.rng import rand_below, rand_noise, shuffle
from cardak.engine.cards import DECK
from cardak.engine.pineapple.fantasy import QUEENS
from cardak.engine.pineapple.hands import strength
from cardak.engine.pineapple.royalties import STANDARD
from cardak.engine.pineapple.rules import FANTASY_CARDS, Fantasy
from cardak.engine.pineapple.solver import most_royalties
from training.fitting import Recipe, train_master

EXAMPLES_A_ROUND = 30_000
#: A last deal needs no network and costs little, so the unseen cards are shared out so many times.
LAST_SHUFFLES = 6
#: The hands from which a usual opponent is recorded, and the strengths that are kept of each box.
USUAL_HANDS, QUANTILES = 4000, 64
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
    net: Floats, params: Floats, board: Ints, five: Ints, unseen: int, rng: Ints, noise: float
) -> None:
    prepare(net, params, 5, unseen)
    best, chosen = NOTHING, 0
    for way in range(_WAYS):
        if _lay_first(board, five, way):
            worth = prior_value(net, params, board[0], board[1], board[2], unseen)
            worth += rand_noise(rng, noise)
            if worth > best:
                best, chosen = worth, way
    _lay_first(board, five, chosen)


@kernel
def _next_round(
    net: Floats, params: Floats, board: Ints, unseen: int, work: Ints, rng: Ints, target: Floats
) -> None:
    """Fills `target` with the mean outcomes of the board after its next deal."""
    trial, cards, rest = work[:6], work[6 : 6 + count(unseen)], unseen
    for place in range(len(cards)):
        cards[place] = rest & -rest
        rest &= rest - 1
    is_last = count(board[0] | board[1] | board[2]) == NEARLY_FULL
    if is_last:
        _tabulate(params)
    deals = len(cards) // 3 * (LAST_SHUFFLES if is_last else 1)
    for deal in range(deals):
        at = deal % (len(cards) // 3) * 3
        if not at:
            shuffle(rng, cards)
        left = unseen ^ cards[at] ^ cards[at + 1] ^ cards[at + 2]
        trial[0], trial[1], trial[2] = board[0], board[1], board[2]
        worth = play_round(net, params, trial, cards[at:], left, rng, 0.0)
        if is_last:
            _add_ending(params, trial, worth, target, 1 / deals)
        else:
            prior_value(net, params, trial[0], trial[1], trial[2], left)
            for outcome in range(OUTCOMES):
                target[outcome] += net[OUTPUTS + outcome] / deals


@kernel
def _play_table(
    net: Floats,
    params: Floats,
    deck: Ints,
    seats: int,
    players: int,
    profiles: Floats,
    work: Ints,
    rng: Ints,
    inputs: Floats,
    targets: Floats,
) -> None:
    """Four examples for each player. The other seats are in Fantasy."""
    shown, own = 0, work[18:21]
    for example in range(4 * players):
        seat, played = example % players, example // players
        board, noise = work[6 * seat : 6 * seat + 6], NOISES[rand_below(rng, len(NOISES))]
        dealt = deck[5 * seat :][:5] if not played else deck[12 + 12 * seat + 3 * played :][:3]
        own[seat] = own[seat] if played else 0
        for card in dealt:
            own[seat] |= card
        unseen = ALL & ~(shown | own[seat])
        _face(params, profiles, seat, seats)
        if played:
            play_round(net, params, board, dealt, unseen, rng, noise)
        else:
            _first_round(net, params, board, dealt, unseen, rng, noise)
        prior_value(net, params, board[0], board[1], board[2], unseen)
        copy_floats(inputs[example * INPUTS :][:INPUTS], net)
        copy_floats(profiles[seat * PROFILE :][:PROFILE], net[OUTPUTS + ALIVE :])
        _next_round(net, params, board, unseen, work[21:], rng, targets[example * OUTCOMES :])
        shown |= board[0] | board[1] | board[2]


def _params():
    return params_of(STANDARD, FANTASY_POINTS[Fantasy.CLASSIC], [usual()])


def examples(net, rng):
    params, ordinary, fantasy = _params(), profile_of(usual()), profile_of(usual(fantasy=True))
    params[SHIFT] = HEAD_SHIFT
    inputs = np.zeros((EXAMPLES_A_ROUND + 12, INPUTS), "f4")
    targets = np.zeros((len(inputs), OUTCOMES), "f4")
    deck, work, done = BITS.copy(), np.zeros(96, np.int64), 0
    while done < EXAMPLES_A_ROUND:
        seats = 2 if rand_below(rng, 3) else 3
        players = seats - (rand_below(rng, 5) == 0)
        profiles = np.concatenate([ordinary] * players + [fantasy] * (seats - players))
        shuffle(rng, deck)
        rows = inputs[done:].ravel(), targets[done:].ravel()
        _play_table(net, params, deck, seats, players, profiles, work, rng, *rows)
        done += 4 * players
    mean = targets[:done].mean(axis=0)
    remark = f"{mean[POINTS] * POINT_SCALE:.2f} points, {mean[ALIVE]:.1%} alive"
    return inputs[:done], targets[:done], remark


def usual_opponents(net, rng):
    """Records how the network's own hands end, and how Fantasy hands do."""
    params, order, board = _params(), np.arange(len(DECK)), np.zeros(6, np.int64)
    endings, fantasies = [], []
    for _ in range(USUAL_HANDS):
        shuffle(rng, order)
        deck = BITS[order]
        _first_round(net, params, board, deck[:5], deck[5:].sum(), rng, 0.0)
        for at in range(5, 17, 3):
            play_round(net, params, board, deck[at:], deck[at + 3 :].sum(), rng, 0.0)
        endings.append(board[:3].tolist())
        dealt = tuple(DECK[at] for at in order[:FANTASY_CARDS])
        fantasies.append(list(map(strength, most_royalties(dealt, STANDARD))))
    ordinary, fantasy = (OpponentModel.of(np.array(rows).T) for rows in (endings, fantasies))
    return {
        "usual": _quantiles(ordinary.endings),
        "usual_alive": np.array(ordinary.alive),
        "usual_fantasy": _quantiles(fantasy.endings),
    }


def _quantiles(rows):
    return rows[:, (np.arange(QUANTILES) * 2 + 1) * rows.shape[1] // (2 * QUANTILES)].astype("i4")


RECIPES = {NETWORK: Recipe(SHARED, (INPUTS, 192, 64, OUTCOMES), 64, 4, examples, usual_opponents)}
main = partial(train_master, RECIPES)

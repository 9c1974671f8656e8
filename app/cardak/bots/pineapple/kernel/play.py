"""Placing cards by the network, and playing a board on. A board is three masks, the top first."""

from cardak.bots.pineapple.kernel.endings import (
    MEAN_OUTLOOK,
    MIX,
    NOTHING,
    TABLES,
    best_finish,
    mean_of_best,
)
from cardak.bots.pineapple.kernel.features import ALIVE, describe, look_around
from cardak.bots.search.compiled import Floats, Ints, kernel
from cardak.bots.search.kernel.dice import wobble
from cardak.bots.search.kernel.masks import count
from cardak.bots.search.kernel.net import OUTPUTS, think
from cardak.engine.pineapple.boards import FULL

#: The cards of a board before the last round.
NEARLY_FULL = FULL - 2


@kernel
def survey(net: Floats, aims: Floats, placed: int, unseen: int) -> None:
    """Readies the network for boards of so many cards."""
    look_around(net, placed, unseen, aims[MEAN_OUTLOOK:TABLES])


@kernel
def glance(net: Floats, aims: Floats, top: int, middle: int, bottom: int, unseen: int) -> float:
    """What the network makes of a board, after `survey`."""
    describe(net, top, middle, bottom, unseen)
    think(net)
    worth = 0.0
    for outcome in range(ALIVE):
        worth += aims[MIX + outcome] * net[OUTPUTS + outcome]
    return worth


@kernel
def best_places(
    net: Floats,
    aims: Floats,
    board: Ints,
    one: int,
    two: int,
    unseen: int,
    after: Ints,
    dice: Ints,
    noise: float,
) -> float:
    """The worth of the best places for two cards, after `survey`. `after` gets that board."""
    best = NOTHING
    for way in range(9):
        first, second = way // 3, way % 3
        top = board[0] | one * (first == 0) | two * (second == 0)
        middle = board[1] | one * (first == 1) | two * (second == 1)
        bottom = board[2] | one * (first == 2) | two * (second == 2)
        if count(top) <= 3 and count(middle) <= 5 and count(bottom) <= 5:
            worth = glance(net, aims, top, middle, bottom, unseen) + wobble(dice, noise)
            if worth > best:
                best, after[0], after[1], after[2] = worth, top, middle, bottom
    return best


@kernel
def play_round(
    net: Floats, aims: Floats, board: Ints, dealt: Ints, unseen: int, dice: Ints, noise: float
) -> float:
    """Places the best two of three cards, and gives the board's worth.

    `board` has room for six numbers. After the last round it holds the strengths of its boxes.
    """
    placed, after = count(board[0] | board[1] | board[2]), board[3:6]
    if placed < NEARLY_FULL:
        survey(net, aims, placed + 2, unseen)
    best, top, middle, bottom = NOTHING, 0, 0, 0
    for thrown in range(3):
        one, two = dealt[(thrown + 1) % 3], dealt[(thrown + 2) % 3]
        if placed < NEARLY_FULL:
            worth = best_places(net, aims, board, one, two, unseen, after, dice, noise)
        else:
            worth = best_finish(aims, board, one, two, after)
        if worth > best:
            best, top, middle, bottom = worth, after[0], after[1], after[2]
    board[0], board[1], board[2] = top, middle, bottom
    return best


@kernel
def over_every_deal(
    net: Floats, aims: Floats, board: Ints, cards: Ints, by_pair: Floats, dice: Ints
) -> float:
    """A board's mean worth after its next round, over all that these unseen cards can bring."""
    placed, after, unseen = count(board[0] | board[1] | board[2]), board[3:6], 0
    for card in cards:
        unseen |= card
    for a in range(len(cards)):
        for b in range(a + 1, len(cards)):
            one, two = cards[a], cards[b]
            if placed < NEARLY_FULL:
                rest = unseen ^ one ^ two
                survey(net, aims, placed + 2, rest)
                worth = best_places(net, aims, board, one, two, rest, after, dice, 0.0)
            else:
                worth = best_finish(aims, board, one, two, after)
            by_pair[a * len(cards) + b] = worth
    return mean_of_best(by_pair, len(cards))

"""The rollout policy of Pineapple: greedy placement. A board is three masks, the top first."""

from cardak.bots.pineapple.kernel.features import ALIVE, encode_move, encode_shared
from cardak.bots.pineapple.kernel.scoring import (
    MEAN_PROFILE,
    MIX,
    NOTHING,
    TABLES,
    best_finish,
    mean_of_best,
)
from cardak.bots.search.compiled import Floats, Ints, kernel
from cardak.bots.search.kernel.masks import count
from cardak.bots.search.kernel.net import OUTPUTS, forward
from cardak.bots.search.kernel.rng import rand_noise
from cardak.engine.pineapple.boards import FULL

#: The cards of a board before the last round.
NEARLY_FULL = FULL - 2


@kernel
def prepare(net: Floats, params: Floats, placed: int, unseen: int) -> None:
    """Encodes the shared inputs for boards of so many cards."""
    encode_shared(net, placed, unseen, params[MEAN_PROFILE:TABLES])


@kernel
def prior_value(
    net: Floats, params: Floats, top: int, middle: int, bottom: int, unseen: int
) -> float:
    """Gives the network's value of a board, after `prepare`."""
    encode_move(net, top, middle, bottom, unseen)
    forward(net)
    worth = 0.0
    for outcome in range(ALIVE):
        worth += params[MIX + outcome] * net[OUTPUTS + outcome]
    return worth


@kernel
def best_places(
    net: Floats,
    params: Floats,
    board: Ints,
    one: int,
    two: int,
    unseen: int,
    after: Ints,
    rng: Ints,
    noise: float,
) -> float:
    """Places two cards best, after `prepare`, and gives the value. `after` gets that board."""
    best = NOTHING
    for way in range(9):
        first, second = way // 3, way % 3
        top = board[0] | one * (first == 0) | two * (second == 0)
        middle = board[1] | one * (first == 1) | two * (second == 1)
        bottom = board[2] | one * (first == 2) | two * (second == 2)
        if count(top) <= 3 and count(middle) <= 5 and count(bottom) <= 5:
            worth = prior_value(net, params, top, middle, bottom, unseen) + rand_noise(rng, noise)
            if worth > best:
                best, after[0], after[1], after[2] = worth, top, middle, bottom
    return best


@kernel
def play_round(
    net: Floats, params: Floats, board: Ints, dealt: Ints, unseen: int, rng: Ints, noise: float
) -> float:
    """Places the best two of three cards, and gives the board's worth.

    `board` has room for six numbers. After the last round it holds the strengths of its boxes.
    """
    placed, after = count(board[0] | board[1] | board[2]), board[3:6]
    if placed < NEARLY_FULL:
        prepare(net, params, placed + 2, unseen)
    best, top, middle, bottom = NOTHING, 0, 0, 0
    for thrown in range(3):
        one, two = dealt[(thrown + 1) % 3], dealt[(thrown + 2) % 3]
        if placed < NEARLY_FULL:
            worth = best_places(net, params, board, one, two, unseen, after, rng, noise)
        else:
            worth = best_finish(params, board, one, two, after)
        if worth > best:
            best, top, middle, bottom = worth, after[0], after[1], after[2]
    board[0], board[1], board[2] = top, middle, bottom
    return best


@kernel
def expectimax(
    net: Floats, params: Floats, board: Ints, cards: Ints, by_pair: Floats, rng: Ints
) -> float:
    """Averages a board's best value after its next round over every deal of these cards."""
    placed, after, unseen = count(board[0] | board[1] | board[2]), board[3:6], 0
    for card in cards:
        unseen |= card
    for a in range(len(cards)):
        for b in range(a + 1, len(cards)):
            one, two = cards[a], cards[b]
            if placed < NEARLY_FULL:
                rest = unseen ^ one ^ two
                prepare(net, params, placed + 2, rest)
                worth = best_places(net, params, board, one, two, rest, after, rng, 0.0)
            else:
                worth = best_finish(params, board, one, two, after)
            by_pair[a * len(cards) + b] = worth
    return mean_of_best(by_pair, len(cards))

"""Monte Carlo rollouts of one board. A *world* is a sample of the next twelve unseen cards."""

from cardak.bots.pineapple.kernel.boxes import strength
from cardak.bots.pineapple.kernel.play import NEARLY_FULL, expectimax, play_round
from cardak.bots.search.compiled import Floats, Ints, kernel
from cardak.bots.search.kernel.masks import count
from cardak.bots.search.kernel.rng import shuffle
from cardak.engine.pineapple.boards import FULL

WORLD = 12
#: Scratch: a board, a trial board, and cards.
WORK = 6 + 52


@kernel
def sample_worlds(unseen: Ints, rng: Ints, worlds: Ints) -> None:
    for at in range(0, len(worlds), WORLD):
        shuffle(rng, unseen)
        for place in range(min(WORLD, len(unseen))):
            worlds[at + place] = unseen[place]


@kernel
def rollouts(
    net: Floats,
    params: Floats,
    start: Ints,
    unseen: int,
    worlds: Ints,
    work: Ints,
    by_pair: Floats,
    residuals: Floats,
    endings: Ints,
) -> None:
    """Plays a board of 5 cards or more to its end in each world.

    `endings` gets the three strengths of each. `residuals`, unless it is empty, gets how much more
    the board of 11 cards was worth, over every last deal, than the network had said.
    """
    board, placed = work[:6], count(start[0] | start[1] | start[2])
    for number in range(len(worlds) // WORLD):
        world, left, expected = worlds[number * WORLD :], unseen, 0.0
        for box in range(3):
            board[box] = start[box] if placed < FULL else strength(start[box])
        for held in range(placed, FULL, 2):
            if held == NEARLY_FULL and placed < NEARLY_FULL and len(residuals):
                cards, rest = work[6 : 6 + count(left)], left
                for place in range(len(cards)):
                    cards[place] = rest & -rest
                    rest &= rest - 1
                residuals[number] = expectimax(net, params, board, cards, by_pair, work) - expected
            left &= ~(world[0] | world[1] | world[2])
            expected = play_round(net, params, board, world, left, work, 0.0)
            world = world[3:]
        for box in range(3):
            endings[3 * number + box] = board[box]

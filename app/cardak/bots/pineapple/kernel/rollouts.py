"""Plays a board on over many deals of the unseen cards. A *world* is the next twelve of them."""

from cardak.bots.pineapple.kernel.boxes import strength
from cardak.bots.pineapple.kernel.play import NEARLY_FULL, over_every_deal, play_round
from cardak.bots.search.compiled import Floats, Ints, kernel
from cardak.bots.search.kernel.dice import shuffle
from cardak.bots.search.kernel.masks import count
from cardak.engine.pineapple.boards import FULL

WORLD = 12
#: Scratch: a board with its room, and cards.
WORK = 6 + 52


@kernel
def imagine(unseen: Ints, dice: Ints, worlds: Ints) -> None:
    for at in range(0, len(worlds), WORLD):
        shuffle(dice, unseen)
        for place in range(min(WORLD, len(unseen))):
            worlds[at + place] = unseen[place]


@kernel
def rollouts(
    net: Floats,
    aims: Floats,
    start: Ints,
    unseen: int,
    worlds: Ints,
    work: Ints,
    by_pair: Floats,
    surprises: Floats,
    endings: Ints,
) -> None:
    """Plays a board of 5 cards or more to its end in each world.

    `endings` gets the three strengths of each. `surprises`, unless it is empty, gets how much more
    the board of 11 cards was worth, over every last deal, than the network had said.
    """
    board, placed = work[:6], count(start[0] | start[1] | start[2])
    for number in range(len(worlds) // WORLD):
        world, left, expected = worlds[number * WORLD :], unseen, 0.0
        for box in range(3):
            board[box] = start[box] if placed < FULL else strength(start[box])
        for held in range(placed, FULL, 2):
            if held == NEARLY_FULL and placed < NEARLY_FULL and len(surprises):
                cards, rest = work[6 : 6 + count(left)], left
                for place in range(len(cards)):
                    cards[place] = rest & -rest
                    rest &= rest - 1
                surprises[number] = (
                    over_every_deal(net, aims, board, cards, by_pair, work) - expected
                )
            left &= ~(world[0] | world[1] | world[2])
            expected = play_round(net, aims, board, world, left, work, 0.0)
            world = world[3:]
        for box in range(3):
            endings[3 * number + box] = board[box]

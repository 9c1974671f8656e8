"""The bias in the opening: `python -m benchmarks.pineapple.opening [HANDS]`.

First hands with two queens, kings or aces are set in the best way with such a pair on top, and in
the best way without. The bias is what the pair is said to gain, less what it gains when both boards
are played to the showdown.
"""

import argparse
from random import Random

import numpy as np

from benchmarks.advantage import summary
from benchmarks.games import MASTER_SEED
from cardak.bots.pineapple.position import PineapplePosition
from cardak.engine.cards import DECK
from cardak.engine.pineapple.boards import Board
from cardak.engine.pineapple.fantasy import QUEENS
from cardak.engine.pineapple.hands import strength
from cardak.engine.pineapple.position import view_of_position
from cardak.engine.pineapple.rules import Rules

WORLDS = 600


def biases(rng):
    """Deals until a hand can put a high pair on top, and gives the biases for that hand."""
    dealt = ()
    while not any(strength((a, b)) >= QUEENS for a in dealt for b in dealt if a < b):
        dealt = tuple(rng.sample(DECK, 5))
    position = PineapplePosition(view_of_position(Rules(), Board(), dealt, (), [Board()]), 0)
    best = {
        strength(position.board_after(one).top) >= QUEENS: one for one in position.options[::-1]
    }
    found = position.rollout([best[True], best[False]], WORLDS, rng.getrandbits(62), True)
    searched, played = (np.subtract(*rows.mean(axis=1)) for rows in (found.leads, found.finals))
    prior = best[True].prior_value - best[False].prior_value
    return {"the network": prior - played, "the search": searched - played}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hands", type=int, nargs="?", default=300)
    args, rng = parser.parse_args(), Random(MASTER_SEED)
    if args.hands < 2:
        parser.error("an interval takes 2 hands at least")
    print(", ".join(summary([biases(rng) for _ in range(args.hands)])))


if __name__ == "__main__":
    main()

"""Lets a computer player loose on a position."""

import random
from functools import cache

from cardak.bots.players import choose
from cardak.engine.core import Standings
from cardak.engine.okey.deal import OkeyDeal
from cardak.engine.okey.rules import Rules
from cardak.engine.tiles import PIECES
from tests.engine.okey.positions import position

#: Opponents who are nowhere near finishing, and a stock that gives three more turns.
FULL_RACKS = [(None, " ".join(["K1"] * 21))] * 3
LONG_STOCK = " ".join(["B13"] * 13)


def early(hand, melds="", **more):
    return position(hand, melds, **{"others": FULL_RACKS, "stock": LONG_STOCK, **more})


def last(hand, melds="", **more):
    return early(hand, melds, stock="B13", **more)


def move(bot, deal, seed=0):
    return choose("okey", bot, deal.view(deal.to_move[0]), Standings(), seed)


def turn(bot, deal, seed=0):
    """The moves of the rest of the mover's turn, each checked by the engine."""
    seat, moves = deal.to_move[0], []
    while deal.to_move == (seat,):
        moves.append(move(bot, deal, seed))
        deal = deal.play(seat, moves[-1])
        assert len(moves) < 30, moves
    return moves


def dealt(seed):
    return OkeyDeal.dealt(Rules(), tuple(random.Random(seed).sample(PIECES, len(PIECES))))


@cache
def positions(deals):
    """Every position of so many deals among Medium players."""
    found = []
    for seed in range(deals):
        deal = dealt(seed)
        while deal.to_move:
            found.append(deal)
            deal = deal.play(deal.to_move[0], move("medium", deal))
    return found

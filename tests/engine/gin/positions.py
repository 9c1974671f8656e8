"""Deals with the cards where a test wants them."""

import pytest

from cardak.engine.cards import NAMES
from cardak.engine.errors import IllegalMoveError
from cardak.engine.gin.deal import GinDeal
from cardak.engine.gin.moves import read_move
from cardak.engine.gin.rules import read_rules
from cardak.engine.gin.table import Phase

#: Three melds and one loose card to come.
NINE = "7h 8h 9h Jc Jd Js 2s 3s 4s"
#: Deadwood of 63, and nothing to lay off on `NINE`.
SCATTERED = "Ac 3c 5d 7d 9s Qh Ks 8c 2h 8d"


def shuffles(hands, upcard, stock=""):
    """The four orders of such a deal. The rest of the stock follows in the order of `NAMES`."""
    named = " ".join([*hands, upcard, stock]).split()
    first = (*named, *(name for name in NAMES if name not in named))
    return [first, NAMES[::-1], NAMES, NAMES[26:] + NAMES[:26]]


def stacked(hands=(f"{NINE} 4d", SCATTERED), upcard="6c", stock="Kd", **options):
    return GinDeal.dealt(read_rules(options), len(hands), shuffles(hands, upcard, stock))


def played(deal, *moves):
    for move in moves:
        deal = deal.play(deal.table.turn, move)
    return deal


def idle_turn(deal):
    """Draws a card and throws it away."""
    return played(deal, "draw", f"discard {deal.stock[0]}")


def idled(deal, until):
    while not until(deal.table):
        deal = played(deal, "pass") if deal.table.phase is Phase.OFFER else idle_turn(deal)
    return deal


def refused(deal, move, seat=None):
    """The refusal of a move, which asking and doing must agree on."""
    seat = deal.table.turn if seat is None else seat
    with pytest.raises(IllegalMoveError) as caught:
        deal.play(seat, move)
    error = deal.view(seat).why_illegal(read_move(move))
    assert (error.reason, error.facts) == (caught.value.reason, caught.value.facts)
    return caught.value

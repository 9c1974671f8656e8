"""Views for the bots' tests."""

from functools import cache

from cardak.bots.players import choose
from cardak.engine.classic_okey.rules import read_rules
from cardak.engine.classic_okey.view import view_from_history
from cardak.engine.core import Standings
from cardak.session.match import Match, Player
from tests.engine.classic_okey.positions import THIRTEEN, dealt, idled, played


def move_of(bot, view, totals=None, seed=0):
    return choose("classic_okey", bot, view, Standings(totals), seed)


def seen(hand, *history, seats=4, **options):
    """The view of the seat on turn after these moves. The okey is Y5."""
    lines, seat = [], 0
    for move in history:
        lines.append(f"{seat} {move}")
        seat = (seat + move.startswith("discard")) % seats
    return view_from_history(read_rules(options), seats, "Y4", seat, hand, lines)


def may_wait(rounds):
    """After so many rounds the seat could finish with Y13, or wait to finish with the okey."""
    deal = dealt(f"{THIRTEEN} Y5 Y13")
    if rounds:
        deal = played(idled(played(deal, "discard Y13"), 4 * rounds - 1), "draw")
    return deal.view(0)


@cache
def real_views(deals, seats=4):
    """Every view on turn of so many deals among Mediums."""
    views = []
    for seed in range(deals):
        match = Match.start("classic_okey", [Player("")] * seats, {"deals": 1}, f"views/{seed}")
        while not match.deal_over:
            views.append(match.view(match.to_move[0]))
            match = match.play(match.to_move[0], move_of("medium", views[-1]))
    return views

"""Views for the computer players, and hands played out by them."""

from cardak.bots.players import choose
from cardak.engine.core import Standings
from cardak.engine.gin.rules import read_rules
from cardak.engine.gin.view import view_from_history
from cardak.session.match import Match, Player


def seen(hand, upcard, moves, seats=2, **options):
    """The view of the seat on turn after these moves, which are given without their seats."""
    history, seat = [], 0
    for move in filter(None, moves.split(", ")):
        history.append(f"{seat} {move}")
        seat = (seat + move.startswith(("discard", "pass"))) % seats
    return view_from_history(read_rules(options), seats, upcard, seat, hand, history)


def move_of(level, view, totals=None, seed=0):
    return choose("gin", level, view, Standings(totals), seed)


def turns(levels, seed, **options):
    """Every position of one hand, the finished one last."""
    match = Match.start("gin", [Player(level, level) for level in levels], options, seed)
    while not match.deal_over:
        yield match
        player = match.to_move[0]
        move = move_of(levels[player], match.view(player), seed=match.bot_seed(player))
        match = match.play(player, move)
    yield match

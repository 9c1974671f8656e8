"""Counts the obvious errors that a trained player must never make, such as a missed finish.

Each game lists its own in `GAME/sanity.py`. A name in capitals is an error; any other count is
only of interest.
"""

from collections import Counter
from importlib import import_module

from cardak.engine.core import Round
from cardak.session.match import Match


def count_errors(match: Match, played: Round, seat: int) -> Counter[str]:
    """Replays a finished deal, and gives one seat's counts that are above zero."""
    earlier = match.rounds[: match.rounds.index(played)]
    deal, turns = match.game.deal(match.rules, played.seating, played.shuffles, earlier), []
    for mover, move in played.deal.moves:
        if mover == seat:
            turns.append((deal.view(seat), move))
        deal = deal.play(mover, move)
    checks = import_module(f"training.{match.game.name}.sanity")
    return +Counter(checks.count_errors(turns, deal.view(seat)))

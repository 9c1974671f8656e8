"""The finished deals of a match, as one player saw them end."""

from dataclasses import dataclass

from cardak.engine.core import Seating, View
from cardak.session.match import Match


@dataclass(frozen=True, slots=True)
class FinishedDeal:
    """A finished deal as the person saw it end. `scores` are by player."""

    number: int
    extra: bool
    seating: Seating
    view: View
    scores: tuple[int, ...]


def deals_seen_by(match: Match, me: int) -> list[FinishedDeal]:
    """The finished deals of a match. One that `me` sat out is seen from its first seat."""
    counts, pages = match.counts, []
    for place, (played, scores) in enumerate(zip(match.rounds, match.written, strict=True)):
        if scores:
            view = played.deal.view(played.seat_of(me) if me in played.seating else 0)
            extra = bool(played.deal.result and played.deal.result.extra)
            pages.append(FinishedDeal(sum(counts[:place]) + 1, extra, played.seating, view, scores))
    return pages

"""A review's leads, put in the game's own score."""

from collections.abc import Callable

from cardak.engine.core import pooled
from cardak.present.games import labels
from cardak.present.language import tr
from cardak.session.match import Match
from cardak.session.review.findings import DealReview


def score_sign(match: Match) -> int:
    """Gives 1 if a gain raises the score as it is written down, and -1 if it lowers it."""
    return labels(match.game.name).entry(-1 if match.lowest_wins else 1)


def score_parts(review: DealReview, match: Match) -> list[tuple[str, float]]:
    """Lists what the player is measured against, each change to that, and then their score."""
    names, sign = labels(match.game.name), score_sign(match)
    written = match.written[review.deal] or ()
    start, others, end = (
        tr("The opponents' average score"),
        tr("Others' luck and play"),
        tr("Score for the deal"),
    )
    if len(match.teams) < len(match.players):
        others = tr("Partner and opponents")
        # In a count-down both partners lose alike, and a lead is that of one of them.
        if not names.counts_down:
            written = pooled(written, match.teams)
            start, end = tr("The other team's score"), tr("The team's score")
    if review.automatic:
        others = tr("Others, and time-outs")
    own = names.entry(written[review.player])
    base = own - sign * review.result
    if names.score_with_bonus:
        start = names.unwritten_bonus if round(base, 1) else tr("Before the deal")
    return [
        (start, base),
        (tr("Luck of the deal"), sign * review.deal_luck),
        (tr("Luck of the draws"), sign * review.draw_luck),
        (tr("Own choices"), sign * review.choices),
        (others, sign * (review.par + review.others)),
        (end, own),
    ]


def expectation_text(game: str, lead: float, points: Callable[..., str], *, final: bool) -> str:
    """Says what a lead is expected to be or has come to. `points` formats a number.

    Words tell its direction, since a plus is good in one game and bad in another.
    """
    if with_bonus := labels(game).score_with_bonus:
        words = with_bonus(points(lead, sign=True))
    elif lead < 0:
        words = tr("{points} worse than the others", points=points(-lead))
    else:
        words = tr("{points} better than the others", points=points(lead))
    return tr("Result: {lead}", lead=words) if final else tr("Expected: {lead}", lead=words)

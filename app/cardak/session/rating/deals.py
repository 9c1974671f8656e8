"""What a reviewed deal adds to a rating, and the rating that many deals make."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import groupby
from typing import Annotated

import msgspec

from cardak.bots.grades import MistakeKind
from cardak.session.match import Match
from cardak.session.rating.scale import FEWEST, WINDOW, Rating, on_scale
from cardak.session.report import student_t
from cardak.session.review.findings import DealReview

_Points = Annotated[float, msgspec.Meta(ge=0, le=10**6)]
_DIGITS = 2


class RatedDeal(msgspec.Struct, frozen=True):
    """The decisions that count, what they lost together, and what each kind of mistake lost."""

    decisions: Annotated[int, msgspec.Meta(ge=1, le=10**6)]
    lost: _Points
    slips: dict[MistakeKind, _Points] = {}


def rated_deal(
    match: Match, review: DealReview, hinted: Collection[tuple[int, int]] = ()
) -> RatedDeal | None:
    """Adds up the decisions outside the turns with a hint. Gives None if there are none."""
    helped = _hinted_moves(match, review, {own for deal, own in hinted if deal == review.deal})
    own = [one for one in review.decisions if one.at not in helped]
    slips = _sums((one.slip, one.cost) for one in own if one.slip)
    lost = round(math.fsum(max(one.cost, 0) for one in own), _DIGITS)
    return RatedDeal(len(own), lost, slips) if own else None


def lost_a_decision(deals: Sequence[RatedDeal]) -> tuple[float, float]:
    """The mean loss in two deals or more, and the half-width of its 95% interval.

    It is a ratio estimate with each deal as one sample, since a deal's mistakes hang together.
    """
    decisions, count = sum(one.decisions for one in deals), len(deals)
    mean = sum(one.lost for one in deals) / decisions
    squares = sum((one.lost - mean * one.decisions) ** 2 for one in deals)
    return mean, student_t(count - 1) * math.sqrt(squares * count / (count - 1)) / decisions


def rating_of(game: str, deals: Sequence[RatedDeal]) -> Rating | None:
    """The rating after these deals, in their order. Gives None for too few."""
    if len(deals := deals[-WINDOW:]) < FEWEST:
        return None
    mean, margin = lost_a_decision(deals)
    # Losses are skewed, and never negative, so the interval is that of their logarithm.
    factor = math.exp(margin / mean) if mean else 1
    value, low, high = (on_scale(game, lost) for lost in (mean, mean * factor, mean / factor))
    return Rating(value, low, high, len(deals))


def costliest(deals: Sequence[RatedDeal]) -> list[tuple[MistakeKind, float]]:
    """The points that each kind of mistake loses a deal, in the deals of the present rating."""
    deals = deals[-WINDOW:]
    slips = _sums(slip for one in deals for slip in one.slips.items())
    return sorted(((kind, lost / len(deals)) for kind, lost in slips.items()), key=lambda s: -s[1])


def _sums(slips: Iterable[tuple[MistakeKind, float]]) -> dict[MistakeKind, float]:
    sums: dict[MistakeKind, float] = defaultdict(float)
    for kind, lost in slips:
        sums[kind] += lost
    return {kind: round(lost, _DIGITS) for kind, lost in sums.items() if lost > 0}


def _hinted_moves(match: Match, review: DealReview, hints: Collection[int]) -> set[int]:
    """The places of the moves in each turn with a hint. A hint is the count of own moves so far."""
    played = match.rounds[review.deal]
    seat, alone = played.seat_of(review.player), match.game.one_move_turns
    own = [at for at, (mover, _) in enumerate(played.deal.moves) if mover == seat]
    turns = groupby(range(len(own)), lambda count: count if alone else own[count] - count)
    helped = (turn for turn in (set(counts) for _, counts in turns) if not turn.isdisjoint(hints))
    return {own[count] for turn in helped for count in turn}

"""The decisions of many reviewed deals, added up."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from cardak.bots.grades import MistakeKind
from cardak.session.review.findings import DealReview, Grade


@dataclass(frozen=True, slots=True)
class Tally:
    deals: int
    grades: Counter[Grade]
    slips: Counter[MistakeKind]
    #: The points that the decisions cost together.
    lost: float

    @property
    def decisions(self) -> int:
        return self.grades.total()

    @property
    def lost_a_decision(self) -> float:
        return self.lost / max(1, self.decisions)


def tally_of(reviews: Iterable[DealReview]) -> Tally:
    deals = list(reviews)
    decisions = [decision for review in deals for decision in review.decisions]
    return Tally(
        len(deals),
        Counter(decision.grade for decision in decisions),
        Counter(decision.slip for decision in decisions if decision.slip),
        sum(decision.cost for decision in decisions),
    )

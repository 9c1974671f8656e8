"""The jobs of a review, for the bots' process. Each is given views and nothing else."""

from dataclasses import dataclass
from statistics import fmean

from cardak.bots.grades import Judgement
from cardak.engine.core import Standings, View


@dataclass(frozen=True, slots=True)
class GradeJob:
    """Grades one decision. Its answer is None where there was nothing to decide."""

    game: str
    view: View
    moves: tuple[str, ...]
    standings: Standings
    seed: int

    def answer(self) -> Judgement | None:
        from cardak.bots import master

        return master.judge(self.game, self.view, self.moves, self.standings, self.seed)


@dataclass(frozen=True, slots=True)
class EvaluateJob:
    """Estimates the lead in a view, and the mean lead over the views in `instead`."""

    game: str
    view: View
    instead: tuple[View, ...] = ()

    def answer(self) -> tuple[float, float]:
        from cardak.bots import master

        expected_lead = master.master_of(self.game).position.expected_lead
        expected = expected_lead(self.view)
        return expected, fmean(map(expected_lead, self.instead)) if self.instead else expected

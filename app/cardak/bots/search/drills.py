"""Finds the positions that make a drill: those with one clearly best answer."""

import math
from typing import Any, NamedTuple

from cardak.bots.outlook import Z95
from cardak.bots.search.grading import estimate_cost
from cardak.bots.search.position import Candidate, Master, SearchRoot
from cardak.bots.search.selection import select_move
from cardak.bots.themes import Theme
from cardak.engine.chance import number
from cardak.engine.core import View


class Prospect(NamedTuple):
    """A position whose best answer the network finds clear, with the best other answer."""

    position: SearchRoot
    best: Candidate
    rival: Candidate | None
    seed: int

    @property
    def hardness(self) -> tuple[int, float]:
        """Greater for a longer answer, and among equally long ones for a closer rival."""
        gap = self.best.prior_value - self.rival.prior_value if self.rival else math.inf
        return len(self.best.moves), -gap


def prospect(master: Master[Any], theme: Theme, view: View, seed: int) -> Prospect | None:
    """Screens a position by the network's values alone, which is quick."""
    position: SearchRoot = master.position(view, seed)
    if position.has_one_move:
        return None
    best = position.forced_move or next(one for one in position.candidates if not one.hint_only)
    if not theme.suits(view, best.moves):
        return None
    answer = theme.answer(view, best.moves)
    # Where every move is hopeless, only one is a candidate, and it is no better than the rest.
    listed = (*position.candidates, *position.options)
    others = (one for one in listed if theme.answer(view, one.moves) != answer)
    rival = next(others, None)
    if rival and best.prior_value - rival.prior_value < position.BUDGET.grades[0]:
        return None
    beside = [rival.moves] if rival else []
    if theme.reason and master.explain(position, best, beside)[0] != theme.reason:
        return None
    return Prospect(position, best, rival, seed)


def is_clear(found: Prospect, theme: Theme, view: View) -> bool:
    """Whether the search gives the same answer, and would grade its rival as a slip."""
    position, best = found.position, select_move(found.position, None, found.seed)
    if theme.answer(view, best.moves) != theme.answer(view, found.best.moves):
        return False
    if found.rival is None:
        return True
    cost, error = estimate_cost(position, best, found.rival, None, number(str(found.seed), "grade"))
    return cost >= position.BUDGET.grades[0] and cost > Z95 * error

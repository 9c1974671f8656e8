"""Estimates what other moves cost beside the best, for hints and grades.

The estimates use fresh worlds: those that selected the best move would overstate its lead (the
winner's curse).
"""

from collections.abc import Sequence

from cardak.bots.grades import Judgement
from cardak.bots.hint import Alternative
from cardak.bots.outlook import Z95
from cardak.bots.search.position import Candidate, Moves, SearchRoot, WinChance
from cardak.bots.search.selection import RolloutBatch, mean_and_error, select_move
from cardak.engine.chance import number

#: A cost counts towards a mistake only for what is left of it so many standard errors down.
_CONFIDENCE = 2.5
#: A grade, and the costs in a hint, may take so many times the rollouts of a move.
_GRADE_BUDGET, _HINT_BUDGET = 4, 1.5
#: A hint prices so many other candidates, and shows the best of them.
_PRICED, _SHOWN = 4, 2


def next_best(
    position: SearchRoot, best: Candidate, chance: WinChance | None, seed: int
) -> tuple[tuple[Alternative, ...], bool]:
    """Gives a hint's alternatives, and whether the best gives up points to win the game."""
    budget = position.BUDGET
    others = [candidate for candidate in position.candidates if candidate != best][:_PRICED]
    if not others:
        return (), False
    batch = RolloutBatch(position, [best, *others], chance, number(str(seed), "others"))
    batch.run(batch.worlds_left(budget.rollouts // 2))
    gains = (mean_and_error(leads - batch.leads[0]) for leads in batch.leads[1:])
    is_choice = bool(chance) and best != position.forced_move
    for_the_game = is_choice and any(_severity(budget.grades, *gain) for gain in gains)
    ranked = sorted(
        range(1, len(batch.candidates)), key=lambda place: -batch.utilities[place].sum()
    )
    batch.keep([0, *ranked[:_SHOWN]])
    batch.run(batch.worlds_left(round(_HINT_BUDGET * budget.rollouts)))
    costs = [mean_and_error(batch.utilities[0] - utilities) for utilities in batch.utilities[1:]]
    choices = (
        Alternative(candidate.moves, round(max(cost, 0), 2), round(Z95 * error, 2))
        for candidate, (cost, error) in zip(batch.candidates[1:], costs, strict=True)
    )
    return tuple(sorted(choices, key=lambda choice: choice.cost)), for_the_game


def grade_moves(
    position: SearchRoot, moves: Moves, chance: WinChance | None, seed: int
) -> Judgement:
    """Grades legal moves by their estimated cost beside the best candidate."""
    best, played = select_move(position, chance, seed), position.candidate(moves)
    if best == played or best.moves[: len(moves)] == moves:
        return Judgement(moves, best.prior_value, 0, 0, 0, None)
    cost, error = estimate_cost(position, best, played, chance, number(str(seed), "grade"))
    severity = _severity(position.BUDGET.grades, cost, error)
    if cost <= 0:
        return Judgement(moves, played.prior_value, 0, Z95 * error, 0, None)
    slip = position.classify_mistake(played, best) if severity else None
    return Judgement(best.moves, best.prior_value, cost, Z95 * error, severity, slip)


def estimate_cost(
    position: SearchRoot, best: Candidate, played: Candidate, chance: WinChance | None, seed: int
) -> tuple[float, float]:
    """Samples a move's cost beside the best, with its standard error, until its grade is clear.

    Where the game is at stake, no points are charged that were given up for the sake of it.
    """
    budget = position.BUDGET
    batch, worlds = RolloutBatch(position, [best, played], chance, seed), 4 * budget.worlds
    while True:
        batch.run(worlds)
        cost, error = min(mean_and_error(one[0] - one[1]) for one in (batch.leads, batch.utilities))
        worlds = min(batch.worlds, batch.worlds_left(_GRADE_BUDGET * budget.rollouts))
        if worlds < budget.worlds or _is_clear(budget.grades, cost, error):
            return cost, error


def _is_clear(grades: Sequence[float], cost: float, error: float) -> bool:
    return all(abs(cost - least) > 1.5 * _CONFIDENCE * error for least in grades[:2])


def _severity(grades: Sequence[float], cost: float, error: float) -> int:
    inaccuracy, mistake, blunder = grades
    if cost - _CONFIDENCE * error >= mistake:
        return 3 if cost >= blunder else 2
    return int(cost >= inaccuracy and cost > Z95 * error)

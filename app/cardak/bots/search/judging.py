"""What other options cost beside the best: the figures of a hint, and the grade of a decision.

They come from worlds that the race has not seen. A winner is partly one by luck, and the worlds
that chose it would make its lead look larger than it is.
"""

from collections.abc import Sequence

from cardak.bots.hint import Choice
from cardak.bots.search.position import Chance, Moves, Option, Position
from cardak.bots.search.race import Heats, mean_and_error, race
from cardak.bots.slips import Judgement
from cardak.engine.chance import number

Z95 = 1.96
#: A cost counts towards a mistake only for what is left of it so many standard errors down.
_SURE = 2.5
#: A grade, and the costs in a hint, may take so many times the rollouts of a move.
_PATIENCE, _HINT_PATIENCE = 4, 1.5
#: A hint prices so many other options, and shows the best of them.
_PRICED, _SHOWN = 4, 2


def next_best(
    position: Position, best: Option, chance: Chance | None, seed: int
) -> tuple[tuple[Choice, ...], bool]:
    """The choices for a hint, and whether the best gives up points for the sake of the game."""
    effort = position.EFFORT
    others = [option for option in position.options if option != best][:_PRICED]
    if not others:
        return (), False
    heats = Heats(position, [best, *others], chance, number(str(seed), "others"))
    heats.run(heats.room(effort.rollouts // 2))
    gains = (mean_and_error(leads - heats.leads[0]) for leads in heats.leads[1:])
    is_choice = bool(chance) and best != position.duty
    for_the_game = is_choice and any(_severity(effort.grades, *gain) for gain in gains)
    ranked = sorted(range(1, len(heats.options)), key=lambda place: -heats.merits[place].sum())
    heats.keep([0, *ranked[:_SHOWN]])
    heats.run(heats.room(round(_HINT_PATIENCE * effort.rollouts)))
    costs = [mean_and_error(heats.merits[0] - merits) for merits in heats.merits[1:]]
    choices = (
        Choice(option.moves, round(max(cost, 0), 2), round(Z95 * error, 2))
        for option, (cost, error) in zip(heats.options[1:], costs, strict=True)
    )
    return tuple(sorted(choices, key=lambda choice: choice.cost)), for_the_game


def judged(position: Position, moves: Moves, chance: Chance | None, seed: int) -> Judgement:
    """The grade of legal moves."""
    best, played = race(position, chance, seed), position.option(moves)
    if best == played or best.moves[: len(moves)] == moves:
        return Judgement(moves, best.glance, 0, 0, 0, None)
    cost, error = measured(position, best, played, chance, number(str(seed), "grade"))
    severity = _severity(position.EFFORT.grades, cost, error)
    if cost <= 0:
        return Judgement(moves, played.glance, 0, Z95 * error, 0, None)
    slip = position.slip(played, best) if severity else None
    return Judgement(best.moves, best.glance, cost, Z95 * error, severity, slip)


def measured(
    position: Position, best: Option, played: Option, chance: Chance | None, seed: int
) -> tuple[float, float]:
    """One option's cost beside another and its standard error, sampled until the grade is clear.

    Where the game is at stake, no points are charged that were given up for the sake of it.
    """
    effort = position.EFFORT
    heats, worlds = Heats(position, [best, played], chance, seed), 4 * effort.worlds
    while True:
        heats.run(worlds)
        cost, error = min(mean_and_error(one[0] - one[1]) for one in (heats.leads, heats.merits))
        worlds = min(heats.worlds, heats.room(_PATIENCE * effort.rollouts))
        if worlds < effort.worlds or _is_clear(effort.grades, cost, error):
            return cost, error


def _is_clear(grades: Sequence[float], cost: float, error: float) -> bool:
    return all(abs(cost - least) > 1.5 * _SURE * error for least in grades[:2])


def _severity(grades: Sequence[float], cost: float, error: float) -> int:
    inaccuracy, mistake, blunder = grades
    if cost - _SURE * error >= mistake:
        return 3 if cost >= blunder else 2
    return int(cost >= inaccuracy and cost > Z95 * error)

"""Ranks a decision's options by Monte Carlo rollouts, all in the same sampled deals."""

from cardak.bots.outlook import Z95, RankedOption
from cardak.bots.search.position import SearchRoot
from cardak.bots.search.selection import RolloutBatch, mean_and_error
from cardak.engine.chance import number

#: At an effort of 1 the values take so many times the rollouts of a move.
_BUDGET = 3
#: A longer list shares out the deals that the outlooks of so many options take.
_FULL_OUTLOOKS = 40
_DIGITS = 3


def rank_options(position: SearchRoot, count: int, seed: int, effort: int) -> list[RankedOption]:
    """Gives at most `count` options, the best first. The samples grow in step with `effort`."""
    budget, options = position.BUDGET, position.options
    likely = options[: max(count, budget.candidates)]
    tried = list(dict.fromkeys([*likely, *(one for one in options if one.always_search)]))
    batch = RolloutBatch(position, tried, None, number(str(seed), "options"))
    batch.run(effort * max(2 * budget.worlds, batch.worlds_left(_BUDGET * budget.rollouts)))
    valued = zip(tried, map(mean_and_error, batch.leads), strict=True)
    best = sorted(valued, key=lambda one: -one[1][0])[:count]
    worlds = position.OUTLOOK_WORLDS * _FULL_OUTLOOKS // max(len(best), _FULL_OUTLOOKS)
    outlooks = position.outlooks(
        [candidate for candidate, _ in best],
        effort * worlds,
        number(str(seed), "outlook"),
    )
    return [
        RankedOption(candidate.moves, round(value, _DIGITS), round(Z95 * error, _DIGITS), outlook)
        for (candidate, (value, error)), outlook in zip(best, outlooks, strict=True)
    ]

"""Ranks a decision's options by Monte Carlo rollouts, all in the same sampled deals."""

import time

from cardak.bots.outlook import Z95, Outlook, RankedOption, pooled_outlook
from cardak.bots.search.position import Candidate, Moves, SearchRoot
from cardak.bots.search.selection import RolloutBatch, mean_and_error
from cardak.engine.chance import number

#: At an effort of 1 the values take so many times the rollouts of a move.
_BUDGET = 3
#: A longer list shares out the deals that the outlooks of so many options take.
_FULL_OUTLOOKS = 40
_DIGITS = 3
#: The fewest worlds in a step of an open ranking, and the processor time that a step aims at.
_LEAST_WORLDS, _STEP_SECONDS = 8, 0.25


def rank_options(position: SearchRoot, count: int, seed: int, effort: int) -> list[RankedOption]:
    """Gives at most `count` options, the best first. The samples grow in step with `effort`."""
    budget = position.BUDGET
    batch = RolloutBatch(position, _likely(position, count), None, number(str(seed), "options"))
    batch.run(effort * max(2 * budget.worlds, batch.worlds_left(_BUDGET * budget.rollouts)))
    valued = zip(batch.candidates, map(mean_and_error, batch.leads), strict=True)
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


class OpenRanking:
    """A ranking that grows sharper with every step, for as long as it is asked.

    Steps are sized by time, so that each is short on any machine. No move is ever chosen by it.
    """

    def __init__(self, position: SearchRoot, count: int, seed: int, played: Moves = ()) -> None:
        """`played` is ranked too, however unlikely it is."""
        self._position, self._seed = position, str(seed)
        self._played = [position.candidate(played)] if played else []
        listed = dict.fromkeys([*_likely(position, count), *self._played])
        self._batch = RolloutBatch(position, list(listed), None, seed)
        self._outlooks: list[Outlook] = []
        self._step = _LEAST_WORLDS

    def step(self) -> tuple[list[RankedOption], int]:
        """Samples more worlds. Gives the options, the best first, and all the worlds so far."""
        batch, before, worlds = self._batch, self._batch.worlds, self._step
        started = time.process_time()
        batch.run(worlds)
        fresh = self._position.outlooks(batch.candidates, worlds, number(self._seed, before))
        spent = max(time.process_time() - started, _STEP_SECONDS / 2)
        self._step = max(_LEAST_WORLDS, int(worlds * _STEP_SECONDS / spent))
        pairs = zip(self._outlooks or fresh, fresh, strict=True)
        self._outlooks = [pooled_outlook(*pair, worlds / batch.worlds) for pair in pairs]
        values = map(mean_and_error, batch.leads)
        found = zip(batch.candidates, values, self._outlooks, strict=True)
        options = [
            RankedOption(
                one.moves, value, round(Z95 * error, _DIGITS), outlook, one in self._played
            )
            for one, (value, error), outlook in found
        ]
        return sorted(options, key=lambda option: -option.value), batch.worlds


def _likely(position: SearchRoot, count: int) -> list[Candidate]:
    options = position.options
    likely = options[: max(count, position.BUDGET.candidates)]
    return list(dict.fromkeys([*likely, *(one for one in options if one.always_search)]))

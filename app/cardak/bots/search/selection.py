"""Chooses a move by determinized Monte Carlo search.

Every candidate is rolled out in the same sampled deals, or *worlds*. As in successive halving the
sample doubles each round, but a candidate is dropped only once it is clearly behind.
"""

import math
from collections.abc import Callable, Sequence

import numpy as np

from cardak.bots.search.position import (
    Candidate,
    RolloutResults,
    SearchRoot,
    Values,
    WinChance,
    quantize,
)
from cardak.engine.chance import number

#: What a leaning adds to a candidate.
Bonus = Callable[[Candidate], float]

# A candidate is dropped when it is so many standard errors behind,
_CUTOFF = 1.5
# or when so small a share of the network's own error is left to gain.
_NEGLIGIBLE = 0.08
# The network knows nothing of the standings. It may be out by this share of their effect's spread.
_STANDINGS_ERROR = 0.3
# A deal that is played to its end takes so many times as long.
_FULL_ROLLOUT_COST = 2
# A forced move is passed up only if it all but loses the game.
_HOPELESS = 0.02


class RolloutBatch:
    """The rollouts so far of some candidates, all in the same worlds (common random numbers)."""

    def __init__(
        self, position: SearchRoot, tried: Sequence[Candidate], chance: WinChance | None, seed: int
    ) -> None:
        self.candidates = list(tried)
        self._position, self._chance, self._seed = position, chance, seed
        #: By candidate and world: the lead, and the lead plus the bonus for winning the game.
        self.leads: Values = np.zeros((len(tried), 0))
        self.utilities: Values = self.leads
        self._spent = 0
        #: The win bonus that a point of lead brings, as fitted in the first round.
        self._slope: float | None = None

    @property
    def worlds(self) -> int:
        return int(self.leads.shape[1])

    def run(self, worlds: int) -> None:
        seed = number(str(self._seed), self.worlds)
        found = self._position.rollout(self.candidates, worlds, seed, bool(self._chance))
        self.leads = np.hstack([self.leads, found.leads])
        self.utilities = np.hstack([self.utilities, found.leads + self._win_bonus(found)])
        self._spent += worlds * self._world_cost

    def _win_bonus(self, found: RolloutResults) -> Values | float:
        """Gives what winning the game adds to each rollout, in points.

        The final lead is a control variate: the part of the win that rises with it is already in
        the rollout's lead, with less noise. Only the residual is taken from how the deal ended.
        """
        if not self._chance:
            return 0
        wins = quantize(self._chance(found.scores) * self._position.BUDGET.win_value)
        if self._slope is None:
            finals = quantize(found.finals - found.finals.sum() / found.finals.size)
            spread = float((finals * finals).sum())
            self._slope = max(float((finals * wins).sum()) / spread, 0) if spread else 0
        return quantize((wins - self._slope * found.finals) / (1 + self._slope))

    def worlds_left(self, rollouts: int) -> int:
        """Counts the further worlds that fit in a budget of so many rollouts."""
        return (rollouts - self._spent) // self._world_cost

    @property
    def _world_cost(self) -> int:
        return len(self.candidates) * (_FULL_ROLLOUT_COST if self._chance else 1)

    def keep(self, places: Sequence[int]) -> None:
        self.candidates = [self.candidates[place] for place in places]
        self.leads, self.utilities = self.leads[places], self.utilities[places]


def mean_and_error(values: Values) -> tuple[float, float]:
    mean = float(values.sum()) / len(values)
    spread = max(float((values * values).sum()) / len(values) - mean * mean, 0)
    return mean, math.sqrt(spread / (len(values) - 1))


def select_move(
    position: SearchRoot, chance: WinChance | None, seed: int, bonus: Bonus = lambda _: 0
) -> Candidate:
    """Gives the best candidate, after rounds of rollouts that drop those clearly behind."""
    budget = position.BUDGET
    batch = RolloutBatch(position, _shortlist(position, chance, seed, bonus), chance, seed)
    prior_error, worlds = budget.prior_error, budget.worlds * (2 if chance else 1)
    while len(batch.candidates) > 1 and worlds >= budget.worlds:
        batch.run(worlds)
        costs = [cost for cost, _ in _regrets(batch, 0, prior_error, bonus)]
        leader = costs.index(min(costs))
        survivors = [
            place
            for place, (cost, error) in enumerate(_regrets(batch, leader, prior_error, bonus))
            if _CUTOFF * error - cost > _NEGLIGIBLE * prior_error and place != leader
        ]
        batch.keep([leader, *survivors])
        worlds = min(batch.worlds, batch.worlds_left(budget.rollouts))
    return batch.candidates[0]


def _shortlist(
    position: SearchRoot, chance: WinChance | None, seed: int, bonus: Bonus
) -> list[Candidate]:
    budget, forced_move = position.BUDGET, position.forced_move
    if forced_move and not (chance and _is_hopeless(position, forced_move, chance, seed)):
        return [forced_move]
    playable = (one for one in position.candidates if not one.hint_only)
    worth = {one: one.prior_value + bonus(one) for one in playable}
    ranked = sorted(worth, key=lambda candidate: -worth[candidate])
    least = -math.inf if chance else worth[ranked[0]] - budget.margin
    close = [candidate for candidate in ranked[: budget.candidates] if worth[candidate] >= least]
    more = [candidate for candidate in ranked if candidate.always_search]
    return list(dict.fromkeys([*close, *more, *(position.risk_extremes() if chance else ())]))


def _is_hopeless(position: SearchRoot, candidate: Candidate, chance: WinChance, seed: int) -> bool:
    scores = position.rollout([candidate], position.BUDGET.worlds, seed, True).scores
    return float(chance(scores).mean()) < _HOPELESS


def _regrets(
    batch: RolloutBatch, leader: int, prior_error: float, bonus: Bonus
) -> list[tuple[float, float]]:
    """Estimates how far each candidate is behind the leader, with the standard error.

    The sampled difference and that of the prior values are weighted by their inverse variances.
    """
    found, first = [], batch.candidates[leader]
    wins = batch.utilities - batch.leads
    for place, candidate in enumerate(batch.candidates):
        sampled, error = mean_and_error(batch.utilities[leader] - batch.utilities[place])
        bonus_error = _STANDINGS_ERROR * mean_and_error(wins[leader] - wins[place])[1]
        prior_variance = prior_error * prior_error + bonus_error * bonus_error * batch.worlds
        weight = prior_variance / (prior_variance + error * error)
        cost = weight * sampled + (1 - weight) * (first.prior_value - candidate.prior_value)
        found.append((cost + bonus(first) - bonus(candidate), error * math.sqrt(weight)))
    return found

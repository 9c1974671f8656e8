"""Plays the options on over the same worlds, heat after heat, and drops the losers early."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from cardak.bots.search.position import Chance, Option, Position, Samples, Values, coarse
from cardak.engine import chance as luck

#: What a leaning adds to an option.
Liking = Callable[[Option], float]

# An option is dropped when it is so many standard errors behind,
_BEHIND = 1.5
# or when so small a share of the network's own error is at stake.
_IMMATERIAL = 0.08
# The network knows nothing of the standings. It may be out by this share of their effect's spread.
_UNFORESEEN = 0.3
# A deal that is played to its end takes so many times as long.
_DEARER_AT_STAKE = 2
# A duty is passed up only if it all but loses the game.
_HOPELESS = 0.02


class Heats:
    """The samples so far of some options, all from the same worlds."""

    def __init__(
        self, position: Position, options: Sequence[Option], chance: Chance | None, seed: int
    ) -> None:
        self.options = list(options)
        self._position, self._chance, self._seed = position, chance, seed
        #: By option and world: the points, and those with the stake of the game.
        self.leads: Values = np.zeros((len(options), 0))
        self.merits: Values = self.leads
        self._spent = 0
        #: How much of the stake a point of lead wins, by the first heat.
        self._slope: float | None = None

    @property
    def worlds(self) -> int:
        return int(self.leads.shape[1])

    def run(self, worlds: int) -> None:
        seed = luck.number(str(self._seed), self.worlds)
        found = self._position.play_on(self.options, worlds, seed, bool(self._chance))
        self.leads = np.hstack([self.leads, found.leads])
        self.merits = np.hstack([self.merits, found.leads + self._beyond_points(found)])
        self._spent += worlds * self._a_world

    def _beyond_points(self, found: Samples) -> Values | float:
        """What the game adds to each sample, in points.

        Much of the chance of winning simply rises with the lead, which the samples already tell
        with little noise. Only the rest is taken from how the deal ended.
        """
        if not self._chance:
            return 0
        stakes = coarse(self._chance(found.scores) * self._position.EFFORT.stake)
        if self._slope is None:
            finals = coarse(found.finals - found.finals.sum() / found.finals.size)
            spread = float((finals * finals).sum())
            self._slope = max(float((finals * stakes).sum()) / spread, 0) if spread else 0
        return coarse((stakes - self._slope * found.finals) / (1 + self._slope))

    def room(self, rollouts: int) -> int:
        """How many more worlds so many rollouts in all allow."""
        return (rollouts - self._spent) // self._a_world

    @property
    def _a_world(self) -> int:
        return len(self.options) * (_DEARER_AT_STAKE if self._chance else 1)

    def keep(self, places: Sequence[int]) -> None:
        self.options = [self.options[place] for place in places]
        self.leads, self.merits = self.leads[places], self.merits[places]


def mean_and_error(values: Values) -> tuple[float, float]:
    mean = float(values.sum()) / len(values)
    spread = max(float((values * values).sum()) / len(values) - mean * mean, 0)
    return mean, math.sqrt(spread / (len(values) - 1))


def race(
    position: Position, chance: Chance | None, seed: int, liking: Liking = lambda _: 0
) -> Option:
    """The best option."""
    effort = position.EFFORT
    heats = Heats(position, _field(position, chance, seed, liking), chance, seed)
    doubt, worlds = effort.doubt, effort.worlds * (2 if chance else 1)
    while len(heats.options) > 1 and worlds >= effort.worlds:
        heats.run(worlds)
        costs = [cost for cost, _ in _behind(heats, 0, doubt, liking)]
        leader = costs.index(min(costs))
        chasing = [
            place
            for place, (cost, error) in enumerate(_behind(heats, leader, doubt, liking))
            if _BEHIND * error - cost > _IMMATERIAL * doubt and place != leader
        ]
        heats.keep([leader, *chasing])
        worlds = min(heats.worlds, heats.room(effort.rollouts))
    return heats.options[0]


def _field(position: Position, chance: Chance | None, seed: int, liking: Liking) -> list[Option]:
    effort, duty = position.EFFORT, position.duty
    if duty and not (chance and _is_hopeless(position, duty, chance, seed)):
        return [duty]
    worth = {
        option: option.glance + liking(option) for option in position.options if not option.for_show
    }
    ranked = sorted(worth, key=lambda option: -worth[option])
    least = -math.inf if chance else worth[ranked[0]] - effort.margin
    close = [option for option in ranked[: effort.options] if worth[option] >= least]
    more = [option for option in ranked if option.promising]
    return list(dict.fromkeys([*close, *more, *(position.extremes() if chance else ())]))


def _is_hopeless(position: Position, option: Option, chance: Chance, seed: int) -> bool:
    scores = position.play_on([option], position.EFFORT.worlds, seed, True).scores
    return float(chance(scores).mean()) < _HOPELESS


def _behind(heats: Heats, leader: int, doubt: float, liking: Liking) -> list[tuple[float, float]]:
    """How far each option is behind one, and the error of that.

    The samples and the network's glance each count as far as they are sure.
    """
    found, first = [], heats.options[leader]
    stakes = heats.merits - heats.leads
    for place, option in enumerate(heats.options):
        sampled, error = mean_and_error(heats.merits[leader] - heats.merits[place])
        unforeseen = _UNFORESEEN * mean_and_error(stakes[leader] - stakes[place])[1]
        unsure = doubt * doubt + unforeseen * unforeseen * heats.worlds
        trust = unsure / (unsure + error * error)
        cost = trust * sampled + (1 - trust) * (first.glance - option.glance)
        found.append((cost + liking(first) - liking(option), error * math.sqrt(trust)))
    return found

"""Plays the options on over the same worlds, heat after heat, and drops the losers early."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from cardak.bots.search.position import Chance, Option, Position, Values
from cardak.engine import chance as luck

#: What a leaning adds to an option.
Liking = Callable[[Option], float]

# An option is dropped when it is so many standard errors behind,
_BEHIND = 1.5
# or when so small a share of the network's own error is at stake.
_IMMATERIAL = 0.08
# The network knows nothing of the standings, and a deal played to its end takes longer.
_DOUBT_AT_STAKE, _DEARER_AT_STAKE = 3, 2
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

    @property
    def worlds(self) -> int:
        return int(self.leads.shape[1])

    def run(self, worlds: int) -> None:
        seed = luck.number(str(self._seed), self.worlds)
        leads, scores = self._position.play_on(self.options, worlds, seed, bool(self._chance))
        stakes = self._chance(scores) * self._position.EFFORT.stake if self._chance else 0
        self.leads = np.hstack([self.leads, leads])
        self.merits = np.hstack([self.merits, leads + np.rint(stakes * 1024) / 1024])
        self._spent += worlds * self._a_world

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
    doubt, worlds = effort.doubt * (_DOUBT_AT_STAKE if chance else 1), effort.worlds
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
    worth = {option: option.glance + liking(option) for option in position.options}
    ranked = sorted(worth, key=lambda option: -worth[option])
    least = worth[ranked[0]] - effort.margin * (_DOUBT_AT_STAKE if chance else 1)
    close = [option for option in ranked[: effort.options] if worth[option] >= least]
    return close + [option for option in ranked if option.promising and option not in close]


def _is_hopeless(position: Position, option: Option, chance: Chance, seed: int) -> bool:
    scores = position.play_on([option], position.EFFORT.worlds, seed, True).scores
    return float(chance(scores).mean()) < _HOPELESS


def _behind(heats: Heats, leader: int, doubt: float, liking: Liking) -> list[tuple[float, float]]:
    """How far each option is behind one, and the error of that.

    The samples and the network's glance each count as far as they are sure.
    """
    found, first = [], heats.options[leader]
    for option, merits in zip(heats.options, heats.merits, strict=True):
        sampled, error = mean_and_error(heats.merits[leader] - merits)
        trust = doubt * doubt / (doubt * doubt + error * error)
        cost = trust * sampled + (1 - trust) * (first.glance - option.glance)
        found.append((cost + liking(first) - liking(option), error * math.sqrt(trust)))
    return found

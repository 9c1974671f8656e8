"""The statistics of an arena: means, paired leads and confidence intervals."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations
from statistics import NormalDist, fmean, stdev

from cardak.session.arena import Arena, Sample

_DIGITS = 4
# Student's t for 1 to 4 degrees of freedom, where its series is too coarse.
_FIRST_T = (12.7062, 4.3027, 3.1824, 2.7764)


@dataclass(frozen=True, slots=True)
class Score:
    name: str
    mean: float
    ci95: float | None
    move_ms_p99: float


@dataclass(frozen=True, slots=True)
class Lead:
    """A paired difference. It is positive if `of` did better than `over`, in any game."""

    of: str
    over: str
    mean: float
    ci95: float | None
    beats: bool


@dataclass(frozen=True, slots=True)
class Report:
    game: str
    seed: int
    deals: int
    players: list[Score]
    leads: list[Lead]
    stats: dict[str, float]
    rules: dict[str, object]


def report(arena: Arena, samples: Sequence[Sample]) -> Report:
    players = [_score(name, player, samples) for player, name in enumerate(arena.bots)]
    names = dict.fromkeys(arena.bots)
    leads = [_lead(arena, of, over, samples) for of, over in permutations(names, 2)]
    deals = len(samples) * len(arena.bots)
    return Report(arena.game, arena.seed, deals, players, leads, _stats(samples), dict(arena.rules))


def interval(values: Sequence[float]) -> tuple[float, float | None]:
    """The mean and the half-width of its 95% interval, which one value alone does not have.

    >>> interval([1, 2, 3]), interval([5])
    ((2.0, 2.4842), (5.0, None))
    """
    mean, count = round(fmean(values), _DIGITS), len(values)
    if count < 2:
        return mean, None
    return mean, round(student_t(count - 1) * stdev(values) / math.sqrt(count), _DIGITS)


def student_t(freedom: int) -> float:
    """The 97.5th percentile of Student's t, by the Cornish-Fisher series."""
    if freedom <= len(_FIRST_T):
        return _FIRST_T[freedom - 1]
    z = NormalDist().inv_cdf(0.975)
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return math.fsum(term / freedom**power for power, term in enumerate(terms))


def _score(name: str, player: int, samples: Sequence[Sample]) -> Score:
    times = sorted(ms for sample in samples for ms in sample.move_ms[player])
    p99 = times[math.ceil(len(times) * 0.99) - 1] if times else 0.0
    return Score(name, *interval([sample.scores[player] for sample in samples]), round(p99, 2))


def _lead(arena: Arena, of: str, over: str, samples: Sequence[Sample]) -> Lead:
    def merit(name: str, sample: Sample) -> float:
        score = fmean(s for bot, s in zip(arena.bots, sample.scores, strict=True) if bot == name)
        return -score if arena.lowest_wins else score

    mean, ci95 = interval([merit(of, sample) - merit(over, sample) for sample in samples])
    return Lead(of, over, mean, ci95, ci95 is not None and mean > ci95)


def _stats(samples: Sequence[Sample]) -> dict[str, float]:
    values: dict[str, list[float]] = defaultdict(list)
    for sample in samples:
        for rates in sample.rates:
            for name, rate in rates.items():
                values[name].append(rate)
    return {name: round(fmean(rates), _DIGITS) for name, rates in values.items()}

"""The interface that a game implements for the Master's search.

Every value is a *lead*: the points by which the seat ends the deal ahead. More is better.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cardak.bots.grades import MistakeKind
from cardak.bots.hint import Reason
from cardak.bots.levels import Leaning
from cardak.bots.outlook import Z95, Outlook
from cardak.engine.core import Standings

Moves = tuple[str, ...]
Values = NDArray[np.float64]
#: From the seats' scores in the last axis, the seat's chance of winning the game.
WinChance = Callable[[Values], Values]

_RIVALS = 5


class Candidate(NamedTuple):
    """Moves up to a draw or the end of the turn, and the network's value for them."""

    moves: Moves
    prior_value: float
    #: It is searched even if it looks poor.
    always_search: bool = False
    #: It is never chosen, and is listed so that a hint can say what it costs.
    hint_only: bool = False


class RolloutResults(NamedTuple):
    """Results by candidate and world. The last two hold only for deals played to the end."""

    #: What the seat expected a turn or two on, which has much less luck in it than the end has.
    leads: Values
    finals: Values
    #: Also by seat.
    scores: Values


class SearchBudget(NamedTuple):
    """A game's search limits. They count rollouts, so any machine finds the same move."""

    #: The candidates searched: at most so many, and so many points behind by prior value.
    candidates: int
    margin: float
    #: The worlds of the first round, and the most rollouts in all.
    worlds: int
    rollouts: int
    #: The network's usual error in the difference between two candidates.
    prior_error: float
    #: What first place is worth, in points, when a deal may decide the game.
    win_value: float
    #: The least cost of an inaccuracy, a mistake and a blunder.
    grades: tuple[float, float, float]


class SearchRoot(ABC):
    """The root of a search: one seat's decision. `seed` fixes what is sampled up front."""

    #: A game's limits, which one decision may replace with its own.
    BUDGET: SearchBudget
    #: The deals that are played to their end for an outlook.
    OUTLOOK_WORLDS: ClassVar[int] = 300

    @abstractmethod
    def __init__(self, view: Any, seed: int) -> None: ...

    @cached_property
    def candidates(self) -> list[Candidate]:
        """The sensible candidates, the highest prior value first."""
        return sorted(self._candidates(), key=lambda candidate: -candidate.prior_value)

    @property
    def options(self) -> list[Candidate]:
        """Every candidate that a ranking may list, the highest prior value first."""
        return self.candidates

    def rivals(self, best: Candidate, others: Sequence[Moves]) -> list[Moves]:
        """Lists what a hint may set the best moves beside: its alternatives, then the next best."""
        listed = (one.moves for one in self.candidates if one != best)
        return list(dict.fromkeys([*others, *listed]))[:_RIVALS]

    def way_back(self) -> tuple[Any, Moves] | None:
        """Where the turn cannot be ended, gives the view after a take-back, and that move."""
        return None

    @property
    def forced_move(self) -> Candidate | None:
        """A candidate that is played without a search, such as a finish."""
        return None

    @property
    def has_one_move(self) -> bool:
        """Whether the rules leave only one move."""
        return False

    def risk_extremes(self) -> list[Candidate]:
        """Lists the boldest and safest candidates, searched when the game is at stake."""
        return []

    def leaning_bonus(self, leaning: Leaning | None, candidate: Candidate) -> float:
        """Gives the points that a leaning adds to a candidate's value."""
        return 0

    @abstractmethod
    def _candidates(self) -> list[Candidate]: ...

    @abstractmethod
    def candidate(self, moves: Moves) -> Candidate:
        """Gives the candidate for these legal moves, or a listed one with the same result."""

    @abstractmethod
    def rollout(
        self, candidates: Sequence[Candidate], worlds: int, seed: int, to_end: bool
    ) -> RolloutResults:
        """Samples so many worlds (determinizations), and rolls out each candidate in all."""

    @abstractmethod
    def outlooks(self, candidates: Sequence[Candidate], worlds: int, seed: int) -> list[Outlook]:
        """Plays each candidate to the deal's end in the same worlds, and says how it ends."""

    @abstractmethod
    def win_chance(self, standings: Standings) -> WinChance | None:
        """Maps final scores to the chance of winning the game; None if only points count."""

    @abstractmethod
    def classify_mistake(self, played: Candidate, best: Candidate) -> MistakeKind: ...

    @classmethod
    @abstractmethod
    def expected_lead(cls, view: Any) -> float:
        """Gives the network's expected lead for any view, or the real lead at the end."""

    @staticmethod
    def turn_start(view: Any) -> tuple[Any, Moves]:
        """Gives the view in which the present decision began, and its moves so far."""
        return view, ()

    @classmethod
    def next_move(cls, view: Any, plan: Callable[[Any], Moves]) -> str:
        """Gives the next move of what was planned from the turn's start, or else plans anew."""
        start, made = cls.turn_start(view)
        planned = plan(start)
        return planned[len(made)] if planned[: len(made)] == made else plan(view)[0]


P = TypeVar("P", bound=SearchRoot)


@dataclass(frozen=True)
class Master(Generic[P]):
    """What a game supplies to have a Master."""

    position: type[P]
    #: Gives the reason for the best candidate, beside the next best moves.
    explain: Callable[[P, Candidate, Sequence[Moves]], Reason]
    #: Yields what the best moves do that the played ones do not, the weightiest first. It is given
    #: the view, then both of them, and then both their outlooks.
    differences: Callable[[Any, Moves, Moves, tuple[Outlook, Outlook]], Iterator[Reason]]


def results_of(found: NDArray[np.float32], seat: int, *, penalties: bool) -> RolloutResults:
    """Builds the results from kernel rows, each a lead and then every seat's score."""
    scores = quantize(found[..., 1:])
    finals = quantize(lead_of(scores, seat)) if penalties else scores[..., seat]
    return RolloutResults(quantize(found[..., 0]), finals, scores)


def sampled_outlook(
    events: Mapping[str, ArrayLike], scores: ArrayLike, winners: Sequence[ArrayLike] = ()
) -> Outlook:
    """Averages what happened in each world. `winners` says by seat in which worlds it won."""

    def mean(values: ArrayLike) -> float:
        return round(float(np.mean(quantize(values))), 4)

    odds = {name: mean(values) for name, values in events.items()}
    samples = int(np.size(scores))
    noise = round(Z95 * float(np.std(quantize(scores))) / samples**0.5, 4)
    return Outlook(odds, mean(scores), tuple(map(mean, winners)), samples, noise)


def quantize(values: ArrayLike) -> Values:
    """Rounds to steps of 1/1024, so that sums are exact in any order."""
    return np.rint(np.asarray(values, np.float64) * 1024) / 1024


def lead_of(penalties: ArrayLike, seat: int) -> Values:
    """Gives the others' mean penalty less the seat's own. Seats are the last axis.

    >>> float(lead_of([-101, 111, 202, 20], 1).round(1))
    -70.7
    """
    scores = np.asarray(penalties, np.float64)
    lead: Values = np.delete(scores, seat, axis=-1).mean(axis=-1) - scores[..., seat]
    return lead


def margin_of(totals: Values, seat: int) -> Values:
    """How far the seat is above the best of the others, where more is better."""
    margin: Values = totals[..., seat] - np.delete(totals, seat, axis=-1).max(axis=-1)
    return margin


def first_place(totals: Values, seat: int) -> Values:
    """1 where the seat has the most, alone or not, and otherwise 0."""
    return (margin_of(totals, seat) >= 0).astype(np.float64)


def last_deal_totals(standings: Standings) -> Values | None:
    """Gives the totals if this is the game's last deal and they are not all level."""
    if standings.deals_left != 0 or standings.totals is None or len(set(standings.totals)) == 1:
        return None
    return np.array(standings.totals, np.float64)

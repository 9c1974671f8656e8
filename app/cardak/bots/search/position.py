"""What the Master needs of a game: one decision, the ways to make it, and how each plays on.

Every value is a *lead*: the points by which the seat ends the deal ahead. More is better.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cardak.bots.hint import Reason
from cardak.bots.levels import Leaning
from cardak.bots.slips import Slip
from cardak.engine.core import Standings

Moves = tuple[str, ...]
Values = NDArray[np.float64]
#: From the seats' scores in the last axis, the seat's chance of winning the game.
Chance = Callable[[Values], Values]


class Option(NamedTuple):
    """Moves up to a draw or the end of the turn, and what the network makes of them."""

    moves: Moves
    glance: float
    #: It is searched even if it looks poor.
    promising: bool = False
    #: It is never chosen, and is listed so that a hint can say what it costs.
    for_show: bool = False


class Samples(NamedTuple):
    """By option and world. The last two hold only for deals that were played to their end."""

    #: What the seat expected a turn or two on, which has much less luck in it than the end has.
    leads: Values
    finals: Values
    #: Also by seat.
    scores: Values


class Effort(NamedTuple):
    """How a game is searched. It is counted in rollouts, so any machine finds the same move."""

    #: The options searched: at most so many, and so many points behind at a glance.
    options: int
    margin: float
    #: The worlds of the first heat, and the most rollouts in all.
    worlds: int
    rollouts: int
    #: The network's usual error in the difference between two options.
    doubt: float
    #: What first place is worth, in points, when a deal may decide the game.
    stake: float
    #: The least cost of an inaccuracy, a mistake and a blunder.
    grades: tuple[float, float, float]


class Position(ABC):
    """A seat that is to move. `seed` fixes whatever is sampled before any option is tried."""

    EFFORT: ClassVar[Effort]

    @abstractmethod
    def __init__(self, view: Any, seed: int) -> None: ...

    @cached_property
    def options(self) -> list[Option]:
        """The sensible options, the best at a glance first."""
        return sorted(self._options(), key=lambda option: -option.glance)

    @property
    def duty(self) -> Option | None:
        """An option that it would be foolish to pass up, whatever the sums say."""
        return None

    @property
    def is_forced(self) -> bool:
        """Whether the rules leave only one move."""
        return False

    def extremes(self) -> list[Option]:
        """Bold or timid options that lose points, and may be right when the game is at stake."""
        return []

    def liking(self, leaning: Leaning | None, option: Option) -> float:
        """The points that an option is worth more to a neighbour with this leaning."""
        return 0

    @abstractmethod
    def _options(self) -> list[Option]: ...

    @abstractmethod
    def option(self, moves: Moves) -> Option:
        """The option that these legal moves make. One that ends as a listed one does is that."""

    @abstractmethod
    def play_on(self, options: Sequence[Option], worlds: int, seed: int, to_end: bool) -> Samples:
        """Deals the unseen pieces out so many times, and plays each option on in all of them."""

    @abstractmethod
    def chance(self, standings: Standings) -> Chance | None:
        """None unless the standings make this deal a matter of more than its points."""

    @abstractmethod
    def slip(self, played: Option, best: Option) -> Slip: ...

    @classmethod
    @abstractmethod
    def expectation(cls, view: Any) -> float:
        """The lead to be expected at a glance, on turn or not, and at the end the lead itself."""

    @staticmethod
    def rewound(view: Any) -> tuple[Any, Moves]:
        """The view in which the present decision began, and its moves so far."""
        return view, ()


P = TypeVar("P", bound=Position)


@dataclass(frozen=True)
class Master(Generic[P]):
    """What a game supplies to have a Master."""

    position: type[P]
    #: Gives the reason for the best candidate, beside the next best moves.
    explain: Callable[[P, Option, Sequence[Moves]], Reason]
    #: The same beside the moves that were played, where a review needs another reason than a hint.
    contrast: Callable[[P, Option, Sequence[Moves]], Reason] | None = None
    #: What was wrong with a discard, by the reason for the better one.
    discard_slips: Mapping[str, Slip] = field(default_factory=dict)


def samples_of(found: NDArray[np.float32], seat: int, *, penalties: bool) -> Samples:
    """From rows of a lead and each seat's score."""
    scores = coarse(found[..., 1:])
    finals = coarse(lead_of(scores, seat)) if penalties else scores[..., seat]
    return Samples(coarse(found[..., 0]), finals, scores)


def coarse(values: ArrayLike) -> Values:
    """In steps so large that every sum of them is exact, in whatever order it is added."""
    return np.rint(np.asarray(values, np.float64) * 1024) / 1024


def lead_of(penalties: ArrayLike, seat: int) -> Values:
    """From the seats' penalties in the last axis.

    >>> float(lead_of([-101, 111, 202, 20], 1).round(1))
    -70.7
    """
    written = np.asarray(penalties, np.float64)
    lead: Values = np.delete(written, seat, axis=-1).mean(axis=-1) - written[..., seat]
    return lead


def ahead(totals: Values, seat: int) -> Values:
    """How far the seat is above the best of the others, where more is better."""
    margin: Values = totals[..., seat] - np.delete(totals, seat, axis=-1).max(axis=-1)
    return margin


def first_place(totals: Values, seat: int) -> Values:
    """1 where the seat has the most, alone or not, and otherwise 0."""
    return (ahead(totals, seat) >= 0).astype(np.float64)


def last_deal_totals(standings: Standings) -> Values | None:
    """The totals before a game's last deal. With level ones, points are the way to first place."""
    if standings.deals_left != 0 or standings.totals is None or len(set(standings.totals)) == 1:
        return None
    return np.array(standings.totals, np.float64)

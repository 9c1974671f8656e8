"""The one interface that every game offers.

Seats are numbered within a deal: seat 0 moves first. A *seating* says which player of the match
sits in each seat.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, Self

Shuffle = tuple[str, ...]
Seating = tuple[int, ...]

VOID_DEALS_IN_A_ROW = 4


@dataclass(frozen=True, slots=True)
class Result:
    """What each seat writes. A void deal holds zeros."""

    scores: tuple[int, ...]
    void: bool = False


@dataclass(frozen=True, slots=True)
class Standings:
    """The match around a deal: totals by seat, and the deals to come after this one."""

    totals: tuple[int, ...] | None = None
    deals_left: int | None = None


class View(Protocol):
    """All that one seat may know. Each game adds its own fields."""

    @property
    def seat(self) -> int: ...


class Deal(Protocol):
    """An immutable state of one deal."""

    @property
    def to_move(self) -> tuple[int, ...]:
        """The seats that may move now: several if they move at once, none at the end."""

    @property
    def moves(self) -> tuple[tuple[int, str], ...]:
        """Every move so far with its seat, in standard notation."""

    @property
    def result(self) -> Result | None: ...

    def view(self, seat: int) -> View: ...

    def play(self, seat: int, move: str) -> Self:
        """The next state. Raises `UnreadableError` or `IllegalMoveError`."""


class Game(Protocol):
    """What a session needs to run any game. `rules` is the game's own frozen options record."""

    name: str
    seat_counts: tuple[int, ...]
    lowest_wins: bool
    shuffles_a_deal: int
    pieces: Shuffle

    def rules(self, options: Mapping[str, object]) -> Any:
        """The default rules with these options changed."""

    def deal(
        self, rules: Any, seats: int, shuffles: Sequence[Shuffle], earlier: Sequence[Deal] = ()
    ) -> Deal:
        """A new deal. `earlier` holds the match's finished deals, for what carries over."""

    def next_seating(self, rules: Any, played: Sequence[tuple[Seating, Result]]) -> Seating | None:
        """Who sits where after these deals, of which there is one at least; None at the end."""

    def deals_planned(self, rules: Any) -> int | None:
        """How many deals count in a match, if that is known beforehand."""

    def rates(self, deal: Any) -> Mapping[str, float]:
        """The game's own figures for one finished deal, which the arena averages."""

    def figures(self, deal: Any, seat: int) -> Mapping[str, int]:
        """What one seat did in one finished deal, which the statistics add up."""


def counting(results: Sequence[Result]) -> list[bool]:
    """Whether each deal counts. A void one is dealt again, but the fourth in a row counts.

    >>> counting([Result((0, 0), void=True)] * 5)
    [False, False, False, True, False]
    """
    counts, voids = [], 0
    for result in results:
        voids = (voids + 1) % VOID_DEALS_IN_A_ROW if result.void else 0
        counts.append(voids == 0)
    return counts


def seating_from(first: int, players: int) -> Seating:
    """The players in turn order, from the one who moves first.

    >>> seating_from(2, 4)
    (2, 3, 0, 1)
    """
    return tuple((first + seat) % players for seat in range(players))

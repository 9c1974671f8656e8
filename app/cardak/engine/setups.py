"""A position as the pieces that one seat can see, and what a game supplies to read it.

The engine and the bots know a position by its moves. A game's `editor` module therefore works out
moves that lead to the pieces as they lie: a small retrograde analysis.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Any, NamedTuple, Protocol

import msgspec

from cardak.engine.cards import Card
from cardak.engine.core import Deal, Snapshot
from cardak.engine.errors import CardakError
from cardak.engine.questions import MoveQuestion
from cardak.engine.tiles import Tile

#: Stands between two melds, and is no piece.
GAP = ""
#: A piece that lies face down.
FACE_DOWN = "?"
#: The level that a position's question names.
LEVEL = "master"


class ZoneKind(StrEnum):
    HAND = auto()
    INDICATOR = auto()
    #: It may be in a second zone too, since it sets the limit wherever it has gone.
    UPCARD = auto()
    STOCK = auto()
    PILE = auto()
    DISCARDS = auto()
    TAKEN = auto()
    MELDS = auto()
    TOP = auto()
    MIDDLE = auto()
    BOTTOM = auto()


class Area(NamedTuple):
    """A part of the table. Its owner sits so many seats `after` the one to move."""

    kind: ZoneKind
    after: int = 0


HAND, STOCK, INDICATOR = Area(ZoneKind.HAND), Area(ZoneKind.STOCK), Area(ZoneKind.INDICATOR)
Names = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Setup:
    """Pieces on a table, which need not make a position. `options` are the house rules."""

    seats: int
    options: Mapping[str, Any] = field(default_factory=dict)
    pieces: Mapping[Area, Names] = field(default_factory=dict)
    #: Whether the seat has drawn, where the size of its hand does not tell.
    drawn: bool = True
    #: The sizes that hidden hands must have, by an area of their owners. Others are guessed.
    sizes: Mapping[Area, int] = field(default_factory=dict)

    def __getitem__(self, area: Area) -> Names:
        return tuple(name for name in self.pieces.get(area, ()) if name != GAP)

    def holding(self, area: Area, names: Iterable[str]) -> "Setup":
        return replace(self, pieces={**self.pieces, area: tuple(names)})

    def check_size(self, area: Area, least: int, most: int) -> None:
        size = len(self[area])
        if size < least:
            raise SetupError(Fault.TOO_FEW, area, count=least - size)
        if size > most:
            raise SetupError(Fault.TOO_MANY, area, count=size - most)


class Fault(StrEnum):
    TOO_FEW = auto()
    TOO_MANY = auto()
    #: A board of boxes is between two of its sizes.
    BOARD_SIZE = auto()
    COPIES = auto()
    MISPLACED = auto()
    NOT_MELDS = auto()
    LOW_OPENING = auto()
    FEW_PAIRS = auto()
    STOCK_OUT = auto()
    UNREACHABLE = auto()


class SetupError(CardakError):
    """Pieces that make no position. `facts` holds what a sentence about it needs."""

    def __init__(self, fault: Fault, area: Area | None = None, **facts: Any) -> None:
        super().__init__(f"{fault}: {area}, {facts}")
        self.fault, self.area, self.facts = fault, area, facts


class Transfer(NamedTuple):
    """The pieces of one move, meld by meld, and where they go: to an area, or onto its `meld`."""

    groups: Sequence[Names]
    source: Area
    goal: Area | None
    meld: int | None = None


class Solution(NamedTuple):
    """What can be worked out exactly from the hand alone."""

    code: str
    facts: Mapping[str, int]
    transfers: Sequence[Transfer]


class Editor(Protocol):
    """What a game's `editor` module holds. The views are the game's own."""

    #: The `ask` of its `MoveQuestion`, and the code of its `Solution`.
    ASK: str
    SOLVES: str
    #: The seats of an empty board.
    USUAL_SEATS: int
    #: The pieces to choose from, in rows.
    PALETTE: tuple[Names, ...]

    def lines(self, seats: int) -> list[dict[Area, int]]:
        """The areas of the table, line by line, each with its share of the line."""

    def piece(self, setup: Setup, name: str) -> Tile | Card:
        """Reads a piece. Raises `UnreadableError`."""

    def asks_drawn(self, setup: Setup) -> bool:
        """Whether the pieces leave it open if the seat has drawn."""

    def setup_of(self, view: Any, options: Mapping[str, Any]) -> Setup: ...

    def hidden(self, view: Any) -> Mapping[Area, int]:
        """The size of the stock, and of each hidden hand by an area of its owner."""

    def question_of(self, view: Any, options: Mapping[str, Any]) -> MoveQuestion: ...

    def guesses(self, setup: Setup, earlier: Any) -> Iterator[MoveQuestion | SetupError]:
        """Yields questions that may have these pieces, and what to say if none of them has.

        `earlier` is the view that was edited, or None. Raises `SetupError` for a plain fault.
        """

    def transfers(self, view: Any, moves: Sequence[str]) -> list[Transfer]: ...

    def solve(self, setup: Setup) -> Solution | None:
        """Solves the hand, if it is of a size for that. It may load NumPy."""

    def deal(self, view: Any, seed: str) -> tuple[Deal, int]:
        """A whole deal in which the unseen pieces lie at random, and this view's seat in it."""


def with_gaps(groups: Iterable[Iterable[object]]) -> Names:
    """Names the pieces of several melds in one row.

    >>> with_gaps(["ab", "", "c"])
    ('a', 'b', '', 'c')
    """
    named = (tuple(map(str, group)) for group in groups)
    return tuple(name for group in named if group for name in (GAP, *group))[1:]


def move_fields(seat: int, seen: Snapshot, options: Mapping[str, Any]) -> dict[str, Any]:
    """What the move questions of all games with a history have in common."""
    terms = {"rules": dict(options), "level": LEVEL}
    return {**terms, "seat": seat, "hand": seen.hand, "history": list(seen.moves)}


def same_history(question: Any, hand: Names) -> Iterator[MoveQuestion]:
    """Yields a question again with another hand: as it is, a draw later, and a draw earlier."""
    history, draw = question.history, f"{question.seat} draw"
    for moves in (history, [*history, draw], *[history[:-1]] * (history[-1:] == [draw])):
        yield msgspec.structs.replace(question, hand=" ".join(hand), history=moves)


def dealt_out(
    held: Sequence[tuple[Any, ...]], sizes: Sequence[int], spare: Iterable[Any]
) -> tuple[list[tuple[Any, ...]], tuple[Any, ...]]:
    """Fills each hand up to its size, and gives the hands and the pieces that are left."""
    rest = iter(spare)
    hands = [
        (*hand, *(next(rest) for _ in range(size - len(hand))))
        for hand, size in zip(held, sizes, strict=True)
    ]
    return hands, tuple(rest)

"""The data types of a rule book. Tests check that data against the engine.

A picture is written in the game's notation, word by word. `/` starts a row, `|` leaves a gap, `?`
is a piece face down, `_` is an empty place, and the `SIGNS` stand between pieces.
"""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from enum import Enum
from typing import Any, NamedTuple, Protocol

from cardak.storage.settings import Settings
from cardak.ui.art.faces import Face

GAP, HIDDEN, EMPTY = "|", "?", "_"
SIGNS = ("+", "→", ">", "<")


def rows_of(picture: str) -> list[list[str]]:
    return [row.split() for row in picture.split("/")] if picture else []


@dataclass(frozen=True, slots=True)
class Sample:
    """A picture that makes a claim, such as "these tiles are a run"."""

    claim: Enum
    picture: str
    #: `{figure}` in it stands for the figure. One with a plural form is made from the figure.
    caption: str | Callable[[int], str] = ""
    #: Whether the claim is shown to hold, by a tick, or to fail, by a cross. None has no sign.
    holds: bool | None = None
    _: KW_ONLY
    figure: int | None = None
    title: str = ""
    #: The words beside each row.
    labels: Sequence[str] = ()
    #: The house rules under which the picture is untrue: each a key, or a key with one value.
    unless: Sequence[str | tuple[str, object]] = ()

    @property
    def words(self) -> str:
        if callable(self.caption):
            return self.caption(self.figure or 0)
        return self.caption.format(figure=self.figure)


class Grid(NamedTuple):
    title: str
    columns: Sequence[str]
    rows: Sequence[str]
    cells: Sequence[Sequence[str]]


@dataclass(frozen=True, slots=True)
class Topic:
    title: str
    text: str
    samples: Sequence[Sample] = ()
    _: KW_ONLY
    #: A list that follows the text.
    points: Sequence[str] = ()
    #: The keys of the house rules that change what the text says.
    rules: Sequence[str] = ()
    grids: Sequence[Grid] = ()


class ScoreLine(NamedTuple):
    """One player in a worked score. `working` is the sum that comes to `result`."""

    name: str
    note: str
    working: str
    result: int
    picture: str = ""
    labels: Sequence[str] = ()


class WorkedScore(NamedTuple):
    """A worked score. `by` has the engine work out the same ending under any rules."""

    title: str
    text: str
    entries: Sequence[ScoreLine]
    by: Callable[[Any], Sequence[int]]
    #: Further figures that the example shows. `by` gives them after the players' results.
    also: Sequence[int] = ()

    def holds_under(self, rules: Any) -> bool:
        return list(self.by(rules)) == [*(entry.result for entry in self.entries), *self.also]


class HouseRule(NamedTuple):
    """A house rule that is in force at the table."""

    title: str
    text: str


Block = Topic | WorkedScore | HouseRule


class Chapter(NamedTuple):
    key: str
    title: str
    blocks: Sequence[Block]


class Shown(NamedTuple):
    face: Face
    name: str


#: Turns a word of a picture into its piece.
Pieces = Callable[[str], Shown]


class Help(Protocol):
    """What a game's `help` module holds."""

    def rules(self, table: Any) -> list[Chapter]:
        """`table` is the rules of the table that the book is opened at, or else the default."""

    def advice(self) -> list[Topic]: ...

    def mistakes(self) -> list[Topic]: ...

    def controls(self) -> list[Topic]: ...

    def pieces(self, settings: Settings) -> Pieces: ...

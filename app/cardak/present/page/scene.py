"""A table as a guest's page draws it: zones of pieces, name plates, buttons and sheets."""

from collections.abc import Callable, Collection, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from cardak.present.display import Bracket, Caption, FanData, PieceData, PileData
from cardak.present.drops import Grip, Place
from cardak.present.language import tr
from cardak.present.sort_undo import SortUndo

#: How a zone's pieces lie: in slots, in a line that wraps, stacked, or in rows of one of two kinds.
Look = Literal["rack", "fan", "pile", "melds", "boxes"]


@dataclass(frozen=True, slots=True)
class Action:
    """A button. Its `name` stays the same for as long as it means the same."""

    name: str
    label: str
    run: Callable[[], object] | None = None
    primary: bool = False
    enabled: bool = True
    #: The letter that presses it on a keyboard.
    key: str = ""
    #: Where it sends pieces, so that the page can show that before the answer comes.
    shifts: Sequence[tuple[Grip, Place]] = ()


@dataclass(frozen=True, slots=True)
class Row:
    """Pieces side by side, where None is a gap. `index` is the row of their `Place`."""

    pieces: Sequence[PieceData | None]
    index: int = 0
    brackets: Sequence[Bracket] = ()
    #: How many pieces a box holds.
    size: int = 0
    caption: Caption | None = None


@dataclass(frozen=True, slots=True)
class Zone:
    """A rack, hand, pile, lane or board. One with no `name` is only looked at."""

    look: Look
    label: str
    rows: Sequence[Row]
    name: str = ""
    #: The keys of the pieces that can be picked up.
    loose: Collection[Hashable] = ()
    lit: bool = False
    #: What a tap on it does while nothing is held.
    tap: Action | None = None
    #: Whether the player chooses the order of its pieces.
    arranges: bool = False
    #: Whether a tap on a second piece adds it to those that are held.
    gathers: bool = False
    portrait: str = ""
    badge: str = ""
    note: str = ""


@dataclass(frozen=True, slots=True)
class Plate:
    name: str
    portrait: str
    facts: Sequence[str] = ()
    on_turn: bool = False
    away: bool = False
    zones: Sequence[Zone] = ()


@dataclass(frozen=True, slots=True)
class Scene:
    """A deal from one seat. The first plate is the player's own, and the others follow in turn."""

    plates: Sequence[Plate]
    hand: Zone
    actions: Sequence[Action]
    #: The actions that are in the menu.
    more: Sequence[Action] = ()
    facts: Sequence[str] = ()
    cloth: Sequence[Zone] = ()
    piles: Sequence[Zone] = ()


@dataclass(frozen=True, slots=True)
class Line:
    """One entry of a sheet: a player, a choice or a paragraph."""

    title: str = ""
    text: str = ""
    portrait: str = ""
    zones: Sequence[Zone] = ()
    score: str = ""
    total: str = ""
    lit: bool = False
    action: Action | None = None


@dataclass(frozen=True, slots=True)
class Sheet:
    """A question, a result or something to look up. Any of its actions closes it."""

    title: str
    text: str = ""
    lines: Sequence[Line] = ()
    actions: Sequence[Action] = ()
    #: Tables of text, each with its headings in the first row and the first column.
    grids: Sequence[Sequence[Sequence[str]]] = ()
    #: A last remark in small letters.
    footnote: str = ""


def pile_zone(pile: PileData, name: str = "", **more: Any) -> Zone:
    return Zone("pile", pile.caption, [Row(pile.pieces)], name, lit=pile.lit, **more)


def fan_zone(fan: FanData, label: str = "", name: str = "", **more: Any) -> Zone:
    return Zone("fan", label, [Row(fan.pieces, 0, fan.brackets)], name, **more)


def strip_zone(pieces: Sequence[Any], label: str = "") -> Zone:
    """Tiles or cards that are only shown, in groups that None parts."""
    groups: list[list[PieceData]] = [[]]
    for key, piece in enumerate(pieces):
        if piece is None:
            groups.append([])
        else:
            groups[-1].append(PieceData(key, piece))
    return Zone("melds", label, [Row(group) for group in groups if group])


def undo_sort(run: Callable[[], object], sorts: SortUndo[Any]) -> Action:
    return Action("unsort", tr("Undo the sort"), run, enabled=sorts.before is not None, key="Z")


def keys_of(pieces: Sequence[PieceData | None]) -> tuple[Hashable, ...]:
    return tuple(piece.key for piece in pieces if piece)

"""The parts of a table as plain data: pieces, piles, name plates and the words beside them."""

from collections.abc import Hashable, Sequence
from enum import Flag, auto
from typing import Any, NamedTuple

from cardak.present.language import signed, tr, tr_n


class Mark(Flag):
    NONE = 0
    #: Part of the last move.
    FRESH = auto()
    #: Part of the Master's hint.
    HINTED = auto()
    #: No longer in play.
    SPENT = auto()
    #: It can be swapped for an okey on the table.
    SWAP = auto()


class PieceData(NamedTuple):
    """A tile or card to show. `key` follows it as it moves, and `piece` is None if it is hidden."""

    key: Hashable
    piece: Any = None
    mark: Mark = Mark.NONE
    #: Its back shows, although the player knows what it is.
    face_down: bool = False
    #: It is a tile that fits a meld on the table.
    dot: bool = False
    #: For an okey in a meld, the tile that it stands for.
    stands_for: Any = None


class PileData(NamedTuple):
    """A pile with its last piece on top. It is `lit` while the player can use it."""

    pieces: Sequence[PieceData]
    caption: str
    lit: bool = False


class PlateData(NamedTuple):
    """What a name plate says about its player."""

    facts: tuple[str, ...] = ()
    on_turn: bool = False
    dealer: bool = False
    #: Points that the deal has already cost the player, or saved them.
    extras: int = 0


class Lane(NamedTuple):
    """One player's part of the cloth. `melds` are rows of the model.

    `badge` tells what the player opened with, and `note` whether they have.
    """

    badge: str
    note: str
    melds: tuple[int, ...]


class RackData(NamedTuple):
    """An opponent's rack. Its `badge` is `urgent` when they are about to finish."""

    tiles: int
    badge: str = ""
    urgent: bool = False


class Bracket(NamedTuple):
    """A label beneath cards that lie side by side."""

    start: int
    length: int
    text: str
    #: Numbers the colour of its line, from 1. With 0 there are only the words.
    tint: int = 0


class FanData(NamedTuple):
    """A row of cards with its brackets. None is a gap."""

    pieces: Sequence[PieceData | None]
    brackets: Sequence[Bracket] = ()


class Caption(NamedTuple):
    """The words beside a box of cards. Those of an `empty` box are only its name."""

    name: str = ""
    note: str = ""
    warning: bool = False
    empty: bool = False
    #: What the box wins or loses at a showdown, once it has been compared.
    verdict: int | None = None
    #: Whether the board is confirmed and dead.
    dead: bool = False
    #: What stands for the name where that has too little room, such as "Flush".
    short_name: str = ""


def fresh_if(fresh: bool) -> Mark:
    return Mark.FRESH if fresh else Mark.NONE


def stock_pile(pieces: Sequence[PieceData], name: str, *, may_draw: bool) -> PileData:
    return PileData(pieces, tr("Draw") if may_draw else name, may_draw)


def total_text(total: int, ours: bool | None = None) -> str:
    texts = {None: tr("total {total}"), True: tr("us {total}"), False: tr("them {total}")}
    return texts[ours].format(total=signed(total))


def points_left_text(total: int, ours: bool | None = None) -> str:
    """As `total_text`, in a game that counts down."""
    if total <= 0:
        return tr("no points left") if total == 0 else total_text(total, ours)
    texts = {
        None: tr_n("%n point left", "%n points left", total),
        True: tr_n("we have %n left", "we have %n left", total),
        False: tr_n("they have %n left", "they have %n left", total),
    }
    return texts[ours]

"""The 106 Okey tiles, their notation, and the okey that an indicator picks."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

from cardak.engine.errors import CardakError, UnknownPieceError, quoted
from cardak.engine.notation import words

HIGHEST = 13
NUMBERS = range(1, HIGHEST + 1)
COPIES = 2
FALSE_JOKER = "F"

_LETTERS = "YBKR"
_FACE = re.compile(r"([YBKR])(1[0-3]|0?[1-9])")


class Colour(IntEnum):
    YELLOW = 0
    BLUE = 1
    BLACK = 2
    RED = 3


class Role(IntEnum):
    PLAIN = 0
    OKEY = 1
    FALSE = 2


class Tile(NamedTuple):
    """A tile as it plays in one deal.

    A false joker bears the okey's colour and number. An okey bears its own in a hand, and in a
    meld those of the tile that it stands for.
    """

    colour: Colour
    number: int
    role: Role = Role.PLAIN

    @property
    def is_okey(self) -> bool:
        return self.role is Role.OKEY

    @property
    def face(self) -> tuple[Colour, int]:
        return self.colour, self.number

    @property
    def in_meld(self) -> str:
        """The tile as a meld writes it: an okey has a star."""
        return f"*{self}" if self.is_okey else str(self)

    def __str__(self) -> str:
        return FALSE_JOKER if self.role is Role.FALSE else f"{_LETTERS[self.colour]}{self.number}"

    def __repr__(self) -> str:
        return str(self)


Hand = tuple[Tile, ...]

#: All 106 tiles by name.
PIECES = (
    *(f"{letter}{number}" for letter in _LETTERS for number in NUMBERS),
    FALSE_JOKER,
) * COPIES


class TileSet:
    """The 106 tiles under one indicator.

    >>> tiles = TileSet("K13")
    >>> tiles.okey, tiles.read("k1").is_okey, tiles.read("F").face == tiles.okey.face
    (K1, True, True)
    """

    __slots__ = ("indicator", "okey")

    def __init__(self, indicator: str) -> None:
        if indicator.strip().upper() == FALSE_JOKER:
            raise CardakError("a false joker cannot be the indicator")
        self.indicator = Tile(*_read_face(indicator))
        self.okey = Tile(self.indicator.colour, printed(self.indicator.number + 1), Role.OKEY)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, TileSet) and other.indicator == self.indicator

    def __hash__(self) -> int:
        return hash(self.indicator)

    def __repr__(self) -> str:
        return f"TileSet('{self.indicator}')"

    def plain(self, colour: Colour, number: int) -> Tile:
        """The tile that plays as this face without being wild."""
        is_false = (colour, number) == self.okey.face
        return Tile(colour, number, Role.FALSE if is_false else Role.PLAIN)

    def held(self, tile: Tile) -> Tile:
        """A tile of a meld as it is in a hand: an okey has its own face again."""
        return self.okey if tile.is_okey else tile

    def read(self, text: str) -> Tile:
        """One tile of a hand."""
        if text.strip().upper() == FALSE_JOKER:
            return self.plain(*self.okey.face)
        face = _read_face(text)
        return self.okey if face == self.okey.face else Tile(*face)

    def read_laid(self, text: str) -> Tile:
        """One tile of a meld, where `*K10` is an okey that stands for the black 10."""
        text = text.strip()
        if text.startswith("*"):
            return Tile(*self.read(text[1:]).face, Role.OKEY)
        return self.read(text)

    def read_hand(self, text: str) -> Hand:
        """Several tiles, sorted."""
        return tuple(sorted(self.read(word) for word in words(text)))

    def check_copies(self, tiles: Iterable[Tile]) -> None:
        """Raises unless all these tiles and the indicator can come from one set."""
        counts = Counter(map(self.held, (self.indicator, *tiles)))
        for tile, count in counts.items():
            if count > COPIES:
                note = " (the indicator is one)" if tile == self.indicator else ""
                name = f"the okey {tile}" if tile.is_okey else tile
                raise CardakError(f"a third copy of {name}: a set has only two{note}")


def deal_tiles(
    order: Sequence[str], seats: int, size: int
) -> tuple[TileSet, tuple[Hand, ...], Hand]:
    """The indicator's tile set, the hands and the stock of a shuffle.

    Each hand is dealt in one piece, the first with a tile more. The indicator is the next tile
    that is no false joker.
    """
    if sorted(order) != sorted(PIECES):
        raise CardakError(f"the shuffle is not the {len(PIECES)} tiles of a set")
    cuts = [0, *(1 + size * (seat + 1) for seat in range(seats))]
    rest = list(order[cuts[-1] :])
    indicator = next(name for name in rest if name != FALSE_JOKER)
    rest.remove(indicator)
    tiles = TileSet(indicator)
    hands = tuple(tuple(sorted(map(tiles.read, order[a:b]))) for a, b in pairwise(cuts))
    return tiles, hands, tuple(map(tiles.read, rest))


def printed(number: int) -> int:
    """The number on the tile that counts as this one in a run.

    >>> printed(13), printed(14)
    (13, 1)
    """
    return (number - 1) % HIGHEST + 1


def write_tiles(tiles: Iterable[Tile]) -> str:
    return " ".join(map(str, tiles))


def without(hand: Hand, tiles: Iterable[Tile]) -> Hand:
    """The hand less these tiles, which it must hold."""
    left = list(hand)
    for tile in tiles:
        left.remove(tile)
    return tuple(left)


def _read_face(text: str) -> tuple[Colour, int]:
    match = _FACE.fullmatch(text.strip().upper())
    if not match:
        raise UnknownPieceError(
            f"unknown tile {quoted(text)}: a tile is Y, B, K or R with 1 to 13, as in R11, or F",
            text,
        )
    return Colour(_LETTERS.index(match[1])), int(match[2])

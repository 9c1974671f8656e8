"""Runs, groups and pairs, and what each of them takes."""

from collections.abc import Iterable, Sequence
from enum import Enum
from typing import NamedTuple

from cardak.engine.errors import UnreadableError
from cardak.engine.notation import words
from cardak.engine.okey.pieces import COPIES, HIGHEST, Colour, Role, Tile, TileSet
from cardak.engine.okey.refusals import Reason, refusal

SHORTEST = 3


class Kind(Enum):
    RUN = "run"
    GROUP = "group"
    PAIR = "pair"


class Meld(NamedTuple):
    """A valid meld. Make one with `meld_of`, `read_meld` or `meld_as_arranged`."""

    kind: Kind
    tiles: tuple[Tile, ...]

    @property
    def total(self) -> int:
        return sum(tile.number for tile in self.tiles)

    @property
    def openings(self) -> list[tuple[Colour, int]]:
        """The faces that could be added now."""
        first, last = self.tiles[0], self.tiles[-1]
        if self.kind is Kind.RUN:
            ends = (first.number - 1, last.number + 1)
            return [(first.colour, number) for number in ends if 1 <= number <= HIGHEST]
        if self.kind is Kind.GROUP and len(self.tiles) < len(Colour):
            return [(colour, first.number) for colour in _missing_colours(self.tiles)]
        return []

    def ways_to_add(self, tile: Tile) -> list[Tile]:
        """How a tile from a hand could lie here: an okey may fit both ends of a run."""
        if not tile.is_okey:
            return [tile] if tile.face in self.openings else []
        ways = [Tile(*face, Role.OKEY) for face in self.openings]
        return ways if self.kind is Kind.RUN else ways[-1:]

    def okey_freed_by(self, tile: Tile) -> int | None:
        """The place of the okey that this tile could be swapped for."""
        if tile.is_okey:
            return None
        in_group = self.kind is Kind.GROUP and tile.colour in _missing_colours(self.tiles)
        for place, laid in enumerate(self.tiles):
            same_colour = in_group or laid.colour is tile.colour
            if laid.is_okey and laid.number == tile.number and same_colour:
                return place
        return None

    def added(self, tile: Tile) -> "Meld":
        if tile.face not in self.openings:
            raise refusal(Reason.DOES_NOT_FIT, tile=tile, meld=self)
        if self.kind is Kind.RUN:
            return Meld(self.kind, tuple(sorted((*self.tiles, tile))))
        return _group((*self.tiles, tile))

    def swapped(self, tile: Tile) -> "Meld":
        place = self.okey_freed_by(tile)
        if place is None:
            raise refusal(Reason.NO_SWAP, tile=tile, meld=self)
        tiles = (*self.tiles[:place], tile, *self.tiles[place + 1 :])
        return _group(tiles) if self.kind is Kind.GROUP else Meld(self.kind, tiles)

    def __str__(self) -> str:
        return " ".join(tile.in_meld for tile in self.tiles)

    def __repr__(self) -> str:
        return str(self)


def meld_of(tiles: Sequence[Tile]) -> Meld | None:
    """The meld that these tiles make, each okey bearing the face that it stands for."""
    okeys = sum(tile.is_okey for tile in tiles)
    colours = {tile.colour for tile in tiles}
    numbers = {tile.number for tile in tiles}
    if okeys > COPIES or okeys == len(tiles):
        return None
    if len(tiles) == 2 and len(colours) == len(numbers) == 1:
        return Meld(Kind.PAIR, tuple(tiles))
    if len(tiles) < SHORTEST:
        return None
    if len(numbers) == 1 and len(colours) == len(tiles):
        return Meld(Kind.GROUP, tuple(tiles))
    if len(colours) == 1 and len(numbers) == len(tiles) == max(numbers) - min(numbers) + 1:
        return Meld(Kind.RUN, tuple(sorted(tiles)))
    return None


def read_meld(text: str, tile_set: TileSet) -> Meld:
    """A meld from its notation.

    >>> read_meld("k11 *k10 k9", TileSet("Y1"))
    K9 *K10 K11
    """
    tiles = [tile_set.read_laid(word) for word in words(text)]
    if not tiles:
        raise UnreadableError("a meld has no tiles")
    meld = meld_of(tiles)
    if meld is None:
        raise refusal(Reason.NOT_A_MELD, tiles=" ".join(tile.in_meld for tile in tiles[:14]))
    return meld


def meld_as_arranged(tiles: Sequence[Tile]) -> Meld | None:
    """The meld that tiles from a hand make as they stand side by side on a rack.

    An okey stands for what its place calls for. If that can be read in two ways, the higher sum
    counts. If no reading in order fits, the tiles may still be a run out of order.

    >>> hand = TileSet("Y1").read
    >>> meld_as_arranged([hand("Y2"), hand("R5"), hand("R6")])
    *R4 R5 R6
    """
    real = [(place, tile) for place, tile in enumerate(tiles) if not tile.is_okey]
    if not real:
        return None
    at, first = real[0]

    def filled(faces: Iterable[tuple[Colour, int]]) -> Meld | None:
        laid = [Tile(*f, Role.OKEY) if t.is_okey else t for t, f in zip(tiles, faces, strict=True)]
        return meld_of(laid) if all(1 <= tile.number <= HIGHEST for tile in laid) else None

    places = range(len(tiles))
    if len(tiles) == 2:
        return filled([first.face] * 2)
    rising, falling = (
        filled((first.colour, first.number + step * (place - at)) for place in places)
        for step in (1, -1)
    )
    as_group = len(tiles) <= len(Colour) and meld_of(_group(tiles, first.number).tiles)
    readings = [meld for meld in (rising or falling, as_group) if meld]
    return max(readings, key=lambda meld: meld.total, default=None) or _any_run(tiles, first)


def _any_run(tiles: Sequence[Tile], first: Tile) -> Meld | None:
    """The highest run that holds exactly these tiles, in whatever order."""
    real = [tile for tile in tiles if not tile.is_okey]
    top = min(HIGHEST, min(tile.number for tile in real) + len(tiles) - 1)
    gaps = set(range(top - len(tiles) + 1, top + 1)) - {tile.number for tile in real}
    laid = real + [Tile(first.colour, number, Role.OKEY) for number in gaps if number >= 1]
    return meld_of(laid) if len(laid) == len(tiles) else None


def _missing_colours(tiles: Sequence[Tile]) -> list[Colour]:
    there = {tile.colour for tile in tiles if not tile.is_okey}
    return [colour for colour in Colour if colour not in there]


def _group(tiles: Sequence[Tile], number: int | None = None) -> Meld:
    """A group whose okeys, having no fixed colour, are written with colours that are missing."""
    missing = _missing_colours(tiles)
    number = number or tiles[0].number
    laid = (Tile(missing.pop(), number, Role.OKEY) if tile.is_okey else tile for tile in tiles)
    return Meld(Kind.GROUP, tuple(laid))

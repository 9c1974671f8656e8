"""Runs, groups and pairs of tiles, and the tiles that extend them."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum
from types import SimpleNamespace
from typing import NamedTuple, Protocol

from cardak.engine.tiles import COPIES, HIGHEST, Colour, Role, Tile, printed

SHORTEST = 3


class RunRules(Protocol):
    """The part of a game's rules that melds depend on."""

    @property
    def top(self) -> int:
        """The highest number in a run: 13, or 14 where a 1 may follow the 13."""


_UP_TO_13: RunRules = SimpleNamespace(top=HIGHEST)


class MeldKind(Enum):
    RUN = "run"
    GROUP = "group"
    PAIR = "pair"


class Extension(NamedTuple):
    """A face that can be added to a meld: above a run or in a group (1), or below (-1)."""

    face: tuple[Colour, int]
    step: int


class Meld(NamedTuple):
    """A valid meld. Make one with `meld_of` or `meld_as_arranged`.

    A run's tiles are in order, so a 1 that comes last is the one after the 13.
    """

    kind: MeldKind
    tiles: tuple[Tile, ...]

    @property
    def total(self) -> int:
        return total_of(self.kind, self.tiles)

    def extensions(self, rules: RunRules = _UP_TO_13) -> list[Extension]:
        first = self.tiles[0]
        if self.kind is MeldKind.RUN:
            ends = ((first.number - 1, -1), (first.number + len(self.tiles), 1))
            return [
                Extension((first.colour, printed(n)), s) for n, s in ends if 1 <= n <= rules.top
            ]
        if self.kind is MeldKind.GROUP and len(self.tiles) < len(Colour):
            return [Extension((colour, first.number), 1) for colour in _missing_colours(self.tiles)]
        return []

    def ways_to_add(self, tile: Tile, rules: RunRules = _UP_TO_13) -> list[Tile]:
        """How a tile from a hand could lie here: an okey may fit both ends of a run."""
        faces = dict.fromkeys(extension.face for extension in self.extensions(rules))
        if not tile.is_okey:
            return [tile] if tile.face in faces else []
        ways = [Tile(*face, Role.OKEY) for face in faces]
        return ways if self.kind is MeldKind.RUN else ways[-1:]

    def okey_for(self, tile: Tile) -> int | None:
        """The place of an okey that stands for this tile."""
        if tile.is_okey:
            return None
        in_group = self.kind is MeldKind.GROUP and tile.colour in _missing_colours(self.tiles)
        for place, laid in enumerate(self.tiles):
            same_colour = in_group or laid.colour is tile.colour
            if laid.is_okey and laid.number == tile.number and same_colour:
                return place
        return None

    def added(self, tile: Tile, extension: Extension) -> "Meld":
        if self.kind is MeldKind.GROUP:
            return _group((*self.tiles, tile))
        return Meld(self.kind, (*self.tiles, tile) if extension.step > 0 else (tile, *self.tiles))

    def replaced(self, place: int, tile: Tile) -> "Meld":
        tiles = (*self.tiles[:place], tile, *self.tiles[place + 1 :])
        return _group(tiles) if self.kind is MeldKind.GROUP else Meld(self.kind, tiles)

    def __str__(self) -> str:
        return " ".join(tile.in_meld for tile in self.tiles)

    def __repr__(self) -> str:
        return str(self)


def total_of(kind: MeldKind, tiles: Sequence[Tile]) -> int:
    size = len(tiles)
    return tiles[0].number * size + (size * (size - 1) // 2 if kind is MeldKind.RUN else 0)


def meld_of(tiles: Sequence[Tile], rules: RunRules = _UP_TO_13) -> Meld | None:
    """The meld that these tiles make, each okey bearing the face that it stands for."""
    okeys = sum(tile.is_okey for tile in tiles)
    colours = {tile.colour for tile in tiles}
    numbers = {tile.number for tile in tiles}
    if okeys > COPIES or okeys == len(tiles):
        return None
    if len(tiles) == 2 and len(colours) == len(numbers) == 1:
        return Meld(MeldKind.PAIR, tuple(tiles))
    if len(tiles) < SHORTEST:
        return None
    if len(numbers) == 1 and len(colours) == len(tiles):
        return Meld(MeldKind.GROUP, tuple(tiles))
    return _run(tiles, rules) if len(colours) == 1 else None


def meld_as_arranged(tiles: Sequence[Tile], rules: RunRules = _UP_TO_13) -> Meld | None:
    """The meld that tiles from a hand make as they stand side by side on a rack.

    An okey stands for what its place calls for. If that can be read in two ways, the higher sum
    counts. If no reading in order fits, the tiles may still be a run out of order.

    >>> from cardak.engine.tiles import TileSet
    >>> hand = TileSet("Y1").read
    >>> meld_as_arranged([hand("Y2"), hand("R5"), hand("R6")])
    *R4 R5 R6
    """
    real = [(place, tile) for place, tile in enumerate(tiles) if not tile.is_okey]
    if not real:
        return None
    at, first = real[0]

    def filled(number: int, step: int) -> Meld | None:
        numbers = (number + step * (place - at) for place in range(len(tiles)))
        laid = []
        for tile, counted in zip(tiles, numbers, strict=True):
            if tile.is_okey and not 1 <= counted <= rules.top:
                return None
            laid.append(Tile(first.colour, printed(counted), Role.OKEY) if tile.is_okey else tile)
        return meld_of(laid, rules)

    if len(tiles) == 2:
        return filled(first.number, 0)
    counts = range(first.number, rules.top + 1, HIGHEST)
    in_order = (filled(number, step) for step in (1, -1) for number in counts)
    as_group = len(tiles) <= len(Colour) and meld_of(_group(tiles, first.number).tiles)
    readings = [meld for meld in (next(filter(None, in_order), None), as_group) if meld]
    return max(readings, key=lambda meld: meld.total, default=None) or _any_run(tiles, rules)


def _run(tiles: Sequence[Tile], rules: RunRules) -> Meld | None:
    """Where a 1 could stand at either end, it is the high one if it was written last."""
    rising = sorted(tiles, key=lambda tile: tile.number)
    readings = [rising]
    if rising[0].number == 1:
        at = int(rising[1].number == 1)
        readings.insert(tiles[-1].number != 1, [*rising[:at], *rising[at + 1 :], rising[at]])
    for run in readings:
        numbers = range(run[0].number, run[0].number + len(run))
        if numbers[-1] <= rules.top and [t.number for t in run] == list(map(printed, numbers)):
            return Meld(MeldKind.RUN, tuple(run))
    return None


def _any_run(tiles: Sequence[Tile], rules: RunRules) -> Meld | None:
    """The highest run that holds exactly these tiles, in whatever order."""
    real = [tile for tile in tiles if not tile.is_okey]
    if any(tile.colour != real[0].colour for tile in real):
        return None
    for top in range(rules.top, len(tiles) - 1, -1):
        gaps = Counter(map(printed, range(top - len(tiles) + 1, top + 1)))
        gaps.subtract(tile.number for tile in real)
        okeys = [Tile(real[0].colour, number, Role.OKEY) for number in gaps.elements()]
        if len(real) + len(okeys) == len(tiles) and (run := meld_of(real + okeys, rules)):
            return run
    return None


def _missing_colours(tiles: Sequence[Tile]) -> list[Colour]:
    there = {tile.colour for tile in tiles if not tile.is_okey}
    return [colour for colour in Colour if colour not in there]


def _group(tiles: Sequence[Tile], number: int | None = None) -> Meld:
    """A group whose okeys, having no fixed colour, are written with colours that are missing."""
    missing = _missing_colours(tiles)
    number = number or tiles[0].number
    laid = (Tile(missing.pop(), number, Role.OKEY) if tile.is_okey else tile for tile in tiles)
    return Meld(MeldKind.GROUP, tuple(laid))

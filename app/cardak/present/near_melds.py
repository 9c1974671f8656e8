"""Which tiles belong together on a rack before they are a meld, for any tile game."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from cardak.engine.tiles import HIGHEST, Tile
from cardak.present.rack import Block, MeldReader, Rack, RackTile

#: How far apart two numbers of a run may be, with one tile missing.
_REACH = 2


class Fit(NamedTuple):
    """A place for a tile: at an index in a block. Greater `worth` is better."""

    worth: int
    block: Block
    index_in_block: int

    @property
    def melds(self) -> bool:
        return self.worth > 1


def outs(one: Tile, other: Tile, read_meld: MeldReader, unseen: Mapping[Tile, int]) -> int:
    """Counts the unseen tiles, okeys aside, that would make a meld of these two."""
    if one.is_okey or other.is_okey or one.face == other.face:
        return 0
    if _REACH < abs(one.number - other.number) < HIGHEST - _REACH:
        return 0
    return sum(
        copies
        for third, copies in unseen.items()
        if one.colour is other.colour is third.colour or one.number == other.number == third.number
        if not third.is_okey and read_meld((one, other, third))
    )


def near_melds(
    loose: Iterable[Tile], read_meld: MeldReader, unseen: Mapping[Tile, int]
) -> list[list[Tile]]:
    """Groups the tiles that lack only a third: those with the most outs first, then the highest.

    A tile that is left over joins a group at whose end it has a partner, as the 7 does in 4 5 7.
    """
    left = Counter(loose)
    chances = {two: outs(*two, read_meld, unseen) for two in combinations(sorted(left), 2)}
    twos = [two for two, chance in chances.items() if chance]
    twos.sort(key=lambda two: (-chances[two], -two[0].number - two[1].number))
    groups = []
    for low, high in twos:
        while left[low] and left[high]:
            groups.append([low, high] if _rising(low, high) else [high, low])
            left.subtract((low, high))
    for two in twos:
        for tile, partner in (two, two[::-1]):
            homes = (g for g in groups if partner in (g[0], g[-1]) and tile not in g)
            if left[tile] and (group := next(homes, None)):
                _join(group, tile, partner)
                left[tile] -= 1
    return groups


def fits(rack: Rack, held: RackTile, unseen: Mapping[Tile, int]) -> list[Fit]:
    """Lists where else on the rack a tile would be of use, the best place first.

    Completing a meld is worth 3, lengthening one 2, and standing by a partner 1.
    """
    found, tile, read = [], held.tile, rack.read_meld
    for block in [] if tile.is_okey else rack.without([held]).blocks():
        tiles = [other.tile for other in block.tiles]
        for index in range(len(tiles) + 1):
            row = (*tiles[:index], tile, *tiles[index:])
            if block.meld and len(tiles) > 2:
                worth = 2 * _in_order(row, read)
            elif any(_in_order(row[n : n + 3], read) for n in range(max(0, index - 2), index + 1)):
                worth = 3
            else:
                sides = (
                    row[n : n + 2] for n in range(max(0, index - 1), min(index + 1, len(tiles)))
                )
                worth = any(_rising(a, b) and outs(a, b, read, unseen) for a, b in sides)
            if worth:
                found.append(Fit(worth, block, index))
    # Of equal places, one at the end of a block parts no neighbours.
    return sorted(
        found, key=lambda fit: (-fit.worth, 0 < fit.index_in_block < len(fit.block.tiles))
    )


def put_in_place(rack: Rack, held: RackTile, unseen: Mapping[Tile, int]) -> Rack:
    """Returns the rack with this tile where it is of most use, if it is of any."""
    for _, block, index in fits(rack, held, unseen):
        tiles = [*block.tiles[:index], held, *block.tiles[index:]]
        if grown := rack.without([held]).with_block(block, tiles):
            return grown
    return rack


def _rising(one: Tile, other: Tile) -> bool:
    """Whether two partners are in the order of their run, in which a 1 may follow the 13."""
    step = other.number - one.number
    return 0 <= step <= _REACH or step < -_REACH


def _in_order(tiles: Sequence[Tile], read_meld: MeldReader) -> bool:
    """Whether these tiles are a group, or a run that reads upwards or downwards."""
    if len(tiles) < 3 or not (meld := read_meld(tuple(tiles))):
        return False
    laid, numbers = ([0 if t.is_okey else t.number for t in row] for row in (meld.tiles, tiles))
    return len(set(numbers) - {0}) == 1 or numbers in (laid, laid[::-1])


def _join(group: list[Tile], tile: Tile, partner: Tile) -> None:
    """Adds a tile beside its partner, and turns two of a number so that runs read upwards."""
    after = _rising(partner, tile)
    if group[0].number == group[-1].number and (group[-1] == partner) != after:
        group.reverse()
    group.insert(len(group) if group[-1] == partner else 0, tile)

"""The arrangement of tiles on the two rows of a rack, for any tile game."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import count, groupby
from typing import NamedTuple

from cardak.engine.errors import CardakError
from cardak.engine.tile_melds import Meld
from cardak.engine.tiles import Hand, Tile, TileSet

ROWS = 2
COLUMNS = 16
SLOTS = ROWS * COLUMNS

_FACE_DOWN = "~"
# Closing the one gap between two blocks is worse than sliding this many tiles along.
_COST_OF_JOINING = COLUMNS
_serials = count()

#: Gives the meld that tiles make as they stand side by side, if any. Each game has its own.
MeldReader = Callable[[tuple[Tile, ...]], Meld | None]


class RackTile(NamedTuple):
    """One tile on the rack. `serial` tells it from its twin."""

    tile: Tile
    serial: int
    face_down: bool = False


Slots = list[RackTile | None]


class Block(NamedTuple):
    """Tiles that stand side by side, and the meld that they make, if any."""

    start: int
    tiles: tuple[RackTile, ...]
    meld: Meld | None


class Badge(NamedTuple):
    """The mark of a meld that starts at a slot. It is also the handle that moves it whole."""

    start: int
    length: int
    text: str
    golden: bool


def hold(tile: Tile) -> RackTile:
    return RackTile(tile, next(_serials))


@dataclass(frozen=True, slots=True)
class Rack:
    """An immutable arrangement of tiles in slots, which are numbered row by row."""

    read_meld: MeldReader = field(compare=False)
    slots: tuple[RackTile | None, ...] = (None,) * SLOTS

    @classmethod
    def read(cls, saved: object, tile_set: TileSet, read_meld: MeldReader) -> "Rack":
        """Restores a rack from `written`. Whatever cannot be read is left as a gap."""
        slots: Slots = [None] * SLOTS
        for slot, text in enumerate(saved[:SLOTS] if isinstance(saved, list) else []):
            with suppress(CardakError):
                held = hold(tile_set.read(str(text).removeprefix(_FACE_DOWN)))
                slots[slot] = held._replace(face_down=held.tile.is_okey and _FACE_DOWN in str(text))
        return cls(read_meld, tuple(slots))

    def written(self) -> list[str]:
        return [f"{_FACE_DOWN * held.face_down}{held.tile}" if held else "" for held in self.slots]

    @property
    def tiles(self) -> list[RackTile]:
        return [held for held in self.slots if held]

    def slot_of(self, held: RackTile) -> int:
        return self.slots.index(held)

    def blocks(self) -> list[Block]:
        rows = (self.slots[start : start + COLUMNS] for start in range(0, SLOTS, COLUMNS))
        return [
            block
            for number, row in enumerate(rows)
            for block in _blocks_in_row(row, number * COLUMNS, self.read_meld)
        ]

    def block_of(self, held: RackTile) -> Block:
        return next(block for block in self.blocks() if held in block.tiles)

    def sharing(self, other: "Rack") -> "Rack":
        """Returns this arrangement with the serials of `other`'s tiles, where they match."""
        slots, spare = list(self.slots), other.tiles
        for same_slot in (True, False):
            for slot, held in enumerate(slots):
                if held and held not in other.slots:
                    alike = (o for o in spare if o.tile == held.tile)
                    twin = next((o for o in alike if o == other.slots[slot] or not same_slot), None)
                    if twin:
                        slots[slot] = twin
                        spare.remove(twin)
        return self._of(slots)

    def without(self, tiles: Collection[RackTile]) -> "Rack":
        return self._of(None if held in tiles else held for held in self.slots)

    def turned_over(self, held: RackTile) -> "Rack":
        turned = held._replace(face_down=not held.face_down)
        return self._of(turned if other == held else other for other in self.slots)

    def moved(self, tiles: Sequence[RackTile], slot: int) -> "Rack":
        """The tiles side by side from `slot` on. Their neighbours make room.

        Tiles that fill the gap between two blocks, and make a meld with just one of them, push the
        other away. So a tile can be put at the end of a run without spoiling the next meld.
        In a row that has no room for them, they trade places with what is there.
        """
        rest = self.without(tiles)
        row = slot // COLUMNS
        column = min(slot % COLUMNS, COLUMNS - len(tiles))
        if within := self._reordered(tiles, row * COLUMNS + column):
            return within
        if rest._row(row).count(None) < len(tiles):
            return self._traded(tiles, row * COLUMNS + column)
        plain = rest._inserted(list(tiles), row, column)
        if plain.block_of(tiles[0]).meld:
            return plain
        in_a_gap = not rest.slots[row * COLUMNS + column]
        crowded = len(plain.block_of(tiles[0]).tiles) > max(3, len(tiles))
        room, melded = rest._row(row).count(None), plain._in_melds()
        for before, after in ((0, 1), (1, 0), (1, 1)) if in_a_gap and crowded else ():
            padded: Slots = [*[None] * before, *tiles, *[None] * after]
            for shift in range(before + after + 1):
                start = column - before + (shift if before else -shift)
                if 0 <= start <= COLUMNS - len(padded) and room >= len(padded):
                    spaced = rest._inserted(padded, row, start)
                    if spaced._in_melds() > melded and spaced._in_run_or_group(tiles):
                        return spaced
        return plain

    def put(self, held: RackTile, slot: int) -> "Rack":
        """Puts a tile into this slot, and makes no gaps around it."""
        if self.slots[slot] is None:
            return self._of((*self.slots[:slot], held, *self.slots[slot + 1 :]))
        if None not in self._row(slot // COLUMNS):
            return self._traded([held], slot)
        return self._inserted([held], *divmod(slot, COLUMNS))

    def matching(
        self, hand: Hand, spend: Sequence[RackTile] = (), at: Iterable[int] = ()
    ) -> "Rack":
        """The rack with exactly the tiles of `hand`, disturbed as little as can be.

        Of twins, one in `spend` leaves first, then one that is in no meld. New tiles go to the
        slots `at`, and after those to a free place at the end.
        """
        wanted, kept = Counter(hand), self
        in_melds = {held for block in self.blocks() if block.meld for held in block.tiles}
        for held in sorted(self.tiles, key=lambda held: (held in spend, held not in in_melds)):
            wanted[held.tile] -= 1
            if wanted[held.tile] < 0:
                kept = kept.without([held])
        slots = iter(at)
        for tile in (+wanted).elements():
            slot = next(slots, None)
            if slot is None:
                kept = kept.put(hold(tile), kept.free_slot())
            else:
                kept = kept.moved([hold(tile)], slot)
        return kept

    def sorted_into(self, melds: Iterable[Sequence[Tile]]) -> "Rack":
        """Arranges these melds with a gap after each, then the other tiles in order."""
        loose = sorted(self.tiles, key=lambda held: (not held.tile.is_okey, held.tile))
        rows: list[Slots] = [[] for _ in range(ROWS)]
        for meld in melds:
            row = next((row for row in rows if len(row) + len(meld) <= COLUMNS), None)
            if row is not None:
                for tile in meld:
                    held = next(held for held in loose if held.tile == tile)
                    loose.remove(held)
                    row.append(held)
                row.append(None)
        for row in reversed(rows):
            room = max(0, COLUMNS - len(row))
            row += loose[:room]
            loose = loose[room:]
        return self._of(held for row in rows for held in (row + [None] * COLUMNS)[:COLUMNS])

    def with_block(self, block: Block, tiles: Sequence[RackTile]) -> "Rack | None":
        """The rack with a block grown by one tile and still apart from the rest, if there is room.

        The block's neighbours slide along. In a full row, the block moves to the other one.
        """
        row, column = divmod(block.start, COLUMNS)
        rows = [self._row(number) for number in range(ROWS)]
        own = rows[row]
        own[column : column + len(block.tiles)] = tiles
        if spare := [n for n, held in enumerate(own) if not (held or _parts_blocks(own, n))]:
            del own[min(spare, key=lambda gap: (gap < column, abs(gap - column)))]
            return self._of(held for cells in rows for held in cells)
        other = rows[1 - row]
        start = max((n + 2 for n, held in enumerate(other) if held), default=0)
        if start + len(tiles) > COLUMNS:
            return None
        own[column : column + len(tiles)] = [None] * len(block.tiles)
        other[start : start + len(tiles)] = tiles
        return self._of(held for cells in rows for held in cells)

    def gathered(self, melds: Sequence[Sequence[Tile]]) -> "Rack":
        """The rack with each of these melds standing by itself, before what is left of the rest."""
        blocks = [[held.tile for held in block.tiles] for block in self.blocks()]
        if not Counter(tuple(sorted(m)) for m in melds) - Counter(tuple(sorted(b)) for b in blocks):
            return self
        for tile in (tile for meld in melds for tile in meld):
            next(block for block in blocks if tile in block).remove(tile)
        return self.sorted_into([*melds, *(block for block in blocks if len(block) > 1)])

    def _of(self, slots: Iterable[RackTile | None]) -> "Rack":
        return Rack(self.read_meld, tuple(slots))

    def _row(self, row: int) -> Slots:
        return list(self.slots[row * COLUMNS : (row + 1) * COLUMNS])

    def _reordered(self, tiles: Sequence[RackTile], slot: int) -> "Rack | None":
        """Moves a tile within its own block, or returns None for any other move."""
        if len(tiles) > 1 or tiles[0] not in self.slots:
            return None
        block = self.block_of(tiles[0])
        if not block.start <= slot < block.start + len(block.tiles):
            return None
        slots = [held for held in self.slots if held != tiles[0]]
        slots.insert(slot, tiles[0])
        return self._of(slots)

    def _traded(self, tiles: Sequence[RackTile], start: int) -> "Rack":
        """Swaps the tiles with whatever is in the slots from `start` on."""
        goals = range(start, start + len(tiles))
        homes = [self.slot_of(t) if t in self.slots else self._slot_across(start) for t in tiles]
        slots = list(self.slots)
        ousted = (self.slots[goal] for goal in goals if goal not in homes)
        for home in homes:
            if home not in goals:
                slots[home] = next(ousted)
        slots[goals.start : goals.stop] = tiles
        return self._of(slots)

    def _slot_across(self, slot: int) -> int:
        """The free slot nearest to this one's column, if possible not beside a meld."""
        ends = {
            beside
            for block in self.blocks()
            for beside in (block.start - 1, block.start + len(block.tiles))
            if block.meld and beside // COLUMNS == block.start // COLUMNS
        }
        free = (other for other in range(SLOTS) if not self.slots[other])
        return min(free, key=lambda other: (other in ends, abs(other % COLUMNS - slot % COLUMNS)))

    def _in_melds(self) -> int:
        return sum(len(block.tiles) for block in self.blocks() if block.meld)

    def _in_run_or_group(self, tiles: Sequence[RackTile]) -> bool:
        block = self.block_of(tiles[0])
        return block.meld is not None and len(block.tiles) > 2

    def free_slot(self) -> int:
        """Finds a slot for a new tile: after the others, and if possible apart from them."""
        free = [slot for slot in range(SLOTS) if not self.slots[slot]]

        def touching(slot: int) -> int:
            beside = (s for s in (slot - 1, slot + 1) if s // COLUMNS == slot // COLUMNS)
            return sum(bool(self.slots[other]) for other in beside)

        last = max((slot for slot in range(SLOTS) if self.slots[slot]), default=-1)
        return min(free, key=lambda slot: (touching(slot), slot < last, abs(slot - last)))

    def _inserted(self, block: Slots, row: int, column: int) -> "Rack":
        rows = [self._row(number) for number in range(ROWS)]
        own = rows[row]
        ways = (_parted(own, block, column, cut) for cut in range(column, column + len(block) + 1))
        rows[row] = min((way for way in ways if way), key=lambda way: way[0])[1]
        return self._of(held for row in rows for held in row)


# A drag tries many arrangements in a frame, and they share most of their rows and blocks.
@lru_cache(maxsize=64)
def _blocks_in_row(row: tuple[RackTile | None, ...], start: int, read: MeldReader) -> list[Block]:
    blocks = []
    for filled, run in groupby(row, bool):
        cells = list(run)
        if filled:
            tiles = tuple(filter(None, cells))
            blocks.append(Block(start, tiles, _meld(tuple(held.tile for held in tiles), read)))
        start += len(cells)
    return blocks


@lru_cache(maxsize=256)
def _meld(tiles: tuple[Tile, ...], read: MeldReader) -> Meld | None:
    return read(tiles)


def _parted(row: Slots, block: Slots, column: int, cut: int) -> tuple[int, Slots] | None:
    """Splits the row at `cut` and inserts the block at `column`. Returns the cost and the row."""
    left = _squeezed(row[:cut][::-1], cut - column)
    right = _squeezed(row[cut:], len(block) - (cut - column))
    if left is None or right is None:
        return None
    return left[0] + right[0], left[1][::-1] + block + right[1]


def _squeezed(cells: Slots, by: int) -> tuple[int, Slots] | None:
    """Removes the `by` gaps that cost the least sliding. Returns the cost and the cells."""
    cells, total = list(cells), 0
    for _ in range(by):
        gaps = (gap for gap, held in enumerate(cells) if not held)
        costs = [
            (gap - gaps_before + _COST_OF_JOINING * _parts_blocks(cells, gap), gap)
            for gaps_before, gap in enumerate(gaps)
        ]
        if not costs:
            return None
        cost, gap = min(costs)
        del cells[gap]
        total += cost
    return total, cells


def _parts_blocks(cells: Slots, gap: int) -> bool:
    return 0 < gap < len(cells) - 1 and bool(cells[gap - 1] and cells[gap + 1])

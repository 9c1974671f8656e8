"""Locates on a rack the tiles that a lesson points at, however the rack is arranged."""

from PySide6.QtCore import QRectF

from cardak.present.rack import COLUMNS, SLOTS, RackTile
from cardak.ui.games.common.lesson import at
from cardak.ui.games.common.tile_table.table import TileTable
from cardak.ui.views.guide import Route


def tiles(table: TileTable, names: str) -> list[Route]:
    return at(*places(table, names))


def beside(table: TileTable, name: str, neighbour: str) -> list[Route]:
    """Returns a route from one tile to the slot after another."""
    slot = min(table.own.rack.slot_of(on_rack(table, neighbour)[0]) + 1, SLOTS - 1)
    return [Route([places(table, name)], table.views.rack.place(divmod(slot, COLUMNS)))]


def in_meld(table: TileTable, names: str) -> bool:
    """Whether these tiles stand on the rack in one meld."""
    block = table.own.rack.block_of(on_rack(table, names)[0])
    return block.meld is not None and touching(table, names)


def touching(table: TileTable, names: str) -> bool:
    """Whether these tiles stand on the rack in one block, be it a meld or not."""
    held = on_rack(table, names)
    return set(held) <= set(table.own.rack.block_of(held[0]).tiles)


def on_rack(table: TileTable, names: str) -> list[RackTile]:
    return [held for held in table.own.rack.tiles if str(held.tile) in names.split()]


def places(table: TileTable, names: str) -> list[QRectF]:
    spots = table.views.rack.spots
    return [spots[held.serial].rect for held in on_rack(table, names) if held.serial in spots]

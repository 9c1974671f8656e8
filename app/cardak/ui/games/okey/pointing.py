"""Locates on the Okey table what its lesson points at, however the rack is arranged."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from cardak.present.language import tr
from cardak.present.rack import COLUMNS, SLOTS, RackTile
from cardak.ui.games.common.lesson import at
from cardak.ui.games.okey.table import OkeyTable
from cardak.ui.views.guide import Route


def tiles(table: OkeyTable, names: str) -> list[Route]:
    return at(*_places(table, names))


def melds_of(table: OkeyTable, seats: Sequence[int]) -> list[Route]:
    lanes = dict.fromkeys(seats, QRectF())
    for meld, owner in enumerate(table.view.table.owners):
        if owner in lanes:
            lanes[owner] = lanes[owner].united(table.views.cloth.meld_place(meld))
    return at(*lanes.values())


def beside(table: OkeyTable, name: str, neighbour: str) -> list[Route]:
    """Returns a route from one tile to the slot after another."""
    slot = min(table.own.rack.slot_of(_held(table, neighbour)[0]) + 1, SLOTS - 1)
    return [Route([_places(table, name)], table.views.rack.place(divmod(slot, COLUMNS)))]


def to_pile(table: OkeyTable, name: str) -> list[Route]:
    return [Route([_places(table, name)], table.views.own_pile.top)]


def in_meld(table: OkeyTable, names: str) -> bool:
    """Whether these tiles stand on the rack in one meld."""
    held = _held(table, names)
    block = table.own.rack.block_of(held[0])
    return block.meld is not None and set(held) <= set(block.tiles)


def discard(table: OkeyTable, name: str) -> None:
    table.moves.discard(_held(table, name)[0])


def is_warned(table: OkeyTable) -> bool:
    """Whether the table has stopped a penalised discard, and waits for an answer."""
    titles = (sheet.title.text() for sheet in table.navigator.stack.sheets)
    return tr("That discard is penalised") in titles


def _held(table: OkeyTable, names: str) -> list[RackTile]:
    wanted = table.view.table.tile_set.read_hand(names)
    return [held for held in table.own.rack.tiles if held.tile in wanted]


def _places(table: OkeyTable, names: str) -> list[QRectF]:
    spots = table.views.rack.spots
    return [spots[held.serial].rect for held in _held(table, names) if held.serial in spots]

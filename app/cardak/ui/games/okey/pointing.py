"""Locates on the Okey table what its lesson points at, beyond the rack."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from cardak.present.language import tr
from cardak.ui.games.common.lesson import at
from cardak.ui.games.common.tile_table.pointing import on_rack, places
from cardak.ui.games.okey.table import OkeyTable
from cardak.ui.views.guide import Route


def melds_of(table: OkeyTable, seats: Sequence[int]) -> list[Route]:
    lanes = dict.fromkeys(seats, QRectF())
    for meld, owner in enumerate(table.view.table.owners):
        if owner in lanes:
            lanes[owner] = lanes[owner].united(table.views.cloth.meld_place(meld))
    return at(*lanes.values())


def to_pile(table: OkeyTable, name: str) -> list[Route]:
    return [Route([places(table, name)], table.views.own_pile.top)]


def discard(table: OkeyTable, name: str) -> None:
    table.moves.discard(on_rack(table, name)[0])


def is_warned(table: OkeyTable) -> bool:
    """Whether the table has stopped a penalised discard, and waits for an answer."""
    titles = (sheet.title.text() for sheet in table.navigator.stack.sheets)
    return tr("That discard is penalised") in titles

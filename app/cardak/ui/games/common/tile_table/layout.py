"""Where the player's rack and its buttons lie in any tile game, in units."""

from typing import NamedTuple

from PySide6.QtCore import QRectF

from cardak.ui.games.common.tile_table.controls import RackControls
from cardak.ui.games.common.tile_table.views import TileViews
from cardak.ui.table.fixtures import Fixtures
from cardak.ui.table.geometry import put, room_for_table
from cardak.ui.theme import box
from cardak.ui.views.rack import rack_size


class Frame(NamedTuple):
    """The table's edges, the rack, and the room that is left beside it and under it."""

    left: float
    right: float
    rack: QRectF
    #: The top of the row of buttons.
    bar: float
    #: The width of the buttons on the right of the rack.
    side: float


def lay_out_rack(
    views: TileViews, controls: RackControls, fixtures: Fixtures, width: float, height: float
) -> Frame:
    left, right, foot = room_for_table(width, height)
    large, bar = views.large, foot - 60
    size = rack_size(min((66 if large else 58) + (width - 1440) / 40, 74 if large else 63))
    rack = QRectF((width - size.width()) / 2, bar - 2 - size.height(), size.width(), size.height())
    side = min(250, width - rack.right() - 14)
    fixtures.outline = box(left, 104, right - left, rack.top() + 92 - 104)
    put(views.rack, rack.left(), rack.top(), rack.width(), rack.height())
    put(fixtures.prompt, rack.left(), rack.top() - 38, rack.width(), 33)
    plate = views.plates[views.around[0]]
    put(plate, max(6, rack.left() - 262), bar - 92, min(256, rack.left() - 10), 76)
    put(controls.tile_style, rack.left() - 160, bar, 94, 54)
    put(controls.undo_sort, rack.left() - 64, bar, 62, 54)
    put(controls.runs, rack.left(), bar, 124, 54)
    put(controls.pairs, rack.left() + 126, bar, 124, 54)
    put(controls.discards, rack.right() - 270, bar, 134, 54)
    put(fixtures.notebook, rack.right() - 134, bar, 134, 54)
    put(fixtures.master, rack.right() + 8, bar, side, 54)
    return Frame(left, right, rack, bar, side)

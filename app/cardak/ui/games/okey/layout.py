"""Where everything lies at the Okey table, in units."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from cardak.ui.games.okey.controls import OkeyControls
from cardak.ui.games.okey.views import OkeyViews
from cardak.ui.table.fixtures import Fixtures
from cardak.ui.table.geometry import put, room_for_table
from cardak.ui.theme import box
from cardak.ui.views.rack import rack_size


def lay_out(
    views: OkeyViews,
    controls: OkeyControls,
    fixtures: Fixtures,
    bubbles: Mapping[int, QWidget],
    width: float,
    height: float,
) -> None:
    left, right, foot = room_for_table(width, height)
    middle = width / 2
    large = views.large
    rack = rack_size(min((66 if large else 58) + (width - 1440) / 40, 74 if large else 63))
    rack_left, rack_right = middle - rack.width() / 2, middle + rack.width() / 2
    bar = foot - 60
    rack_top = bar - 2 - rack.height()
    strip = rack_top - 150
    fixtures.outline = box(left, 104, right - left, rack_top + 92 - 104)
    put(views.rack, rack_left, rack_top, rack.width(), rack.height())
    put(views.cloth, left + 204, 146, right - left - 408, strip - 146 - 10)
    fixtures.inlay = QRectF(views.cloth.geometry())
    put(fixtures.prompt, rack_left, rack_top - 38, rack.width(), 33)

    west, east = left + 110, right - 110
    me, next_, across, last = views.around
    plates = views.plates
    plate_top = max(252, min(266, strip - 222)) + max(0, strip - 500) / 2
    put(plates[across], middle - 140, 68, 280, 76)
    put(bubbles[across], middle + 144, 74, min(520, right - middle - 350), 64)
    for player, x in ((last, west), (next_, east)):
        put(plates[player], x - 90, plate_top, 180, 132)
        put(bubbles[player], x - 91, plate_top + 130, 182, strip + 8 - plate_top - 130)
    put(plates[me], max(6, rack_left - 262), bar - 92, min(256, rack_left - 10), 76)
    corners = {
        me: (east, strip + 20),
        next_: (east, 142),
        across: (west, 142),
        last: (west, strip + 20),
    }
    for player, (x, top) in corners.items():
        views.piles[player].centre_at(x, top)
    views.stock.centre_at(middle - 130, strip + 2, 110)
    views.indicator.centre_at(middle - 24, strip + 2, 104)
    put(views.okey_label, middle + 30, strip + 12, 190, 28)
    put(views.deal_label, middle + 30, strip + 40, 190, 26)
    put(fixtures.note, middle + 216, strip - 4, east - 92 - middle - 216, 112)
    fixtures.prop_places = [box(left + 204 + 92 * n, strip, 100, 100) for n in range(2)]

    put(controls.give_back, west - 80, strip + 150, min(160, rack_left - west + 74), 56)
    put(controls.show_twin, middle + 36, strip + 66, 180, 46)
    put(controls.runs, rack_left, bar, 124, 54)
    put(controls.pairs, rack_left + 126, bar, 124, 54)
    put(controls.open, middle - 195, bar, 390, 54)
    put(controls.discards, rack_right - 270, bar, 134, 54)
    put(fixtures.notebook, rack_right - 134, bar, 134, 54)
    side = min(250, width - rack_right - 14)
    put(controls.finish, rack_right + 8, strip + 150, right - 22 - rack_right - 8, 62)
    put(controls.add_all, rack_right + 8, bar - 96, side, 48)
    put(controls.undo, rack_right + 8, bar - 47, side, 48)
    put(fixtures.master, rack_right + 8, bar, side, 54)

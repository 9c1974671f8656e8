"""Where everything lies at the Okey table, in units."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from cardak.ui.games.common.tile_table.layout import lay_out_rack
from cardak.ui.games.okey.controls import OkeyControls
from cardak.ui.games.okey.views import OkeyViews
from cardak.ui.table.fixtures import Fixtures
from cardak.ui.table.geometry import put
from cardak.ui.theme import box


def lay_out(
    views: OkeyViews,
    controls: OkeyControls,
    fixtures: Fixtures,
    bubbles: Mapping[int, QWidget],
    width: float,
    height: float,
) -> None:
    left, right, rack, bar, side = lay_out_rack(views, controls, fixtures, width, height)
    middle, rack_left, rack_right, strip = width / 2, rack.left(), rack.right(), rack.top() - 150
    put(views.cloth, left + 204, 146, right - left - 408, strip - 146 - 10)
    fixtures.inlay = QRectF(views.cloth.geometry())

    west, east = left + 110, right - 110
    me, next_, across, last = views.around
    plates = views.plates
    plate_top = max(252, min(266, strip - 222)) + max(0, strip - 500) / 2
    put(plates[across], middle - 140, 68, 280, 76)
    put(bubbles[across], middle + 144, 74, min(520, right - middle - 350), 64)
    for player, x in ((last, west), (next_, east)):
        put(plates[player], x - 90, plate_top, 180, 132)
        put(bubbles[player], x - 91, plate_top + 130, 182, strip + 8 - plate_top - 130)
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
    put(controls.open, middle - 195, bar, 390, 54)
    put(controls.finish, rack_right + 8, strip + 150, right - 22 - rack_right - 8, 62)
    put(controls.add_all, rack_right + 8, bar - 96, side, 48)
    put(controls.undo, rack_right + 8, bar - 47, side, 48)

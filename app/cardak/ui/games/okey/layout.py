"""Where everything lies at the Okey table, in units."""

from typing import TYPE_CHECKING

from cardak.ui.table.geometry import put, room_for_table
from cardak.ui.theme import box
from cardak.ui.views.rack import rack_size

if TYPE_CHECKING:
    from cardak.ui.games.okey.table import OkeyTable


def lay_out(table: "OkeyTable", width: float, height: float) -> None:
    left, right, foot = room_for_table(width, height)
    middle = width / 2
    large = table.context.settings.large_pieces
    rack = rack_size(min((66 if large else 58) + (width - 1440) / 40, 74 if large else 63))
    rack_left, rack_right = middle - rack.width() / 2, middle + rack.width() / 2
    bar = foot - 60
    rack_top = bar - 2 - rack.height()
    strip = rack_top - 150
    table.outline = box(left, 104, right - left, rack_top + 92 - 104)
    put(table.own.view, rack_left, rack_top, rack.width(), rack.height())
    put(table.cloth, left + 204, 146, right - left - 408, strip - 146 - 10)
    put(table.prompt, rack_left, rack_top - 38, rack.width(), 33)

    west, east = left + 110, right - 110
    me, next_, across, last = table.around
    plates, bubbles = table.plates, table.talk.bubbles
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
        table.piles[player].centre_at(x, top)
    table.stock.centre_at(middle - 130, strip + 2, 110)
    table.indicator.centre_at(middle - 24, strip + 2, 104)
    put(table.okey_label, middle + 30, strip + 12, 190, 28)
    put(table.deal_label, middle + 30, strip + 40, 190, 26)
    put(table.note, middle + 216, strip - 4, east - 92 - middle - 216, 112)
    table.prop_places = [box(left + 204 + 92 * n, strip, 100, 100) for n in range(2)]

    controls = table.controls
    put(controls.give_back, west - 80, strip + 150, min(160, rack_left - west + 74), 56)
    put(controls.show_twin, middle + 36, strip + 66, 180, 46)
    put(controls.runs, rack_left, bar, 124, 54)
    put(controls.pairs, rack_left + 126, bar, 124, 54)
    put(controls.open, middle - 195, bar, 390, 54)
    put(controls.discards, rack_right - 270, bar, 134, 54)
    put(controls.notebook, rack_right - 134, bar, 134, 54)
    side = min(250, width - rack_right - 14)
    put(controls.finish, rack_right + 8, strip + 150, right - 22 - rack_right - 8, 62)
    put(controls.add_all, rack_right + 8, bar - 96, side, 48)
    put(controls.undo, rack_right + 8, bar - 47, side, 48)
    put(table.master_button, rack_right + 8, bar, side, 54)

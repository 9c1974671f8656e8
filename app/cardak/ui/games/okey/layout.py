"""Where everything lies at the Okey table, in units."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtWidgets import QWidget

from cardak.present.sayings import TEA
from cardak.ui.games.common.tile_table.layout import lay_out_rack
from cardak.ui.games.okey.controls import OkeyControls
from cardak.ui.games.okey.views import OkeyViews
from cardak.ui.table.fixtures import Fixtures
from cardak.ui.table.geometry import put
from cardak.ui.theme import box, px

#: The room for the stock and the indicator, between the melds.
_MIDDLE = QSizeF(224, 118)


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
    _cloth(
        views,
        controls,
        fixtures,
        QRectF(QPointF(left + 202, 140), QPointF(right - 202, rack.top() - 42)),
    )

    put(controls.give_back, west - 80, strip + 150, min(160, rack_left - west + 74), 56)
    put(controls.open, middle - 195, bar, 390, 54)
    put(controls.finish, rack_right + 8, strip + 150, right - 22 - rack_right - 8, 62)
    put(controls.add_all, rack_right + 8, bar - 96, side, 48)
    put(controls.undo, rack_right + 8, bar - 47, side, 48)


def _cloth(views: OkeyViews, controls: OkeyControls, fixtures: Fixtures, room: QRectF) -> None:
    """Puts the racks along three edges of the room, the melds within them, and the stock amid."""
    _, next_, across, last = views.around
    pitch = min(25, 22 + max(0, room.width() - 1040) / 40)
    size, middle = views.racks[across].size_for(pitch), room.center().x()
    long, thick = size.width(), size.height()
    put(views.racks[across], middle - long / 2, room.top(), long, thick)
    melds = room.adjusted(thick, thick, -thick, 0)
    put(views.cloth, melds.x(), melds.y(), melds.width(), melds.height())
    views.cloth.middle = QSizeF(px(_MIDDLE.width()), px(_MIDDLE.height()))
    top = min(melds.center().y() - long / 2, melds.bottom() - 82 - long)
    for player, x in ((last, room.left()), (next_, melds.right())):
        put(views.racks[player], x, top, thick, long)
    put(views.tally, room.left(), melds.bottom() - 80, thick - 4, 80)

    top = melds.center().y() - _MIDDLE.height() / 2
    views.stock.centre_at(middle - 52, top + 10, 124)
    views.indicator.centre_at(middle + 61, top + 10, 102)
    put(controls.show_twin, middle - 100, top + _MIDDLE.height(), 200, 48)

    beside = middle - long / 2 - room.left() - 8
    put(views.okey_label, room.left() + beside - 184, room.top() + 12, 184, 28)
    put(views.deal_label, room.left() + beside - 184, room.top() + 40, 184, 26)
    put(fixtures.note, room.right() - beside, room.top() - 8, beside, thick + 7)
    places = room.left() + thick - 6, room.right() - beside / 2 - 46
    far = (box(x, room.top() - 12, 92, 92) for x in places)
    # The player's own glass stands at their right hand, across from the tally.
    near = box(melds.right() + thick / 2 - 36, melds.bottom() - 82, 84, 84)
    fixtures.prop_places = [near if prop == TEA else next(far) for prop in fixtures.props]

"""Where everything lies at the Classic Okey table, in units."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtWidgets import QWidget

from cardak.engine.classic_okey.rules import HAND
from cardak.present.sayings import TEA
from cardak.ui.games.classic_okey.controls import ClassicControls
from cardak.ui.games.classic_okey.views import ClassicViews
from cardak.ui.games.common.tile_table.layout import lay_out_rack
from cardak.ui.table.fixtures import Fixtures
from cardak.ui.table.geometry import put
from cardak.ui.theme import box

_TOP, _TRAY, _BAND = 146, 180, 104
_INDICATOR, _LABELS = 124, 196


def lay_out(
    views: ClassicViews,
    controls: ClassicControls,
    fixtures: Fixtures,
    bubbles: Mapping[int, QWidget],
    width: float,
    height: float,
) -> None:
    left, right, rack, bar, side = lay_out_rack(views, controls, fixtures, width, height)
    put(controls.finish, width / 2 - 195, bar, 390, 54)
    put(views.gauge, rack.right() + 8, bar - 96, side, 97)
    cloth = QRectF(QPointF(left, _TOP), QPointF(right, rack.top() - 40))
    _piles(views, cloth)
    free = _across(views, bubbles, _beside(views, bubbles, cloth))
    band = QRectF(free.left(), free.bottom() - _BAND, free.width(), _BAND)
    tray = _middle(views, free.adjusted(0, 0, 0, -_BAND))
    fixtures.inlay = box(tray.x(), tray.y(), tray.width(), tray.height())
    # The player's own glass stands by their rack.
    near, far = box(rack.left() - 92, rack.top() - 2, 80, 80), _props(views, cloth, free, tray)
    places = zip(fixtures.props, far, strict=False)
    fixtures.prop_places = [near if prop == TEA else place for prop, place in places]
    size = views.winning_rack.size_for(HAND, 48).boundedTo(band.size())
    _put_around(views.winning_rack, band.center(), size)
    note = QRectF(0, 0, min(700, band.width()), _BAND - 8)
    note.moveCenter(band.center())
    views.note_place = box(note.x(), note.y(), note.width(), note.height())
    # The two are never offered at once. They stand by the rack, clear of the note.
    for button in (controls.show_twin, controls.pass_turn):
        put(button, rack.right() + 8, rack.top() + 8, right - 30 - rack.right(), 58)


def _piles(views: ClassicViews, cloth: QRectF) -> None:
    """Puts each pile between its owner and the next player."""
    west, east, low = cloth.left() + 110, cloth.right() - 110, cloth.bottom() - 70
    between = {2: [], 3: [(cloth.center().x(), _TOP)], 4: [(east, _TOP - 4), (west, _TOP - 4)]}
    places = [(east, low), *between[len(views.around)], (west, low)]
    for player, (x, top) in zip(views.around, places, strict=True):
        views.piles[player].centre_at(x, top)


def _beside(views: ClassicViews, bubbles: Mapping[int, QWidget], cloth: QRectF) -> QRectF:
    """Seats the players on the right and on the left, and returns the room between them."""
    inset = 206.0
    for player, sign in zip(views.beside, (-1, 1), strict=False):
        edge, low = cloth.left() if sign > 0 else cloth.right(), cloth.bottom() - 78
        top = max(250, cloth.center().y() - 124)
        put(views.plates[player], edge + sign * 110 - 90, top, 180, 132)
        put(bubbles[player], edge + sign * 110 - 91, top + 130, 182, low - top - 130)
        size = views.racks[player].size_for(min(46, 36 + (cloth.width() - 1400) / 40))
        inset = 203 + size.width()
        centre = QPointF(edge + sign * (203 + size.width() / 2), cloth.center().y() + 16)
        _put_around(views.racks[player], centre, size)
    return cloth.adjusted(inset, 0, -inset, 0)


def _across(views: ClassicViews, bubbles: Mapping[int, QWidget], room: QRectF) -> QRectF:
    """Seats the player opposite, if there is one, and returns the room below them."""
    middle, player = room.center().x(), views.across
    if player is None:
        return room.adjusted(0, 112, 0, 0)
    put(views.plates[player], middle - 140, 68, 280, 76)
    put(bubbles[player], middle + 144, 74, 350, 64)
    size = views.racks[player].size_for(min(46, 37 + (room.height() - 443) / 12, room.width() / 19))
    _put_around(views.racks[player], QPointF(middle, _TOP - 4 + size.height() / 2), size)
    return room.adjusted(0, size.height() - 4, 0, 0)


def _middle(views: ClassicViews, room: QRectF) -> QRectF:
    """Lays out the stock, the indicator and the words beside it, and returns their tray."""
    tray = QRectF(0, 0, min(room.width() - 8, views.stock.wide + _INDICATOR + _LABELS + 30), _TRAY)
    tray.moveCenter(room.center())
    y, x = tray.center().y(), tray.left() + 14 + views.stock.wide
    views.stock.put_at(tray.left() + 14, y)
    views.indicator.centre_at(x + _INDICATOR / 2, y - views.indicator.tall / 2 + 8, _INDICATOR)
    x += _INDICATOR
    for line, words in enumerate((views.okey_label, views.deal_label, views.factor_label)):
        put(words, x, y - 50 + 28 * line, tray.right() - x - 4, 28)
    return tray


def _props(views: ClassicViews, cloth: QRectF, free: QRectF, tray: QRectF) -> list[QRectF]:
    """Returns the places for the watermelon and the like, where the seats leave the cloth bare."""
    match len(views.around):
        case 2:
            side, top, xs = 150, _TOP + 50, (cloth.left() + 150, cloth.right() - 150)
        case 3:
            side, top, xs = 116, _TOP - 10, (tray.left() + 120, tray.right() - 120)
        case _:
            side, top, xs = 96, _TOP + 14, (free.left() + 56, free.right() - 56)
    return [box(x - side / 2, top, side, side) for x in xs]


def _put_around(widget: QWidget, centre: QPointF, size: QSizeF) -> None:
    width, height = size.width(), size.height()
    put(widget, centre.x() - width / 2, centre.y() - height / 2, width, height)

"""Where everything lies at the Gin table, in units."""

from PySide6.QtCore import QRectF

from cardak.ui.games.gin.controls import GinControls
from cardak.ui.games.gin.views import GinViews
from cardak.ui.table.fixtures import Fixtures
from cardak.ui.table.geometry import put
from cardak.ui.theme import box
from cardak.ui.views.fan import FanView

_WIDEST, _TALLEST = 1760, 1060
_MIDDLE_HEIGHT = 232


def lay_out(
    views: GinViews,
    spread: FanView,
    controls: GinControls,
    fixtures: Fixtures,
    width: float,
    height: float,
) -> None:
    across, down = min(width, _WIDEST) - 40, min(height, _TALLEST)
    top = (height - down) / 2
    cloth = QRectF((width - across) / 2, top + 104, across, down - 170)
    fixtures.outline = box(cloth.x(), cloth.y(), cloth.width(), cloth.height())
    spare = (down - 900) / 3
    _opponents(views, cloth)
    _middle(views, spread, fixtures, cloth, cloth.top() + 186 + spare)
    _own_place(views, fixtures, cloth, cloth.bottom() - 66 - spare / 2)
    _buttons(controls, fixtures, cloth)


def _opponents(views: GinViews, cloth: QRectF) -> None:
    """From left to right, which is clockwise from the player."""
    share = (cloth.width() - 60) / len(views.fans)
    for place, (player, fan) in enumerate(views.fans.items()):
        x, room = cloth.left() + 30 + share * (place + 0.5), min(share - 24, 860)
        put(views.plates[player], x - 140, cloth.top() - 36, 280, 76)
        put(fan, x - room / 2, cloth.top() + 42, room, fan.tall)


def _middle(
    views: GinViews, spread: FanView, fixtures: Fixtures, cloth: QRectF, top: float
) -> None:
    x, piles = cloth.center().x(), views.middle
    for step, pile in enumerate((piles.stock, piles.pile, piles.knock), -1):
        pile.centre_at(x + 180 * step, top + 20, 172)
    put(spread, x - 272, top + 126, 544, spread.tall)
    side = cloth.width() / 2 - 40 - 272
    put(views.plaque, cloth.left() + 40, top, side, 116)
    put(fixtures.note, cloth.left() + 34, top + 118, side + 12, _MIDDLE_HEIGHT - 116)
    put(views.scores, cloth.right() - 40 - side, top, side, views.scores.tall)


def _own_place(views: GinViews, fixtures: Fixtures, cloth: QRectF, foot: float) -> None:
    x, hand = cloth.center().x(), views.hand
    foot += (hand.tall - 196) / 2
    put(hand, cloth.left() + 36, foot - hand.tall, cloth.width() - 72, hand.tall)
    put(fixtures.prompt, x - 500, foot - hand.tall - 34, 1000, 33)
    put(views.gauge, x - 380, foot + 4, 760, 44)
    put(views.own_plate, cloth.left() + 24, cloth.bottom() - 70, 280, 76)
    fixtures.prop_places = [box(cloth.right() - 136, foot - 22, 76, 76)]


def _buttons(controls: GinControls, fixtures: Fixtures, cloth: QRectF) -> None:
    top = cloth.bottom() + 7
    for place, button in enumerate(controls.sorts.values()):
        put(button, cloth.left() + 162 * place, top, 160, 54)
    put(controls.main, cloth.center().x() - 130, top, 260, 54)
    put(controls.seen, cloth.right() - 554, top, 164, 54)
    put(fixtures.notebook, cloth.right() - 388, top, 136, 54)
    put(fixtures.master, cloth.right() - 250, top, 250, 54)

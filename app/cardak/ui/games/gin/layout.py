"""Where everything lies at the Gin table, in units."""

from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QRectF

from cardak.ui.table.geometry import put
from cardak.ui.theme import box

if TYPE_CHECKING:
    from cardak.ui.games.gin.table import GinTable

_WIDEST, _TALLEST = 1760, 1060
_MIDDLE_HEIGHT = 232


class Widths(NamedTuple):
    """The widths of the player's cards, of those in the middle, and of the opponents'."""

    own: float
    middle: float
    others: float


def card_widths(*, large: bool) -> Widths:
    return Widths(118, 128, 76) if large else Widths(108, 120, 76)


def lay_out(table: "GinTable", width: float, height: float) -> None:
    across, down = min(width, _WIDEST) - 40, min(height, _TALLEST)
    top = (height - down) / 2
    cloth = QRectF((width - across) / 2, top + 104, across, down - 170)
    table.outline = box(cloth.x(), cloth.y(), cloth.width(), cloth.height())
    spare = (down - 900) / 3
    _opponents(table, cloth)
    _middle(table, cloth, cloth.top() + 186 + spare)
    _own_place(table, cloth, cloth.bottom() - 66 - spare / 2)
    _buttons(table, cloth)


def _opponents(table: "GinTable", cloth: QRectF) -> None:
    """From left to right, which is clockwise from the player."""
    share = (cloth.width() - 60) / len(table.fans)
    for place, (player, fan) in enumerate(table.fans.items()):
        x, room = cloth.left() + 30 + share * (place + 0.5), min(share - 24, 860)
        put(table.plates[player], x - 140, cloth.top() - 36, 280, 76)
        put(fan, x - room / 2, cloth.top() + 42, room, fan.tall)


def _middle(table: "GinTable", cloth: QRectF, top: float) -> None:
    x, piles = cloth.center().x(), table.middle
    for step, pile in enumerate((piles.stock, piles.pile, piles.knock), -1):
        pile.centre_at(x + 180 * step, top + 20, 172)
    put(table.new_stock.view, x - 272, top + 126, 544, table.new_stock.view.tall)
    side = cloth.width() / 2 - 40 - 272
    put(table.plaque, cloth.left() + 40, top, side, 116)
    put(table.note, cloth.left() + 34, top + 118, side + 12, _MIDDLE_HEIGHT - 116)
    put(table.seen, cloth.right() - 40 - side, top, side, _MIDDLE_HEIGHT)


def _own_place(table: "GinTable", cloth: QRectF, foot: float) -> None:
    x, hand = cloth.center().x(), table.own.view
    foot += (hand.tall - 196) / 2
    put(hand, cloth.left() + 36, foot - hand.tall, cloth.width() - 72, hand.tall)
    put(table.prompt, x - 500, foot - hand.tall - 34, 1000, 33)
    put(table.gauge, x - 380, foot + 4, 760, 44)
    put(table.plates[table.controller.me], cloth.left() + 24, cloth.bottom() - 70, 280, 76)
    # The glass stands where the cards leave room: beside a lone opponent, or beside a short hand.
    glass = cloth.top() + 36 if len(table.fans) == 1 else foot - 150
    table.prop_places = [box(cloth.right() - 190, glass, 130, 130)]


def _buttons(table: "GinTable", cloth: QRectF) -> None:
    controls, top = table.controls, cloth.bottom() + 7
    for place, button in enumerate(controls.sorts.values()):
        put(button, cloth.left() + 162 * place, top, 160, 54)
    put(controls.main, cloth.center().x() - 130, top, 260, 54)
    put(controls.seen, cloth.right() - 554, top, 164, 54)
    put(controls.notebook, cloth.right() - 388, top, 136, 54)
    put(table.master_button, cloth.right() - 250, top, 250, 54)

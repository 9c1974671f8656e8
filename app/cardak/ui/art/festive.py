"""The pictures of a celebration: a ribbon with an emblem, and the confetti of each occasion."""

import math
from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QTransform

from cardak.present.moments import Moment, Occasion
from cardak.ui.art.brush import (
    BLACK,
    WHITE,
    canvas,
    downwards,
    grown,
    painting,
    rounded,
    shadow,
    text_width,
    write,
)
from cardak.ui.art.pictures import paint_picture
from cardak.ui.art.stage import around, mix, paint_glow, polygon
from cardak.ui.art.suits import suit_path
from cardak.ui.theme import BOLD, CORAL, CREAM, DUSK, GOLD, HEAVY, NIGHT, TEAL, faded, font, px

#: Outlines a shape inside the square from (-1, -1) to (1, 1).
Shape = Callable[[], QPainterPath]

_TALL, _BAND, _MEDAL, _TAIL, _WIDEST = 190, 104, 62, 64, 700
_ROSE, _LILAC, _LEAF = QColor("#ff6b7d"), QColor("#d3b3ff"), QColor("#8fd16a")


class Flight(Enum):
    """How confetti moves."""

    BURST = auto()
    FOUNTAIN = auto()
    SIDEWAYS = auto()
    RISING = auto()
    RAIN = auto()


def _outline(*corners: tuple[float, float]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(polygon(corners))
    path.closeSubpath()
    return path


def _star(points: int = 5, waist: float = 0.45) -> QPainterPath:
    turns = ((n * math.pi / points, waist if n % 2 else 1) for n in range(2 * points))
    return _outline(*((reach * math.sin(turn), -reach * math.cos(turn)) for turn, reach in turns))


def _tile() -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(around(0, 0, 0.62, 0.86), 0.18, 0.18)
    path.addEllipse(around(0, 0.34, 0.2, 0.2))
    return path


def _meld() -> QPainterPath:
    path = QPainterPath()
    for step in (-1, 0, 1):
        place = QTransform().translate(step * 0.72, abs(step) * 0.1).rotate(step * 12)
        path.addPath(place.scale(0.52, 0.62).map(_tile()))
    return path


def _suit(suit: int) -> QPainterPath:
    return suit_path(suit, around(0, 0, 1, 1))


def _leaf() -> QPainterPath:
    path = QPainterPath()
    path.moveTo(0, -1)
    path.quadTo(1, 0, 0, 1)
    path.quadTo(-1, 0, 0, -1)
    return path


def _crescent() -> QPainterPath:
    moon, bite = QPainterPath(), QPainterPath()
    # Paths are subtracted as polygons, which only a large circle survives.
    moon.addEllipse(around(0, 0, 95, 95))
    bite.addEllipse(around(38, -18, 76, 76))
    path = QTransform.fromScale(0.01, 0.01).map(moon.subtracted(bite))
    path.addPath(QTransform().translate(0.42, -0.2).scale(0.42, 0.42).map(_sparkle()))
    return path


_sparkle = partial(_star, 4, 0.3)
_slip = partial(_outline, (-0.35, -0.9), (0.35, -0.9), (0.35, 0.9), (-0.35, 0.9))
_bolt = partial(
    _outline, (0.35, -1), (-0.65, 0.15), (-0.08, 0.15), (-0.35, 1), (0.65, -0.2), (0.08, -0.2)
)
_tick = partial(
    _outline, (-0.9, 0.1), (-0.6, -0.2), (-0.25, 0.15), (0.6, -0.7), (0.9, -0.4), (-0.25, 0.75)
)
_crown = partial(
    _outline,
    (-0.75, 0.6),
    (-0.95, -0.5),
    (-0.42, 0),
    (0, -0.8),
    (0.42, 0),
    (0.95, -0.5),
    (0.75, 0.6),
)


class Look(NamedTuple):
    """The `emblem` is a shape, or the name of a picture."""

    cloth: str
    emblem: Shape | str
    flight: Flight
    pieces: int
    confetti: tuple[Shape, ...]
    colours: tuple[QColor, ...]


_SUITS = tuple(partial(_suit, suit) for suit in range(4))
LOOKS = {
    Occasion.OPENING: Look("#0d6f78", _meld, Flight.BURST, 18, (_sparkle,), (GOLD, CREAM)),
    Occasion.FINISH: Look("#1f5fa3", _tick, Flight.FOUNTAIN, 24, (_slip,), (GOLD, CREAM, TEAL)),
    Occasion.OKEY_FINISH: Look("#a3271f", _star, Flight.BURST, 36, (_star,), (GOLD, CREAM)),
    Occasion.HAND_FINISH: Look(
        "#9a4a0c", _crown, Flight.FOUNTAIN, 36, (_tile, _sparkle), (CREAM, GOLD, CREAM)
    ),
    Occasion.GIN: Look("#8f1f4b", _SUITS[3], Flight.FOUNTAIN, 36, _SUITS, (CREAM, _ROSE, GOLD)),
    Occasion.UNDERCUT: Look("#a33a14", _bolt, Flight.SIDEWAYS, 28, (_bolt,), (GOLD, CORAL)),
    Occasion.FANTASY: Look(
        "#5b2fa8", _crescent, Flight.RISING, 36, (_sparkle, _star), (_LILAC, GOLD, WHITE)
    ),
    Occasion.WON_GAME: Look(
        "#a3271f", "props/cup", Flight.RAIN, 40, (_slip, _slip, _star), (GOLD, TEAL, _ROSE, CREAM)
    ),
    Occasion.NEW_RANK: Look(
        "#25682f", partial(_star, 8, 0.62), Flight.RAIN, 36, (_leaf,), (_LEAF, GOLD, _LEAF)
    ),
}


def confetto(shape: Shape, colour: QColor, side: int, angle: float, ratio: float) -> QImage:
    """Returns one piece of confetti, turned by so many degrees."""
    image = canvas(QSizeF(side, side), ratio)
    with painting(image) as painter:
        place = QTransform().translate(side / 2, side / 2).rotate(angle)
        painter.fillPath(place.scale(side * 0.45, side * 0.45).map(shape()), colour)
    return image


def ribbon(moment: Moment, ratio: float) -> QImage:
    """Returns the moment's words on a swallow-tailed ribbon, with its emblem at the left."""
    look = LOOKS[moment.occasion]
    large, small = font(52 if moment.own else 42, HEAVY), font(21, BOLD)
    cloth = QColor(look.cloth) if moment.own else DUSK
    needed = max(text_width(moment.title, large), text_width(moment.detail, small))
    words = min(max(needed + 2, px(220)), px(_WIDEST))
    band = QRectF(px(_TAIL), px(_TALL - _BAND) / 2, words + px(2 * _MEDAL + 78), px(_BAND))
    image = canvas(QSizeF(band.right() + px(_TAIL), px(_TALL)), ratio)
    with painting(image) as painter:
        _paint_band(painter, band, cloth)
        medal = around(band.left() + px(_MEDAL + 18), band.center().y(), px(_MEDAL), px(_MEDAL))
        _paint_medal(painter, medal, look, cloth)
        line = QRectF(medal.right() + px(26), band.top() + px(7), words, band.height() - px(14))
        if moment.detail:
            write(painter, line.adjusted(0, px(58), 0, -px(4)), moment.detail, small, CREAM)
            line.setHeight(px(62))
        write(painter, line.translated(0, px(3)), moment.title, large, faded(BLACK, 0.4))
        write(painter, line, moment.title, large, mix(GOLD, WHITE, 0.55))
    return image


def _paint_band(painter: QPainter, band: QRectF, cloth: QColor) -> None:
    top, foot = band.top() + px(24), band.bottom() + px(16)
    for edge, way in ((band.left(), -1), (band.right(), 1)):
        inner, tip = edge - way * px(34), edge + way * px(_TAIL - 4)
        notch = tip - way * px(28), (top + foot) / 2
        painter.setPen(QPen(GOLD.darker(125), px(2)))
        painter.setBrush(cloth.darker(135))
        painter.drawPolygon(polygon([(inner, top), (tip, top), notch, (tip, foot), (inner, foot)]))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(cloth.darker(230))
        painter.drawPolygon(polygon([(edge, band.bottom()), (inner, band.bottom()), (inner, foot)]))
    shadow(painter, band.translated(0, px(4)), px(6), px(6), 0.4)
    rounded(painter, band, px(6), downwards(band, cloth.lighter(122), cloth.darker(118)))
    for y in (band.top() + px(5), band.bottom() - px(7)):
        painter.fillRect(QRectF(band.left(), y, band.width(), px(2)), GOLD)


def _paint_medal(painter: QPainter, medal: QRectF, look: Look, cloth: QColor) -> None:
    def fitted(shape: QPainterPath, share: float) -> QPainterPath:
        reach, middle = medal.width() / 2 * share, medal.center()
        return QTransform().translate(middle.x(), middle.y()).scale(reach, reach).map(shape)

    gilt = downwards(medal, mix(GOLD, WHITE, 0.55), GOLD, GOLD.darker(130))
    paint_glow(painter, grown(medal, px(32)), GOLD, 0.7)
    painter.fillPath(fitted(_star(20, 0.88), 1.14), gilt)
    disc = grown(medal, -px(8))
    rounded(painter, disc, disc.width() / 2, downwards(disc, cloth.darker(150), NIGHT), CREAM, 1.5)
    if isinstance(look.emblem, str):
        paint_picture(painter, grown(disc, -px(10)), look.emblem)
    else:
        painter.fillPath(fitted(look.emblem(), 0.6), gilt)

"""The far shore: hills, the village on its headland, the lighthouse and the boats."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from cardak.ui.art.light import Light
from cardak.ui.art.stage import Stage, around, mix, paint_glow, polygon, vertical_gradient
from cardak.ui.theme import faded

Skyline = Sequence[tuple[float, float]]

# Skylines are distances from the middle of the village, with the height of the land there.
_MOUNTAINS = (
    (-3000, 90), (-1700, 150), (-1300, 104), (-950, 138), (-780, 120), (-610, 158), (-500, 128),
    (-410, 142), (-290, 100), (-200, 104), (-70, 48), (20, 24), (90, 0),
)  # fmt: skip
_HEADLAND = (
    (-3000, 70), (-1400, 58), (-1000, 92), (-700, 96), (-520, 66), (-380, 74), (-210, 44),
    (-120, 52), (-40, 70), (30, 56), (90, 24), (130, 10), (160, 12), (182, -3),
)  # fmt: skip
_ISLAND = ((0, 0), (50, 9), (110, 27), (160, 19), (230, 40), (330, 26), (520, 48), (1200, 20))
_ISLAND_ACROSS = 0.8
_SHORE = 4
# The streets, from the top of the hill down: the height, the left end and the right end.
_STREETS = ((44, -74, 14), (32, -92, 44), (20, -104, 66), (8, -98, 92), (-2, -84, 108))
_CYPRESSES = ((-128, 44, 24), (-118, 46, 32), (-86, 56, 22), (30, 48, 26), (40, 42, 19))
_LIGHTHOUSE = (154, -8)
_MOSQUE = (-30, -58)
# Across as a share of the width, below the horizon, and size.
_BOATS = ((0.665, 27, 1.0), (0.86, 9, 0.42))
_LAMP = "#ffdf80"
_ROOF = "#c4573a"


def paint_shore(painter: QPainter, stage: Stage) -> None:
    light = stage.light
    haze = mix(light.sky[2], light.sea[1], 0.45)
    _step_to(painter, stage.width * _ISLAND_ACROSS, stage.horizon, stage.scale)
    _paint_land(painter, _ISLAND, mix(light.land, haze, 0.62), mix(haze, light.sky[3], 0.25), 0)
    painter.restore()

    _step_to(painter, stage.village, stage.horizon, stage.scale * (0.76 if stage.at_table else 1))
    if not stage.at_table:
        far = mix(light.land, haze, 0.36)
        _paint_land(painter, _MOUNTAINS, far, mix(light.land, haze, 0.66), 0)
    _paint_reflection(painter, light)
    _paint_land(painter, _HEADLAND, mix(light.land, haze, 0.16), QColor(light.land), _SHORE)
    _paint_village(painter, light)
    _paint_lighthouse(painter, light)
    painter.restore()

    for across, below, size in _BOATS:
        y = stage.horizon + below * stage.scale**2
        _step_to(painter, stage.width * across, y, size * stage.scale)
        _paint_boat(painter, light)
        painter.restore()


def _step_to(painter: QPainter, x: float, y: float, scale: float) -> None:
    """Saves the painter and moves its origin. The caller restores it."""
    painter.save()
    painter.translate(x, y)
    painter.scale(scale, scale)


def _outline(skyline: Skyline, foot: float) -> QPainterPath:
    path = QPainterPath(QPointF(skyline[0][0], foot))
    for (x, height), (next_x, next_height) in pairwise(skyline):
        path.quadTo(x, -height, (x + next_x) / 2, -(height + next_height) / 2)
    path.lineTo(skyline[-1][0], -skyline[-1][1])
    path.lineTo(skyline[-1][0], foot)
    return path


def _paint_land(painter: QPainter, skyline: Skyline, top: QColor, low: QColor, foot: float) -> None:
    summit = max(height for _, height in skyline)
    painter.fillPath(_outline(skyline, foot), vertical_gradient(-summit, foot, (0, top), (1, low)))


def _paint_reflection(painter: QPainter, light: Light) -> None:
    mirrored = [(x, -_SHORE - max(0, height) * 1.1) for x, height in _HEADLAND]
    shade = vertical_gradient(0, 80, (0, faded(light.land, 0.85)), (1, faded(light.land, 0)))
    painter.fillPath(_outline(mirrored, _SHORE - 1), shade)
    chance = Random(3)
    colour = _LAMP if light.lamps_lit else light.wall
    for across in range(-80, 112, 17):
        for y in range(_SHORE + 3, chance.randint(14, 32), 3):
            half = chance.uniform(1.5, 5)
            glint = around(across + chance.uniform(-3, 3), y, half, 0.5)
            painter.fillRect(glint, faded(colour, 0.62 - y / 56))


def _paint_village(painter: QPainter, light: Light) -> None:
    chance = Random(4)
    if light.lamps_lit:
        paint_glow(painter, around(0, -22, 150, 60), _LAMP, 0.3)
    painter.setBrush(mix(light.land, light.leaf[0], 0.6))
    for across, foot, height in _CYPRESSES:
        tree = QPainterPath(QPointF(-2, 0))
        tree.quadTo(-6, -height * 0.4, 0, -height)
        tree.quadTo(6, -height * 0.4, 2, 0)
        painter.drawPath(tree.translated(across, -foot))
    _paint_mosque(painter, light)
    for height, left, right in _STREETS:
        x = float(left)
        while x < right:
            width = chance.uniform(12, 19)
            tall = chance.uniform(8, 12)
            front = QRectF(x, -height - tall + chance.uniform(-2, 3), width, tall)
            _paint_house(painter, light, front, chance)
            x += width + chance.uniform(2, 9)


def _paint_house(painter: QPainter, light: Light, front: QRectF, chance: Random) -> None:
    shade = chance.uniform(0.05, 0.45)
    left, right, top = front.left(), front.right(), front.top()
    painter.fillRect(front, mix(light.wall, light.land, shade))
    painter.fillRect(QRectF(left, top, 3.5, front.height()), faded(light.land, 0.4))
    painter.setBrush(mix(_ROOF, light.land, shade + (0.2 if light.lamps_lit else 0)))
    painter.drawConvexPolygon(
        polygon(((left - 1, top), (left + 3, top - 4), (right - 3, top - 4), (right + 1, top)))
    )
    for x in (left + 5, right - 4.2):
        lit = chance.random() < 0.72 and light.lamps_lit
        painter.fillRect(QRectF(x, top + 2.6, 2.3, 3.3), QColor(_LAMP if lit else light.land))


def _paint_mosque(painter: QPainter, light: Light) -> None:
    x, y = _MOSQUE
    wall, lead = mix(light.wall, light.land, 0.12), mix(light.wall, light.land, 0.55)
    painter.setBrush(lead)
    painter.drawEllipse(QPointF(x, y - 10), 10, 9.5)
    painter.drawConvexPolygon(polygon(((x + 15, y - 38), (x + 17.5, y - 52), (x + 20, y - 38))))
    painter.fillRect(QRectF(x - 0.4, y - 24, 0.8, 5), lead)
    painter.fillRect(QRectF(x - 12, y - 10, 24, 14), wall)
    painter.fillRect(QRectF(x + 15.5, y - 38, 4, 44), wall)
    painter.fillRect(QRectF(x + 14, y - 30, 7, 2), QColor(_LAMP) if light.lamps_lit else lead)
    for dx in (-7, -1.2, 4.6):
        painter.fillRect(
            QRectF(x + dx, y - 6.5, 2.4, 4), QColor(_LAMP) if light.lamps_lit else lead
        )


def _paint_lighthouse(painter: QPainter, light: Light) -> None:
    x, y = _LIGHTHOUSE
    painter.setBrush(mix(light.wall, light.land, 0.1))
    painter.drawConvexPolygon(
        polygon(((x - 4.5, y), (x - 3, y - 22), (x + 3, y - 22), (x + 4.5, y)))
    )
    painter.setBrush(mix(_ROOF, light.land, 0.25))
    painter.drawRect(QRectF(x - 3.7, y - 14, 7.4, 5))
    painter.drawConvexPolygon(polygon(((x - 4, y - 28), (x, y - 33), (x + 4, y - 28))))
    painter.fillRect(QRectF(x - 4.5, y - 23.5, 9, 1.5), QColor(light.land))
    painter.fillRect(QRectF(x - 2.3, y - 28, 4.6, 4.5), QColor(_LAMP))
    if light.lamps_lit:
        paint_glow(painter, around(x, y - 26, 20, 14), light.disc, 0.9)


def _paint_boat(painter: QPainter, light: Light) -> None:
    painter.setBrush(faded(light.land, 0.3))
    for y, half in ((1.5, 25), (5, 18), (8.5, 10)):
        painter.drawEllipse(QPointF(0, y), half, 1.2)
    sails = QPainterPath(QPointF(-1, -52))
    sails.quadTo(-15, -34, -21, -11)
    sails.lineTo(-1, -10)
    sails.closeSubpath()
    sails.moveTo(1.5, -47)
    sails.quadTo(17, -29, 24, -11)
    sails.quadTo(12, -13, 3, -10)
    sails.quadTo(6, -28, 1.5, -47)
    cloth = mix(light.wall, light.disc, 0.45)
    painter.fillPath(
        sails, vertical_gradient(-52, -10, (0, cloth), (1, mix(cloth, light.land, 0.25)))
    )
    hull = QPainterPath(QPointF(-25, -9))
    hull.quadTo(0, -4, 28, -10.5)
    hull.quadTo(24, -3, 18, 1)
    hull.lineTo(-18, 1)
    hull.quadTo(-23, -3, -25, -9)
    painter.fillPath(hull, QColor(light.land))
    painter.fillRect(QRectF(-0.6, -55, 1.3, 50), QColor(light.land))
    if light.lamps_lit:
        paint_glow(painter, around(-23, -11, 9, 9), _LAMP, 1)
        painter.fillRect(around(-23, -11, 1, 1.4), QColor(light.disc))

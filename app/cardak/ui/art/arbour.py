"""Paints the arbour's posts and its string of lamps."""

import math
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QRadialGradient

from cardak.ui.art.light import NIGHT, Light
from cardak.ui.art.stage import Sprite, Stage, around, mix, paint_glow, polygon, vertical_gradient
from cardak.ui.theme import faded

POST_INSET = 40

_WOOD = "#4e2f1c"
_WOOD_SHADE = "#1e120e"
_POST_WIDTH = 28
_BRACE = ((0, 250), (150, 70), (128, 70), (0, 222))
_WIRE = "#17121a"
_SWAG_WIDTH = 480
_LAMPS_ON_SWAG = 5
_BULB_LIGHT = "#ffc45e"
_LANTERN_PAPERS = ("#f2545b", "#f7b538", "#25c2b4", "#e573c8", "#ff8a3d", "#6aa5ff")
_LAMP_REACH = 46


def paint_posts(painter: QPainter, stage: Stage) -> None:
    for x, inwards in ((POST_INSET, 1), (stage.width - POST_INSET, -1)):
        painter.save()
        painter.translate(x, 0)
        painter.scale(inwards, 1)
        _paint_post(painter, stage)
        painter.restore()


def _paint_post(painter: QPainter, stage: Stage) -> None:
    half = _POST_WIDTH / 2
    rim = mix(_WOOD, stage.light.sky[3], 0.42)
    painter.setBrush(mix(_WOOD, _WOOD_SHADE, 0.45))
    painter.drawConvexPolygon(polygon(_BRACE))
    wood = QLinearGradient(-half, 0, half, 0)
    for place, colour in ((0, QColor(_WOOD_SHADE)), (0.6, QColor(_WOOD)), (0.85, _WOOD), (1, rim)):
        wood.setColorAt(place, colour)
    post = QRectF(-half, 0, _POST_WIDTH, stage.height)
    painter.fillRect(post, wood)
    for index, x in enumerate((-6, 3, 8, -2, 6, 0)):
        grain = QRectF(x, stage.height * (0.2 + index * 0.1), 1, stage.height * 0.22)
        painter.fillRect(grain, faded(_WOOD_SHADE, 0.4))
    dark = vertical_gradient(
        stage.horizon, stage.height, (0, faded(NIGHT, 0)), (1, faded(NIGHT, 0.8))
    )
    painter.fillRect(post, dark)


def paint_lamps(painter: QPainter, stage: Stage) -> None:
    light = stage.light
    top, sag = (22, 19) if stage.at_table else (84, 50)
    swags = max(3, round(stage.width / _SWAG_WIDTH))
    span = stage.width / swags

    def on_wire(x: float) -> tuple[float, float]:
        along = x / span - math.floor(x / span)
        return x, top + 4 * sag * along * (1 - along)

    painter.save()
    painter.setPen(QPen(QColor(_WIRE), 1.5 * stage.scale))
    for swag in range(swags):
        painter.drawPolyline(polygon(on_wire((swag + step / 20) * span) for step in range(21)))
        painter.drawLine(QPointF(swag * span, top), QPointF(swag * span, top * 0.8))
    painter.restore()
    if light.festive:
        painters = [partial(_paint_lantern, paper=paper) for paper in _LANTERN_PAPERS]
    else:
        painters = [partial(_paint_bulb, light=light)]
    sprites = [Sprite(stage, _LAMP_REACH, paint) for paint in painters]
    drop = (21 if light.festive else 14) * stage.scale
    for index in range(swags * _LAMPS_ON_SWAG):
        x, y = on_wire((index + 0.5) * span / _LAMPS_ON_SWAG)
        sprites[index % len(sprites)].stamp(painter, x, y + drop)


def _paint_bulb(painter: QPainter, light: Light) -> None:
    glass = QRadialGradient(0, 1, 8)
    if light.lamps_lit:
        paint_glow(painter, around(0, 0, _LAMP_REACH, _LAMP_REACH), _BULB_LIGHT, 0.95)
        glass.setColorAt(0.35, "#fffdf0")
        glass.setColorAt(1, "#ffd98a")
    else:
        glass.setColorAt(0.2, faded(light.disc, 0.45))
        glass.setColorAt(1, faded(light.disc, 0.95))
    bulb = QPainterPath(QPointF(-2.4, -8))
    bulb.cubicTo(-3, -4, -6, -2.5, -6, 1.5)
    bulb.cubicTo(-6, 9.4, 6, 9.4, 6, 1.5)
    bulb.cubicTo(6, -2.5, 3, -4, 2.4, -8)
    painter.fillPath(bulb, glass)
    painter.setBrush(QColor(_WIRE))
    painter.drawRoundedRect(QRectF(-2.8, -14.5, 5.6, 7.5), 1.4, 1.4)


def _paint_lantern(painter: QPainter, paper: str) -> None:
    paint_glow(painter, around(0, 0, _LAMP_REACH, _LAMP_REACH), paper, 1)
    shell = QRadialGradient(0, 2, 17)
    shell.setColorAt(0, "#fff6d8")
    shell.setColorAt(0.6, mix(paper, "#fff6d8", 0.15))
    shell.setColorAt(1, mix(paper, _WIRE, 0.15))
    painter.setBrush(shell)
    painter.drawEllipse(QPointF(), 16, 14.5)
    ribs = QPainterPath()
    for half_width in (4.5, 11):
        ribs.addEllipse(QPointF(), half_width, 14.3)
    painter.strokePath(ribs, QPen(faded(mix(paper, _WIRE, 0.4), 0.35), 0.8))
    for part in (around(0, -14.5, 5.5, 1.6), around(0, 14.5, 4.5, 1.3), around(0, -18, 0.6, 3.5)):
        painter.fillRect(part, QColor(_WIRE))
    painter.setBrush(QColor(paper))
    painter.drawConvexPolygon(polygon(((0, 15.5), (2, 26), (-2, 26))))

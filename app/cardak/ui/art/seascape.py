"""Paints the sky and the sea, with their lights."""

import math
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath

from cardak.ui.art.light import NIGHT
from cardak.ui.art.stage import Stage, around, mix, paint_glow, polygon, vertical_gradient
from cardak.ui.theme import faded

_STARLIGHT = "#fff6e0"
# Across and up as shares of the sky, then the length.
_CLOUDS = ((0.485, 0.44, 115), (0.62, 0.29, 125), (0.83, 0.2, 150), (0.815, 0.37, 56))
# The parts of a cloud: along it, half the width (both as shares of its length), and the height.
_BILLOWS = ((0, 1, 5), (-0.2, 0.5, 12), (0.05, 0.26, 19), (0.38, 0.36, 10), (-0.26, 0.17, 17))
# The dark plains of the moon, as shares of its radius.
_PLAINS = (
    (-0.34, -0.3, 0.3, 0.24),
    (-0.52, 0.08, 0.2, 0.3),
    (0.18, -0.38, 0.2, 0.18),
    (0.4, -0.06, 0.22, 0.2),
    (-0.16, 0.38, 0.18, 0.14),
    (0.56, 0.26, 0.11, 0.14),
)
_GULLS = ((0.585, 0.42, 9), (0.606, 0.47, 7), (0.628, 0.4, 6))
_METEORS = ((0.7, 0.2, 170), (0.58, 0.33, 110), (0.82, 0.14, 90), (0.47, 0.4, 70))
_FIREWORKS = (
    (0.735, 0.33, 66, "#ffd27a"),
    (0.635, 0.36, 40, "#ff86b0"),
    (0.8, 0.17, 30, "#72ecdc"),
)
# Sky, sea and night overlap, so that no seam shows where they meet inside a pixel.
_OVERLAP = 4
_SPARKS = 22
_RIPPLES = 110
_GLINTS = 120


def paint_sky(painter: QPainter, stage: Stage) -> None:
    light = stage.light
    sky = QRectF(0, 0, stage.width, stage.horizon + _OVERLAP)
    stops = zip((0.08, 0.42, 0.73, 1.0), light.sky, strict=True)
    painter.fillRect(sky, vertical_gradient(0, stage.horizon, *stops))
    painter.save()
    painter.setClipRect(sky, Qt.ClipOperation.IntersectClip)
    _paint_stars(painter, stage)
    if light.disc_radius:
        _paint_disc(painter, stage)
    if light.festive:
        size = 0.33 if stage.at_table else 1
        for across, rise, radius, colour in _FIREWORKS:
            _paint_firework(painter, _in_sky(stage, across, rise), radius * size, colour)
    elif light.meteors:
        _paint_meteors(painter, stage)
    else:
        _paint_clouds(painter, stage)
    if light.gulls:
        _paint_gulls(painter, stage)
    painter.restore()


def paint_sea(painter: QPainter, stage: Stage) -> None:
    light = stage.light
    stops = zip((0.0, 0.2, 0.55, 1.0), (*light.sea, NIGHT), strict=True)
    water = QRectF(0, stage.horizon, stage.width, stage.nightfall - stage.horizon)
    painter.fillRect(water, vertical_gradient(water.top(), water.bottom(), *stops))
    painter.fillRect(
        QRectF(0, stage.nightfall - _OVERLAP, stage.width, stage.height), QColor(NIGHT)
    )
    _paint_ripples(painter, stage)
    if light.festive:
        for across, _, radius, colour in _FIREWORKS:
            _paint_glitter(painter, stage, stage.width * across, radius / 2, colour, _GLINTS // 3)
    else:
        x = stage.width * light.disc_across
        _paint_glitter(painter, stage, x, light.disc_radius or 90, light.glow, _GLINTS)


def _in_sky(stage: Stage, across: float, rise: float) -> QPointF:
    return QPointF(stage.width * across, stage.horizon * (1 - rise))


def _paint_stars(painter: QPainter, stage: Stage) -> None:
    chance = Random(1)
    lowest = min(0.92, 0.42 + stage.light.stars / 300)
    for _ in range(round(stage.light.stars * stage.scale)):
        depth = chance.uniform(0.15, 1)
        x, y = chance.random() * stage.width, depth * lowest * stage.horizon
        radius = 0.55 + chance.random() ** 4 * 1.2
        painter.setBrush(faded(_STARLIGHT, chance.uniform(0.6, 1) * (1 - 0.6 * depth**2)))
        painter.drawEllipse(QPointF(x, y), radius, radius)
        if radius > 1.55:
            painter.drawEllipse(QPointF(x, y), 5.5, 0.45)
            painter.drawEllipse(QPointF(x, y), 0.45, 5.5)


def _paint_meteors(painter: QPainter, stage: Stage) -> None:
    for step in range(9):
        at = _in_sky(stage, 0.42 + step * 0.06, 0.06 + step * 0.065)
        haze = around(at.x(), at.y(), 170 * stage.scale, 80 * stage.scale)
        paint_glow(painter, haze, stage.light.cloud[step % 3 == 0], 0.3)
    for across, rise, length in _METEORS:
        head, tail = _in_sky(stage, across, rise), QPointF(1, -0.42) * length * stage.scale
        trail = QLinearGradient(head, head + tail)
        trail.setColorAt(0, QColor(_STARLIGHT))
        trail.setColorAt(1, faded(stage.light.glow, 0))
        painter.setBrush(trail)
        painter.drawPolygon([head - QPointF(0.7, 1.7), head + tail, head + QPointF(0.7, 1.7)])
        paint_glow(painter, around(head.x(), head.y(), 13, 13), _STARLIGHT, 1)


def _paint_disc(painter: QPainter, stage: Stage) -> None:
    light = stage.light
    centre = _in_sky(stage, light.disc_across, light.disc_rise)
    x, y, radius = centre.x(), centre.y(), light.disc_radius * (0.45 if stage.at_table else 1)
    wide, tall = (190, 190) if light.moon else (430, 210)
    paint_glow(painter, around(x, y, wide * stage.scale, tall * stage.scale), light.glow, 0.85)
    paint_glow(painter, around(x, y, radius * 2.8, radius * 2.8), light.disc, 1)
    limb = mix(light.disc, light.glow, 0.35)
    painter.setBrush(vertical_gradient(y - radius, y + radius, (0.3, light.disc), (1, limb)))
    painter.drawEllipse(centre, radius, radius)
    if light.moon:
        painter.setBrush(faded(light.sky[3], 0.1))
        for dx, dy, rx, ry in _PLAINS:
            painter.drawEllipse(centre + QPointF(dx, dy) * radius, rx * radius, ry * radius)


def _paint_clouds(painter: QPainter, stage: Stage) -> None:
    top, underside = stage.light.cloud
    painter.setBrush(vertical_gradient(-18, 2, (0, faded(top, 0.55)), (1, faded(underside, 0.8))))
    for index, (across, rise, length) in enumerate(_CLOUDS):
        cloud = QPainterPath()
        cloud.setFillRule(Qt.FillRule.WindingFill)
        for along, half, height in _BILLOWS:
            x, reach = along * length, half * length
            cloud.moveTo(x - reach, 0)
            cloud.cubicTo(x - reach / 2, -height * 1.3, x + reach / 2, -height * 1.3, x + reach, 0)
            cloud.quadTo(x, 4, x - reach, 0)
        cloud.addEllipse(QPointF(length * 0.55, 9), length * 0.5, 1.4)
        painter.save()
        painter.translate(_in_sky(stage, across, rise))
        painter.scale(stage.scale * (-1) ** index, stage.scale * (0.6 + rise))
        painter.drawPath(cloud)
        painter.restore()


def _paint_gulls(painter: QPainter, stage: Stage) -> None:
    for across, rise, span in _GULLS:
        gull = QPainterPath()
        wing = span * stage.scale
        for side in (-wing, wing * 0.9):
            gull.moveTo(0, 0)
            gull.quadTo(side * 0.4, -wing * 0.55, side, -wing * 0.25 - side * 0.12)
            gull.quadTo(side * 0.4, -wing * 0.3, 0, wing * 0.2)
        gull.translate(_in_sky(stage, across, rise))
        painter.fillPath(gull, faded(stage.light.land, 0.85))


def _paint_firework(painter: QPainter, centre: QPointF, radius: float, colour: str) -> None:
    chance = Random(colour)
    paint_glow(painter, around(centre.x(), centre.y(), radius * 1.9, radius * 1.9), colour, 0.5)
    trail, spark = faded(colour, 0.75), mix(colour, _STARLIGHT, 0.6)
    for index in range(2 * _SPARKS):
        angle = index * math.pi / _SPARKS
        length = radius * chance.uniform(0.88, 1) * (0.62 if index % 2 else 1)
        ray = QPointF(math.cos(angle), math.sin(angle))
        tip = centre + ray * length + QPointF(0, length * 0.1)
        side = QPointF(-ray.y(), ray.x()) * (0.3 + radius / 90)
        painter.setBrush(trail)
        painter.drawConvexPolygon([centre + ray * length * 0.35, tip + side, tip - side])
        painter.setBrush(spark)
        painter.drawEllipse(tip, 0.5 + radius / 60, 0.5 + radius / 60)


def _paint_ripples(painter: QPainter, stage: Stage) -> None:
    chance = Random(2)
    depth = (stage.nightfall - stage.horizon) * 0.75
    for index in range(_RIPPLES):
        near = chance.random() ** 1.9
        colour = stage.light.sky[3] if index % 3 else stage.light.sea[2]
        painter.setBrush(faded(colour, 0.26 * (1 - near)))
        half = chance.uniform(14, 40) * (1 + 2 * near) * stage.scale
        y = stage.horizon + 3 + near * depth
        _paint_wavelet(painter, chance.random() * stage.width, y, half, 0.7 + 2 * near)


def _paint_glitter(
    painter: QPainter, stage: Stage, x: float, radius: float, colour: str, glints: int
) -> None:
    """Paints a light's reflection on the water."""
    chance = Random(colour)
    depth = (stage.nightfall - stage.horizon) * 0.62
    radius *= stage.scale
    painter.save()
    painter.setClipRect(
        QRectF(0, stage.horizon, stage.width, depth), Qt.ClipOperation.IntersectClip
    )
    paint_glow(painter, around(x, stage.horizon, radius * 4.5, depth * 0.8), colour, 0.6)
    painter.restore()
    bright = mix(colour, stage.light.disc, 0.6)
    for index in range(glints):
        near = (index / glints) ** 1.9
        stray = chance.gauss(0, 0.5)
        half = radius * chance.uniform(0.25, 0.75) * (1 + near) / (1 + abs(stray))
        painter.setBrush(faded(bright, (1 - near) ** 1.5 * chance.uniform(0.5, 1)))
        y = stage.horizon + 1.5 + near * depth
        _paint_wavelet(painter, x + stray * radius * (1 + 3 * near), y, half, 0.8 + 1.8 * near)


def _paint_wavelet(painter: QPainter, x: float, y: float, half: float, height: float) -> None:
    painter.drawConvexPolygon(
        polygon(((x - half, y), (x, y - height), (x + half, y), (x, y + height * 0.6)))
    )

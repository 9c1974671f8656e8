"""The vine over the table: its leaves, tendrils and grapes."""

import math
from collections.abc import Iterator
from functools import partial
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF, QRadialGradient

from cardak.ui.art.arbour import POST_INSET
from cardak.ui.art.light import Light
from cardak.ui.art.stage import Sprite, Stage, mix, polygon, vertical_gradient
from cardak.ui.theme import faded

# Half a leaf, seen from where its stalk joins it: degrees from the tip, and the distance.
_EDGE = (
    (0, 1.0), (6, 0.87), (10, 0.9), (14, 0.78), (19, 0.8), (23, 0.68), (27, 0.67), (29, 0.54),
    (32, 0.7), (35, 0.79), (39, 0.77), (43, 0.86), (47, 0.83), (52, 0.93), (57, 0.8), (63, 0.81),
    (67, 0.7), (74, 0.71), (78, 0.6), (82, 0.5), (87, 0.62), (92, 0.67), (97, 0.64), (106, 0.73),
    (113, 0.62), (122, 0.64), (128, 0.55), (139, 0.57), (145, 0.48), (157, 0.48), (165, 0.35),
    (169, 0.2), (180, 0.03),
)  # fmt: skip
_RIBS = ((0, 0.93), (52, 0.85), (-52, 0.85), (106, 0.65), (-106, 0.65), (150, 0.4), (-150, 0.4))
_LEAF_CENTRE = 0.25
_LEAF_REACH = 0.95

# Across as a share of the width, and the size of the bunch.
_BUNCHES = ((0.067, 1.0), (0.2, 0.9), (0.4, 0.75), (0.867, 1.0), (0.933, 0.9))
_GRAPES_IN_ROW = (3, 5, 5, 4, 4, 3, 2, 1)
_GRAPE_RADIUS = 8.6
_GRAPE_SKINS = ("#3c1f5c", "#5c2f80", "#7c3f90")
_TENDRILS = (0.13, 0.27, 0.6, 0.665, 0.8)


class _Layer(NamedTuple):
    """Leaves at one depth in the canopy."""

    brightness: float
    leaf_size: float
    spacing: float
    reach: float
    """How far down they hang, as a share of the canopy's depth."""
    kinds: int


_BEHIND = (_Layer(0.1, 40, 52, 1.0, 4), _Layer(0.36, 44, 60, 0.86, 5))
_IN_FRONT = _Layer(0.7, 45, 74, 0.74, 8)
_ON_POSTS = _Layer(0.4, 27, 44, 1.0, 4)


def canopy_depth(stage: Stage, x: float) -> float:
    """How far down the leaves hang: little in the middle, and far beside the posts."""
    inside = max(0.0, min(x, stage.width - x))
    sway = 9 * math.sin(x / stage.scale / 83) + 6 * math.sin(x / stage.scale / 37 + 1)
    if stage.at_table:
        return 19 + sway / 2 + 26 * math.exp(-inside / 260) + 86 * math.exp(-inside / 44)
    return 58 + sway + 100 * math.exp(-inside / 270) + 190 * math.exp(-inside / 58)


def paint_vine(painter: QPainter, stage: Stage) -> None:
    chance = Random(5)
    shapes = _leaf_shapes()
    thick = 30 * stage.scale**2
    painter.fillRect(QRectF(0, 0, stage.width, thick), QColor(stage.light.leaf[0]))
    _paint_tendrils(painter, stage)
    if not stage.at_table:
        _paint_climbers(painter, stage, shapes, chance)
    for layer in _BEHIND:
        _paint_leaves(painter, stage, layer, shapes, chance)
    _paint_grapes(painter, stage, chance)
    _paint_leaves(painter, stage, _IN_FRONT, shapes, chance)


class _LeafShapes(NamedTuple):
    blade: QPolygonF
    fold: QPolygonF
    veins: QPainterPath


def _towards(degrees: float, distance: float) -> QPointF:
    angle = math.radians(degrees)
    return QPointF(math.sin(angle) * distance, math.cos(angle) * distance)


def _leaf_shapes() -> _LeafShapes:
    right = [_towards(degrees, distance) for degrees, distance in _EDGE]
    left = [_towards(-degrees, distance) for degrees, distance in reversed(_EDGE)]
    veins = QPainterPath()

    def add_vein(root: QPointF, degrees: float, length: float, width: float) -> None:
        side = _towards(degrees + 90, width)
        veins.addPolygon(QPolygonF([root + side, root + _towards(degrees, length), root - side]))

    for degrees, length in _RIBS:
        add_vein(QPointF(), degrees, length, 0.02)
        for along in (0.36, 0.6) if length > 0.7 else (0.5,):
            for turn in (-38, 38):
                add_vein(_towards(degrees, length * along), degrees + turn, length * 0.24, 0.009)
    return _LeafShapes(QPolygonF(right + left), QPolygonF(right), veins)


def _paint_leaf(
    painter: QPainter, light: Light, layer: _Layer, shapes: _LeafShapes, kind: int, chance: Random
) -> None:
    shade, sunlit = light.leaf
    brightness = layer.brightness * chance.uniform(0.75, 1.25)
    size = layer.leaf_size * chance.uniform(0.74, 1)
    turn = 150 * kind / (layer.kinds - 1) - 75
    painter.rotate(turn)
    painter.scale(size * chance.uniform(0.84, 1.04), size)
    painter.translate(0, -_LEAF_CENTRE)
    if layer.brightness < 0.2:
        painter.setBrush(mix(shade, sunlit, brightness))
        painter.drawPolygon(shapes.blade)
        return
    painter.setBrush(faded(shade, 0.5))
    painter.drawPolygon(shapes.blade.translated(_towards(turn, 0.08)))
    tip = mix(mix(shade, sunlit, brightness + 0.12), light.glow, brightness * 0.16)
    painter.setBrush(
        vertical_gradient(-0.4, 1, (0, mix(shade, sunlit, brightness * 0.72)), (1, tip))
    )
    painter.drawPolygon(shapes.blade)
    if turn < 0:
        painter.scale(-1, 1)
    painter.setBrush(faded(shade, 0.2))
    painter.drawPolygon(shapes.fold)
    painter.fillPath(shapes.veins, faded(mix(sunlit, light.glow, 0.4), brightness * 0.8))


def _leaf_places(stage: Stage, layer: _Layer, chance: Random) -> Iterator[tuple[float, float]]:
    step = layer.spacing * stage.scale
    for column in range(math.ceil(stage.width / step) + 1):
        x = column * stage.width / math.ceil(stage.width / step)
        y = canopy_depth(stage, x) * layer.reach
        while y > -step / 3:
            yield x + chance.uniform(-0.3, 0.3) * step, y + chance.uniform(-0.24, 0.1) * step
            y -= step * 0.72


def _leaf_sprites(stage: Stage, layer: _Layer, shapes: _LeafShapes, chance: Random) -> list[Sprite]:
    leaf = partial(_paint_leaf, light=stage.light, layer=layer, shapes=shapes, chance=chance)
    reach = layer.leaf_size * _LEAF_REACH
    return [Sprite(stage, reach, partial(leaf, kind=kind)) for kind in range(layer.kinds)]


def _paint_leaves(
    painter: QPainter, stage: Stage, layer: _Layer, shapes: _LeafShapes, chance: Random
) -> None:
    sprites = _leaf_sprites(stage, layer, shapes, chance)
    for x, y in _leaf_places(stage, layer, chance):
        chance.choice(sprites).stamp(painter, x, y)


def _paint_climbers(painter: QPainter, stage: Stage, shapes: _LeafShapes, chance: Random) -> None:
    """A young shoot that winds down each post."""
    sprites = _leaf_sprites(stage, _ON_POSTS, shapes, chance)
    painter.save()
    painter.setPen(QPen(mix(*stage.light.leaf, 0.34), 2.2))
    for post, length in ((POST_INSET, 560), (stage.width - POST_INSET, 490)):
        shoot = [(post + 15 * math.sin(y / 26), float(y)) for y in range(230, length, 11)]
        painter.drawPolyline(polygon(shoot))
        for x, y in shoot[:: -round(_ON_POSTS.spacing / 11)]:
            chance.choice(sprites).stamp(painter, 1.4 * x - 0.4 * post, y + chance.uniform(0, 12))
    painter.restore()


def _paint_tendrils(painter: QPainter, stage: Stage) -> None:
    painter.save()
    painter.setPen(QPen(mix(*stage.light.leaf, 0.3), 1.4 * stage.scale))
    for index, across in enumerate(_TENDRILS):
        x = stage.width * across
        top, size = canopy_depth(stage, x), stage.scale * (-1) ** index
        turns = [step * 0.45 for step in range(34 + 4 * (index % 3))]
        painter.drawPolyline(
            polygon(
                (
                    x + size * (math.sin(t) * (9 - t * 0.36) + t * 0.7),
                    top + abs(size) * (14 + 12 * math.sqrt(t) - math.cos(t) * 4.6),
                )
                for t in turns
            )
        )
    painter.restore()


def _paint_grape(painter: QPainter, light: Light, skin: str) -> None:
    radius = _GRAPE_RADIUS
    body = QRadialGradient(-radius * 0.25, -radius * 0.35, radius * 1.35)
    body.setColorAt(0, mix(skin, "#d8c0f0", 0.36))
    body.setColorAt(0.45, skin)
    body.setColorAt(0.82, mix(skin, "#120820", 0.55))
    body.setColorAt(1, mix(skin, light.glow, 0.3))
    painter.setBrush(body)
    painter.drawEllipse(QPointF(), radius * 0.95, radius * 1.04)
    painter.setBrush(faded(light.disc, 0.6))
    painter.drawEllipse(QPointF(-radius * 0.3, -radius * 0.42), radius * 0.17, radius * 0.13)


def _paint_grapes(painter: QPainter, stage: Stage, chance: Random) -> None:
    skins = [mix(skin, stage.light.land, 0.22).name() for skin in _GRAPE_SKINS]
    grape = partial(_paint_grape, light=stage.light)
    sprites = [Sprite(stage, _GRAPE_RADIUS + 1, partial(grape, skin=skin)) for skin in skins]
    step = _GRAPE_RADIUS * stage.scale * 1.45
    for across, size in _BUNCHES:
        x = stage.width * across
        top = canopy_depth(stage, x) * 0.8 + 12 * stage.scale
        rows = _GRAPES_IN_ROW[-round(len(_GRAPES_IN_ROW) * size) :]
        grapes = [
            (x + (place - (count - 1) / 2) * step, top + row * step * 0.95)
            for row, count in enumerate(rows)
            for place in range(count)
        ]
        chance.shuffle(grapes)
        for index, (grape_x, grape_y) in enumerate(grapes):
            sprite = sprites[index * len(sprites) // len(grapes)]
            stray_x, stray_y = (chance.uniform(-0.2, 0.2) * step for _ in range(2))
            sprite.stamp(painter, grape_x + stray_x, grape_y + stray_y)

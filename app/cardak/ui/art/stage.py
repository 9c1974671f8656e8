"""The scenery's coordinates and its painting helpers."""

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter, QPolygonF, QRadialGradient

from cardak.ui.art.light import Light
from cardak.ui.theme import faded

Colour = str | QColor

_GLOW_FALLOFF = ((0.0, 1.0), (0.15, 0.62), (0.35, 0.3), (0.65, 0.08), (1.0, 0.0))


class Stage(NamedTuple):
    """The scenery's measures, in units. A unit is a pixel of a 1440×900 window."""

    light: Light
    width: float
    height: float
    horizon: float
    nightfall: float
    """From here down there is only night."""
    village: float
    """Where the middle of the village lies across the picture."""
    scale: float
    """The size of things, which is smaller behind the table than on the home screen."""
    density: float
    """Device pixels to a unit."""
    at_table: bool


class Sprite:
    """A small picture, painted once at the device's resolution and then stamped many times."""

    def __init__(self, stage: Stage, reach: float, paint: Callable[[QPainter], None]) -> None:
        """`paint` draws around the origin, no further from it than `reach` before scaling."""
        zoom = stage.density * stage.scale
        half = math.ceil(reach * zoom) + 1
        self._half = half / stage.density
        self._image = QImage(2 * half, 2 * half, QImage.Format.Format_ARGB32_Premultiplied)
        self._image.fill(0)
        with QPainter(self._image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.translate(half, half)
            painter.scale(zoom, zoom)
            paint(painter)
        self._image.setDevicePixelRatio(stage.density)

    def stamp(self, painter: QPainter, x: float, y: float) -> None:
        painter.drawImage(QPointF(x - self._half, y - self._half), self._image)


def mix(first: Colour, second: Colour, share: float) -> QColor:
    """Blends two colours, `share` of the way from the first to the second."""
    a, b = QColor(first), QColor(second)
    return QColor(
        round(a.red() + (b.red() - a.red()) * share),
        round(a.green() + (b.green() - a.green()) * share),
        round(a.blue() + (b.blue() - a.blue()) * share),
    )


def vertical_gradient(top: float, bottom: float, *stops: tuple[float, Colour]) -> QLinearGradient:
    gradient = QLinearGradient(0, top, 0, bottom)
    for place, colour in stops:
        gradient.setColorAt(place, colour)
    return gradient


def polygon(points: Iterable[tuple[float, float]]) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in points])


def paint_glow(painter: QPainter, area: QRectF, colour: Colour, strength: float) -> None:
    """Paints a radial glow that fills an oval."""
    gradient = QRadialGradient(0.5, 0.5, 0.5)
    gradient.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    for place, opacity in _GLOW_FALLOFF:
        gradient.setColorAt(place, faded(colour, opacity * strength))
    painter.fillRect(area, gradient)


def around(x: float, y: float, half_width: float, half_height: float) -> QRectF:
    return QRectF(x - half_width, y - half_height, 2 * half_width, 2 * half_height)

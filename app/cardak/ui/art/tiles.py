"""The faces of Okey tiles. Each ink has its own shape, unless the player likes them traditional."""

from functools import lru_cache
from typing import NamedTuple

import msgspec
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from cardak.ui.art.brush import WHITE, downwards, grown, rounded
from cardak.ui.art.chips import Chip
from cardak.ui.art.emblems import paint_emblem, star
from cardak.ui.art.faces import CORNER
from cardak.ui.theme import TEAL, faded, pixel_font

#: A tile's height over its width.
TALL = 1.36

YELLOW, BLUE, BLACK, RED = range(4)
_INKS = (QColor("#8f6200"), QColor("#1565b8"), QColor("#23211f"), QColor("#c4262e"))
#: No true yellow can be read on ivory, so the number is ochre and only its triangle is bright.
_AMBER = QColor("#f5b301")
#: A traditional tile's inks. Its true yellow is read by a thin dark edge.
_TRADITIONAL_INKS = (QColor("#f7b500"), QColor("#0f6fd0"), QColor("#1b1a19"), QColor("#d81f26"))
#: Dark enough to tell an okey by, for eyes that see no gold.
_OKEY_FRAME = QColor("#7a5200")
_JOKER_GREEN = QColor("#27794a")
_GLYPH_SIZE = 100


class _Material(NamedTuple):
    side: str
    top: tuple[str, ...]
    #: The back's design, and the field that it lies on, if any.
    emblem: str
    panel: tuple[str, ...] = ()


#: The tile sets, and the okey of any set.
_MATERIALS = {
    "ivory": _Material("#cbb98f", ("#fffdf4", "#f8f0d9", "#efe2bf"), "#c3af83"),
    "wood": _Material(
        "#8f5827", ("#fff3de", "#fdeed6", "#f2d6ac"), "#f7dcae", ("#66381a", "#42220e")
    ),
    "porcelain": _Material(
        "#2f62c4", ("#ffffff", "#f8fbff", "#e2ecfa"), "#ffffff", ("#2f6ad0", "#173e98")
    ),
    "pearl": _Material(
        "#a99cc4",
        ("#ffffff", "#fdeaf6", "#e2f8f4", "#ffffff", "#e6e6ff", "#fbdfee"),
        "#f4ecff",
        ("#4a3a72", "#2a2148"),
    ),
    "gold": _Material("#c99a35", ("#ffefb8", "#f7d575"), "#c08a24"),
}


class TileFace(msgspec.Struct, frozen=True):
    colour: int
    number: int
    okey: bool = False
    false_joker: bool = False
    dot: bool = False
    large: bool = False
    #: The number that an okey in a meld stands for. It is written in place of the shape.
    stands_for: int = 0
    #: A numeral over a small hollow, as in a coffeehouse, and no shape.
    traditional: bool = False
    tile_set: str = "ivory"

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        top = _paint_body(painter, rect, "gold" if self.okey else self.tile_set)
        width, middle = top.width(), top.center().x()
        if self.false_joker:
            _paint_joker(painter, QPointF(middle, top.top() + top.height() * 0.42), width * 0.31)
        else:
            ink = _INKS[self.colour].darker(118 if self.okey else 100)
            height = width * (0.56 if self.large else 0.43)
            centre = QPointF(middle, top.top() + top.height() * 0.36)
            numeral = _digits(str(self.number), centre, height, width * 0.82)
            if self.traditional:
                ink = _TRADITIONAL_INKS[self.colour]
                if self.colour == YELLOW:
                    edge = QPen(_INKS[YELLOW], max(1.4, width * 0.04), j=Qt.PenJoinStyle.RoundJoin)
                    painter.strokePath(numeral, edge)
            painter.fillPath(numeral, ink)
            centre = QPointF(middle, top.top() + top.height() * (0.79 if self.large else 0.76))
            if self.stands_for:
                label = _digits(f"={self.stands_for}", centre, width * 0.3, width * 0.74)
                painter.fillPath(label, _INKS[BLACK])
            elif self.traditional:
                _paint_hollow(painter, centre, width * (0.15 if self.large else 0.18), ink)
            else:
                shape = _shape(self.colour, centre, width * 0.125)
                painter.fillPath(shape, _AMBER if self.colour == YELLOW else ink)
                if self.colour == YELLOW:
                    edge = QPen(ink, max(1, width * 0.03), j=Qt.PenJoinStyle.RoundJoin)
                    painter.strokePath(shape, edge)
        if self.dot:
            radius = width * 0.1
            centre = top.bottomRight() - QPointF(1.7, 1.7) * radius
            spot = grown(QRectF(centre, centre), radius)
            rounded(painter, spot, radius, TEAL, TEAL.darker(260), radius * 0.3)


class TileBack(msgspec.Struct, frozen=True):
    design: str
    golden: bool = False
    tile_set: str = "ivory"

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        name = "gold" if self.golden else self.tile_set
        top, material = _paint_body(painter, rect, name), _MATERIALS[name]
        if material.panel:
            panel = grown(top, -min(top.width(), top.height()) * 0.09)
            rounded(painter, panel, panel.width() * 0.08, downwards(panel, *material.panel))
        square = grown(QRectF(top.center(), top.center()), min(top.width(), top.height()) * 0.28)
        paint_emblem(painter, square, self.design, QColor(material.emblem))


def tile_chip(name: str, colour: int, number: str) -> Chip:
    def pip(rect: QRectF) -> QPainterPath:
        return _shape(colour, rect.center(), rect.width() * 0.38)

    return Chip(name, number, _INKS[colour], pip)


def _paint_body(painter: QPainter, rect: QRectF, name: str) -> QRectF:
    """Paints a blank tile with its thickness showing below, and returns its top side."""
    radius = min(rect.width(), rect.height()) * CORNER
    material = _MATERIALS[name]
    rounded(painter, rect, radius, QColor(material.side))
    top = rect.adjusted(0, 0, 0, -rect.height() * 0.05)
    fill = downwards(top, *material.top)
    if name == "pearl":
        fill.setFinalStop(top.bottomRight())
    rounded(painter, top, radius, fill)
    if name == "wood":
        _paint_grain(painter, top)
    elif name == "porcelain":
        _paint_corners(painter, top, QColor(material.side))
    rounded(painter, grown(top, -0.6), radius, None, faded(WHITE, 0.6))
    if name == "gold":
        inset = rect.width() * 0.055
        rounded(painter, grown(top, -inset), radius * 0.7, None, _OKEY_FRAME, inset * 0.6)
    return top


def _paint_grain(painter: QPainter, top: QRectF) -> None:
    for across, bend in (
        (0.1, 0.05),
        (0.22, 0.1),
        (0.4, 0.07),
        (0.63, -0.08),
        (0.78, -0.04),
        (0.9, -0.05),
    ):
        x, sway = top.left() + top.width() * across, top.width() * bend
        line = QPainterPath(QPointF(x, top.top() + top.height() * 0.03))
        line.cubicTo(
            x + 2 * sway, top.center().y(), x - sway, top.center().y(), x, top.bottom() - 2
        )
        painter.strokePath(line, QPen(faded("#c8903c", 0.2), max(0.7, top.width() * 0.016)))


def _paint_corners(painter: QPainter, top: QRectF, ink: QColor) -> None:
    """Paints three petals in each corner, as on a Kütahya plate."""
    size = min(top.width(), top.height())
    inner = grown(top, -size * 0.07)
    petal = QPainterPath()
    petal.addEllipse(QPointF(size * 0.075, 0), size * 0.055, size * 0.02)
    corners = inner.topLeft(), inner.topRight(), inner.bottomRight(), inner.bottomLeft()
    for quarter, corner in enumerate(corners):
        for angle in (3, 45, 87):
            turned = QTransform().rotate(90 * quarter + angle).map(petal)
            painter.fillPath(turned.translated(corner), ink)


def _paint_hollow(painter: QPainter, centre: QPointF, radius: float, ink: QColor) -> None:
    """Paints the dimple under a traditional numeral: shaded above, with a spot of ink in it."""
    hollow = grown(QRectF(centre, centre), radius)
    rounded(painter, hollow.translated(0, radius * 0.1), radius, faded(WHITE, 0.9))
    rounded(painter, hollow, radius, downwards(hollow, "#c4b283", "#e9dcb8", "#fbf4df"))
    rounded(painter, grown(hollow, -radius * 0.58), radius, ink)


def _paint_joker(painter: QPainter, centre: QPointF, radius: float) -> None:
    ring = grown(QRectF(centre, centre), radius)
    rounded(painter, ring, radius, None, _JOKER_GREEN, radius * 0.13)
    path = QPainterPath()
    path.addPolygon(star(centre, radius * 0.74, 5, 0.44))
    painter.fillPath(path, _JOKER_GREEN)


def _digits(text: str, centre: QPointF, height: float, widest: float) -> QPainterPath:
    """The number as an outline of this height, narrowed if it would not fit."""
    path, bounds = _outline(text)
    down = height / bounds.height()
    across = min(down, widest / bounds.width())
    return QTransform.fromScale(across, down).map(path).translated(centre)


@lru_cache(maxsize=32)
def _outline(text: str) -> tuple[QPainterPath, QRectF]:
    """Returns a text's outline around the origin, and its bounds."""
    path = QPainterPath()
    path.addText(0, 0, pixel_font(_GLYPH_SIZE, QFont.Weight.Black), text)
    bounds = path.boundingRect()
    return path.translated(-bounds.center()), bounds


def _shape(colour: int, centre: QPointF, radius: float) -> QPainterPath:
    path = QPainterPath()
    if colour == BLUE:
        path.addEllipse(centre, radius, radius)
    elif colour == BLACK:
        path.addRoundedRect(grown(QRectF(centre, centre), radius * 0.9), radius / 6, radius / 6)
    else:
        diamond = ((0, -1.25), (1.05, 0), (0, 1.25), (-1.05, 0))
        triangle = ((0, -1.05), (1.15, 0.95), (-1.15, 0.95))
        corners = diamond if colour == RED else triangle
        path.addPolygon(QPolygonF([centre + QPointF(x, y) * radius for x, y in corners]))
        path.closeSubpath()
    return path

"""The faces of Okey tiles. Each ink has its own shape, unless the player likes them traditional."""

from dataclasses import dataclass
from functools import lru_cache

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


@dataclass(frozen=True, slots=True)
class TileFace:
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

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        top = _paint_body(painter, rect, golden=self.okey)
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


@dataclass(frozen=True, slots=True)
class TileBack:
    design: str
    golden: bool = False

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        top = _paint_body(painter, rect, golden=self.golden)
        square = grown(QRectF(top.center(), top.center()), min(top.width(), top.height()) * 0.28)
        paint_emblem(painter, square, self.design, QColor("#c08a24" if self.golden else "#c3af83"))


def tile_chip(name: str, colour: int, number: str) -> Chip:
    def pip(rect: QRectF) -> QPainterPath:
        return _shape(colour, rect.center(), rect.width() * 0.38)

    return Chip(name, number, _INKS[colour], pip)


def _paint_body(painter: QPainter, rect: QRectF, *, golden: bool) -> QRectF:
    """Paints a blank tile with its thickness showing below, and returns its top side."""
    radius = min(rect.width(), rect.height()) * CORNER
    rounded(painter, rect, radius, QColor("#c99a35" if golden else "#cbb98f"))
    top = rect.adjusted(0, 0, 0, -rect.height() * 0.05)
    colours = ("#ffefb8", "#f7d575") if golden else ("#fffdf4", "#f8f0d9", "#efe2bf")
    rounded(painter, top, radius, downwards(top, *colours))
    rounded(painter, grown(top, -0.6), radius, None, faded(WHITE, 0.6))
    if golden:
        inset = rect.width() * 0.055
        rounded(painter, grown(top, -inset), radius * 0.7, None, _OKEY_FRAME, inset * 0.6)
    return top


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

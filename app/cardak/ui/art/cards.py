"""The faces and backs of playing cards.

Everything is drawn on a card 100 units wide. The index stays in the left 40, which is all that
shows of a card in a fan, and the rest gains detail as the card grows.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple

import msgspec
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QPainter,
    QPainterPath,
    QPainterPathStroker,
    QPen,
    QTransform,
)

from cardak.assets import resource
from cardak.ui.art.brush import downwards, grown, rounded
from cardak.ui.art.emblems import paint_emblem, star
from cardak.ui.art.faces import CORNER
from cardak.ui.art.pictures import paint_svg
from cardak.ui.art.suits import suit_ink, suit_path
from cardak.ui.theme import CREAM, GOLD, faded, pixel_font

__all__ = ["TALL", "CardBack", "CardFace", "suit_ink", "suit_path"]

#: A card's height over its width.
TALL = 1.38

_CARD = QRectF(0, 0, 100, 100 * TALL)
_RADIUS = _CARD.width() * CORNER
_PAPER = QColor("#fffcf2")
_EDGE = QColor("#d9cba6")
_GILT = QColor("#c9962f")

_RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
_COURTS = {9: "jack", 10: "queen", 11: "king"}
_ACE = 12
_SUITS = ("clubs", "diamonds", "hearts", "spades")
_GLYPH_SIZE = 100
_INDEX_RIGHT = 40
# Where the pips stand beside a large index, so that its suit is not counted among them.
_PANEL = QRectF(43, 4.5, 52.5, 129)

# The widths in pixels from which a card has room for its pips, and for a second index.
_PIPS_FROM = 64
_TWO_WAY_FROM = 150

# For the two to the ten: the heights of the pips in each side column and in the middle one.
_FOUR_ROWS = (-1, -1 / 3, 1 / 3, 1)
_PIPS: tuple[tuple[tuple[float, ...], tuple[float, ...]], ...] = (
    ((), (-0.8, 0.8)),
    ((), (-0.9, 0, 0.9)),
    ((-0.9, 0.9), ()),
    ((-0.9, 0.9), (0,)),
    ((-1, 0, 1), ()),
    ((-1, 0, 1), (-0.5,)),
    ((-1, 0, 1), (-0.5, 0.5)),
    (_FOUR_ROWS, (0,)),
    (_FOUR_ROWS, (-2 / 3, 2 / 3)),
)

# The colours of each back, from its top to its bottom.
_BACKS = {
    "vine": ("#7d3569", "#4a1f4d"),
    "waves": ("#1d7fb4", "#153f7c"),
    "star": ("#c23a34", "#861d27"),
}


class _Layout(NamedTuple):
    """The sizes of an index, and whether it is repeated upside down."""

    rank_height: float
    rank_width: float
    suit_side: float
    two_way: bool = False

    @property
    def rank_box(self) -> QRectF:
        return QRectF(min(5, _INDEX_RIGHT - self.rank_width), 8, self.rank_width, self.rank_height)

    @property
    def suit_box(self) -> QRectF:
        rank, side = self.rank_box, self.suit_side
        return QRectF(rank.center().x() - side / 2, rank.bottom() + side * 0.23, side, side)


_SMALL = _Layout(32, 36, 25)
_SMALL_LARGE = _Layout(41, 36, 30)
_MEDIUM = _Layout(29, 35, 24)
_MEDIUM_LARGE = _Layout(38, 36, 29)
_FULL = _Layout(19, 20, 15, two_way=True)


class CardFace(msgspec.Struct, frozen=True):
    """A card's face. Ranks run from 0 (two) to 12 (ace); suits are ♣, ♦, ♥ and ♠."""

    rank: int
    suit: int
    four_colours: bool = False
    large: bool = False

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        layout = self._layout(rect.width())
        ink = suit_ink(self.suit, self.four_colours)
        index = _index(self.rank, self.suit, layout)
        with _on_card(painter, rect, _PAPER):
            if self.rank in _COURTS:
                _paint_court(painter, f"{_COURTS[self.rank]}-{_SUITS[self.suit]}", ink, layout)
            elif rect.width() < _PIPS_FROM:
                painter.fillPath(suit_path(self.suit, QRectF(42, 76, 53, 53)), ink)
            elif self.rank == _ACE:
                _paint_ace(painter, self.suit, ink, layout)
            else:
                _paint_pips(painter, self.rank, self.suit, ink, layout)
            for part in index:
                painter.fillPath(part, ink)
                if layout.two_way and self.rank not in _COURTS:
                    painter.fillPath(_turned(part, _CARD.center()), ink)

    def _layout(self, width: float) -> _Layout:
        if width < _PIPS_FROM:
            return _SMALL_LARGE if self.large else _SMALL
        if self.large:
            return _MEDIUM_LARGE
        return _MEDIUM if width < _TWO_WAY_FROM else _FULL


class CardBack(msgspec.Struct, frozen=True):
    """A card's back, in the design "vine", "waves" or "star"."""

    design: str

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        top, bottom = _BACKS.get(self.design, _BACKS["vine"])
        field = grown(_CARD, -6)
        with _on_card(painter, rect, CREAM):
            rounded(painter, field, _RADIUS - 5, downwards(field, top, bottom))
            _paint_pattern(painter, grown(field, -4), self.design, fine=rect.width() >= _PIPS_FROM)
            rounded(painter, grown(field, -4), _RADIUS - 8, None, GOLD, 1.2)
            _paint_medallion(painter, self.design, QColor(bottom))


@contextmanager
def _on_card(painter: QPainter, rect: QRectF, paper: QColor) -> Iterator[None]:
    """Paints a blank card, and lets the painter work in its units."""
    painter.save()
    painter.translate(rect.topLeft())
    painter.scale(rect.width() / _CARD.width(), rect.height() / _CARD.height())
    rounded(painter, _CARD, _RADIUS, paper)
    try:
        yield
        line = max(0.6, _CARD.width() / max(1, rect.width()))
        rounded(painter, grown(_CARD, -line / 2), _RADIUS - line / 2, None, _EDGE, line)
    finally:
        painter.restore()


def _square(centre: QPointF, side: float) -> QRectF:
    return grown(QRectF(centre, centre), side / 2)


def _turned(path: QPainterPath, centre: QPointF) -> QPainterPath:
    return QTransform(-1, 0, 0, -1, 2 * centre.x(), 2 * centre.y()).map(path)


def _index(rank: int, suit: int, layout: _Layout) -> tuple[QPainterPath, QPainterPath]:
    """The rank, narrowed if it would not fit, and the suit under it."""
    box, glyphs = layout.rank_box, _lettering(_RANKS[rank])
    bounds = glyphs.boundingRect()
    # The tail of the Q may hang a little below the line.
    down = box.height() * (1.12 if _RANKS[rank] == "Q" else 1) / bounds.height()
    across = min(down, box.width() / bounds.width())
    place = QTransform(across, 0, 0, down, box.center().x(), box.top())
    place.translate(-bounds.center().x(), -bounds.top())
    return place.map(glyphs), suit_path(suit, layout.suit_box)


@cache
def _lettering(text: str) -> QPainterPath:
    """The outline of a rank. Its figures are set close, so that a ten is narrowed less."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for letter in text:
        glyph = QPainterPath()
        glyph.addText(0, 0, pixel_font(_GLYPH_SIZE, QFont.Weight.Black), letter)
        if letter == "1":
            glyph = _footless_one(glyph.boundingRect())
        left = path.boundingRect().right() + _GLYPH_SIZE * 0.06
        path.addPath(glyph.translated(left - glyph.boundingRect().left(), 0))
    return path


def _footless_one(bounds: QRectF) -> QPainterPath:
    """Returns a 1 without the typeface's foot, which is too wide for an index."""
    weight = bounds.height() * 0.23
    top, bottom = bounds.top() + weight / 2, bounds.bottom() - weight / 2
    line = QPainterPath(QPointF(-weight * 0.65, top + weight * 0.5))
    line.lineTo(0, top)
    line.lineTo(0, bottom)
    stroker = QPainterPathStroker()
    stroker.setWidth(weight)
    stroker.setCapStyle(Qt.PenCapStyle.RoundCap)
    stroker.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return stroker.createStroke(line)


def _paint_pips(painter: QPainter, rank: int, suit: int, ink: QColor, layout: _Layout) -> None:
    sides, middle = _PIPS[rank]
    places = [(column, row) for column in (-1, 1) for row in sides] + [(0, row) for row in middle]
    side = 27 if not sides else 17 if sides == _FOUR_ROWS else 19.5
    field = _CARD if layout.two_way else _PANEL
    if not layout.two_way:
        rounded(painter, field, _RADIUS - 4.5, faded(GOLD, 0.17), _GILT, 0.9)
    for column, row in places:
        centre = field.center() + QPointF(column * 13.2, row * 49)
        pip = suit_path(suit, _square(centre, side))
        painter.fillPath(_turned(pip, centre) if layout.two_way and row > 0 else pip, ink)


def _paint_ace(painter: QPainter, suit: int, ink: QColor, layout: _Layout) -> None:
    """One large suit, inlaid with a star and set in a wreath."""
    painter.save()
    if layout.two_way:
        painter.translate(_CARD.center())
    else:
        painter.translate(63, 100)
        painter.scale(0.88, 0.88)
    _paint_wreath(painter, 31)
    painter.fillPath(suit_path(suit, _square(QPointF(0, -1), 45)), ink)
    paint_emblem(painter, _square(QPointF(0, -2), 13), "star", GOLD)
    painter.restore()


def _paint_wreath(painter: QPainter, radius: float) -> None:
    """Two olive branches around the origin, which rise to a star."""
    leaf = QPainterPath()
    leaf.quadTo(4, -3.2, 9, 0)
    leaf.quadTo(4, 3.2, 0, 0)
    ring = _square(QPointF(), 2 * radius)
    branch = QPainterPath()
    branch.arcMoveTo(ring, -90)
    branch.arcTo(ring, -90, 152)
    for side in (QTransform(), QTransform.fromScale(-1, 1)):
        painter.strokePath(side.map(branch), QPen(_GILT, 0.8))
        for step in range(10):
            for lean, colour in ((-28, _GILT), (28, GOLD)):
                place = QTransform(side).rotate(-4 - step * 16).translate(0, radius).rotate(lean)
                painter.fillPath(place.map(leaf), colour)
    top = QPainterPath()
    top.addPolygon(star(QPointF(0, -radius - 1), 4.2, 8, 0.5))
    painter.fillPath(top, _GILT)


def _paint_court(painter: QPainter, name: str, ink: QColor, layout: _Layout) -> None:
    """The figure, dressed in the suit's ink, in a window that makes way for the index."""
    drawing = resource("art", "courts", f"{name}.svg").read_bytes()
    painter.save()
    painter.setClipPath(_plate(grown(_CARD, -2.5), _RADIUS), Qt.ClipOperation.IntersectClip)
    paint_svg(painter, _CARD, drawing.replace(b"currentColor", ink.name().encode()))
    painter.restore()
    # A clip has a jagged edge, so the window is cut from a mount that is laid over the picture.
    window = _window(layout.rank_box.right() + 3, layout.suit_box.bottom() + 4)
    mount = _plate(_CARD, _RADIUS)
    mount.addPath(window)
    painter.fillPath(mount, _PAPER)
    painter.strokePath(window, QPen(_GILT, 0.9))


def _plate(rect: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(rect, radius, radius)
    return path


def _window(notch_right: float, notch_bottom: float) -> QPainterPath:
    """A frame with round corners that lacks its top left part."""
    frame = grown(_CARD, -4.5)
    corners = (
        QPointF(notch_right, frame.top()),
        frame.topRight(),
        frame.bottomRight(),
        frame.bottomLeft(),
        QPointF(frame.left(), notch_bottom),
        QPointF(notch_right, notch_bottom),
    )
    path = QPainterPath(_towards(corners[-1], corners[0]))
    for place, corner in enumerate(corners):
        path.lineTo(_towards(corner, corners[place - 1]))
        path.quadTo(corner, _towards(corner, corners[(place + 1) % len(corners)]))
    path.closeSubpath()
    return path


def _towards(corner: QPointF, other: QPointF) -> QPointF:
    """Returns where a corner's rounding ends, on the side that leads to the other corner."""
    side = other - corner
    return corner + side * (10 / side.manhattanLength())


def _paint_pattern(painter: QPainter, field: QRectF, design: str, *, fine: bool) -> None:
    """The design's emblem, repeated in staggered rows."""
    columns, rows = (5, 14) if fine else (3, 8)
    across, down = field.width() / columns, field.height() / rows
    painter.save()
    painter.setClipPath(_plate(field, _RADIUS - 8), Qt.ClipOperation.IntersectClip)
    for row in range(rows + 1):
        for column in range(columns + 1):
            place = QPointF((column + row % 2 / 2) * across, row * down)
            colour = faded(GOLD, 0.5) if row % 2 else faded(CREAM, 0.3)
            paint_emblem(painter, _square(field.topLeft() + place, across * 0.58), design, colour)
    painter.restore()


def _paint_medallion(painter: QPainter, design: str, ground: QColor) -> None:
    centre = _CARD.center()
    painter.setPen(QPen(ground, 1.5))
    painter.setBrush(GOLD)
    painter.drawPolygon(star(centre, 34, 16, 0.84))
    rounded(painter, _square(centre, 51), 25.5, ground)
    rounded(painter, _square(centre, 46), 23, None, faded(CREAM, 0.7), 0.7)
    paint_emblem(painter, _square(centre, 33), design, CREAM)

"""Draws a turn over the table: which pieces go where, and in which order."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from cardak.present.language import tr
from cardak.ui.art.brush import grown, painting, rounded, text_width, write
from cardak.ui.art.faces import Face, paint_face
from cardak.ui.art.stage import polygon
from cardak.ui.theme import CORAL, CREAM, HEAVY, NIGHT, TEAL, faded, font, px
from cardak.ui.views.pieces import Spot

_BRIGHT = TEAL.lighter(125)
_LETTERS = "abcdefghijk"
_BEND = 0.18
#: More rings than this would run into each other, and only their pointers are painted.
_MOST_OUTLINES = 10


class Route(NamedTuple):
    """The pieces of one move and their goal. Each of the `groups` stays together, as a meld."""

    groups: Sequence[Sequence[QRectF]]
    goal: QRectF | None
    #: Shown at the goal, as if it lay there already.
    ghost: Face | None = None


class Guide(QWidget):
    """An overlay with an arrow for the next move, and a number at both ends of each later one."""

    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self.routes: Sequence[Route] = ()
        #: The pieces that a reason is about.
        self.rings: Sequence[QRectF] = ()
        self._first: int | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def show_routes(self, routes: Sequence[Route], first: int | None = None) -> None:
        """Shows routes numbered from `first`, or as one move if that is None."""
        if (routes, first) != (self.routes, self._first):
            self.routes, self._first = routes, first
            self.setVisible(bool(routes or self.rings))
            self.update()

    def ring(self, spots: Sequence[Spot]) -> str:
        """Rings these pieces and no others. Returns the same in words, for a screen reader."""
        if (rings := [spot.rect for spot in spots]) != list(self.rings):
            self.rings = rings
            self.setVisible(bool(self.routes or rings))
            self.update()
        names = ", ".join(dict.fromkeys(spot.piece.name for spot in spots))
        return names and tr("Ringed on the table: {pieces}", pieces=names)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            for rect in self.rings:
                _paint_ring(painter, rect, outline=len(self.rings) <= _MOST_OUTLINES)
            for step, route in enumerate(self.routes):
                _paint_route(painter, route, now=not step or self._first is None)
            taken: Counter[tuple[float, float]] = Counter()
            for step, (groups, goal, _) in enumerate(self.routes):
                number = "" if self._first is None else str(self._first + step)
                joined = list(map(_joined, groups))
                scattered = len(groups) > 1 and any(len(parts) > 1 for parts in joined)
                tags = [
                    (rect, number + letter * scattered)
                    for letter, parts in zip(_LETTERS, joined, strict=False)
                    for rect in parts
                ]
                if goal and (step or not tags):
                    tags.append((goal, number))
                for rect, text in tags:
                    corner = rect.left(), rect.top()
                    at = rect.topLeft() + QPointF(px(24) * taken[corner], -px(13))
                    taken[corner] += 1
                    if text:
                        _paint_tag(painter, at, text, now=not step)


def _joined(group: Sequence[QRectF]) -> list[QRectF]:
    """Unites the pieces of a group that stand side by side, so that they are marked as one."""
    parts: list[QRectF] = []
    for rect in sorted(group, key=lambda rect: (rect.top(), rect.left())):
        if parts and parts[-1].top() == rect.top() and rect.left() - parts[-1].right() < px(6):
            parts[-1] = parts[-1] | rect
        else:
            parts.append(rect)
    return parts


def _paint_ring(painter: QPainter, piece: QRectF, *, outline: bool) -> None:
    """Paints a ring with a pointer above it, so that its colour is not all that marks it."""
    if outline:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        # The dark edge sets it off from the pieces, which are nearly as light.
        for colour, edge in ((NIGHT, 2), (CORAL, 0)):
            painter.setPen(QPen(colour, max(2, px(3)) + edge))
            painter.drawRoundedRect(piece, px(6), px(6))
    x, y = piece.left() + min(piece.width() / 2, px(17)), piece.top()
    painter.setPen(QPen(NIGHT, 1))
    painter.setBrush(CORAL)
    painter.drawPolygon(polygon(((x - px(8), y - px(7)), (x + px(8), y - px(7)), (x, y + px(5)))))


def _paint_route(painter: QPainter, route: Route, *, now: bool) -> None:
    pieces = [rect for group in route.groups for rect in _joined(group)]
    if route.ghost and route.goal:
        painter.setOpacity(0.85)
        paint_face(painter, route.goal, route.ghost)
        painter.setOpacity(1)
    style = Qt.PenStyle.SolidLine if now else Qt.PenStyle.DashLine
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(_BRIGHT, max(2, px(3)), style))
    for rect in (*pieces, *([route.goal] if route.goal else [])):
        painter.drawRoundedRect(rect, px(7), px(7))
    if now and pieces and route.goal:
        middle = sorted(pieces, key=QRectF.left)[len(pieces) // 2]
        _paint_arrow(painter, middle, route.goal)


def _rim(rect: QRectF, towards: QPointF) -> QPointF:
    """Where the line from the middle of a rectangle to a point leaves it."""
    rect = grown(rect, px(3))
    way = towards - rect.center()
    beyond = max(1, 2 * abs(way.x()) / rect.width(), 2 * abs(way.y()) / rect.height())
    return rect.center() + way / beyond


def _paint_arrow(painter: QPainter, source: QRectF, goal: QRectF) -> None:
    """Paints an arrow, arched more the more level it is, to clear the pieces in between."""
    if goal.width() > 3 * source.width() and goal.left() < source.center().x() < goal.right():
        # A wide place right above or below is reached by the short way.
        goal = QRectF(source.left(), goal.top(), source.width(), goal.height())
    way, head = goal.center() - source.center(), px(15)
    middle = source.center() + way / 2
    if abs(way.y()) < source.height() / 2:
        bend = middle - QPointF(0, source.height() * 1.4 + abs(way.x()) * _BEND)
        start, end = (QPointF(rect.center().x(), rect.top()) for rect in (source, goal))
    else:
        start, end = _rim(source, goal.center()), _rim(goal, source.center())
        if end.y() < source.top():
            start = QPointF(source.center().x(), source.top())
        way = end - start
        bend = start + way / 2 + QPointF(way.y(), -way.x()) * math.copysign(_BEND, way.x())
    if (end - bend).manhattanLength() < head:
        return
    last = end - bend
    last *= head / math.hypot(last.x(), last.y())
    base, side = end - last, QPointF(-last.y(), last.x()) * 0.6
    shaft, tip = QPainterPath(start), QPainterPath()
    shaft.quadTo(bend, base)
    tip.addPolygon(polygon((p.x(), p.y()) for p in (end, base + side, base - side, end)))
    for colour, edge in ((faded(NIGHT, 0.7), px(3)), (_BRIGHT, 0)):
        painter.strokePath(shaft, QPen(colour, px(4) + edge, c=Qt.PenCapStyle.RoundCap))
        painter.strokePath(tip, QPen(colour, 1 + edge))
    painter.fillPath(tip, _BRIGHT)


def _paint_tag(painter: QPainter, corner: QPointF, text: str, *, now: bool) -> None:
    style = font(15, HEAVY)
    tag = QRectF(corner.x(), corner.y(), max(px(21), text_width(text, style) + px(10)), px(21))
    rounded(painter, tag, px(10), _BRIGHT if now else NIGHT, NIGHT if now else _BRIGHT, 1.2)
    write(painter, tag, text, style, NIGHT if now else CREAM)

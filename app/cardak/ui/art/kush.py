"""Kush, as stacks of playing chips seen from the side."""

import msgspec
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from cardak.ui.art.brush import BLACK, grown
from cardak.ui.theme import CREAM, faded

COLOURS = ("#d23c3c", "#2f7fd1", "#e0a02c", "#7a45c2", "#2b2d3a", "#e4718f")
#: The height of a chip's face and of its edge, as shares of its width.
FACE, EDGE = 0.46, 0.13


def paint_stack(painter: QPainter, foot: QRectF, chips: int, colour: str) -> None:
    """Paints so many chips on each other. `foot` is the oval that the lowest stands on."""
    ink, edge = QColor(colour), foot.width() * EDGE
    for level in range(chips):
        # No hand stacks them quite straight.
        low = foot.translated((level * 7 % 3 - 1) * foot.width() * 0.012, -level * edge)
        face = low.translated(0, -edge)
        side = QPainterPath()
        side.arcMoveTo(low, 180)
        side.arcTo(low, 180, 180)
        side.arcTo(face, 0, -180)
        side.closeSubpath()
        painter.setPen(QPen(faded(BLACK, 0.45), 0.8))
        painter.setBrush(ink.darker(125))
        painter.drawPath(side)
        for angle in (205, 255, 305) if level % 2 else (225, 275, 325):
            mark = QPainterPath()
            mark.arcMoveTo(low, angle)
            mark.arcTo(low, angle, 18)
            mark.arcTo(face, angle + 18, -18)
            painter.fillPath(mark, CREAM)
        if level == chips - 1:
            _paint_face(painter, face, ink)


def _paint_face(painter: QPainter, face: QRectF, ink: QColor) -> None:
    painter.setBrush(ink)
    painter.drawEllipse(face)
    painter.setPen(QPen(CREAM, 0))
    painter.setBrush(CREAM)
    for angle in range(15, 360, 60):
        painter.drawPie(grown(face, -1), angle * 16, 22 * 16)
    across, down = face.width() * 0.16, face.height() * 0.16
    painter.setBrush(ink.lighter(115))
    painter.drawEllipse(face.adjusted(across, down, -across, -down))


class Handful(msgspec.Struct, frozen=True):
    """A few chips on their way from one stack to another."""

    colour: str

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        foot = rect.adjusted(0, rect.height() - rect.width() * FACE, 0, 0)
        paint_stack(painter, foot, 3, self.colour)

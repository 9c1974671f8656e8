"""The designs on the backs of tiles and cards, each drawn inside a square."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF


def star(centre: QPointF, radius: float, points: int, waist: float) -> QPolygonF:
    corners = []
    for step in range(2 * points):
        angle = math.pi * step / points
        reach = radius * (waist if step % 2 else 1)
        corners.append(centre + QPointF(math.sin(angle), -math.cos(angle)) * reach)
    return QPolygonF(corners)


def paint_emblem(painter: QPainter, square: QRectF, design: str, colour: QColor) -> None:
    painter.save()
    painter.translate(square.center())
    painter.scale(square.width() / 2, square.width() / 2)
    line = QPen(colour, 0.15, c=Qt.PenCapStyle.RoundCap)
    if design == "waves":
        for height in (-0.55, 0.0, 0.55):
            wave = QPainterPath(QPointF(-0.9, height))
            for left in (-0.9, 0.0):
                wave.cubicTo(
                    left + 0.35, height - 0.5, left + 0.55, height + 0.5, left + 0.9, height
                )
            painter.strokePath(wave, line)
    elif design == "star":
        outline = QPainterPath()
        outline.addPolygon(star(QPointF(), 1, 8, 0.72))
        outline.addEllipse(QPointF(), 0.48, 0.48)
        outline.addPolygon(star(QPointF(), 0.36, 8, 0.55))
        painter.fillPath(outline, colour)
    else:
        bunch = QPainterPath()
        for row, count in enumerate((3, 4, 3, 2, 1)):
            for place in range(count):
                grape = QPointF((place - (count - 1) / 2) * 0.38, row * 0.33 - 0.4)
                bunch.addEllipse(grape, 0.17, 0.17)
        bunch.moveTo(0.06, -0.68)
        bunch.quadTo(0.3, -1.25, 0.85, -0.95)
        bunch.quadTo(0.55, -0.5, 0.06, -0.68)
        painter.fillPath(bunch, colour)
        stem = QPainterPath(QPointF(0, -0.62))
        stem.quadTo(0, -0.95, -0.3, -1.0)
        line.setWidthF(0.1)
        painter.strokePath(stem, line)
    painter.restore()

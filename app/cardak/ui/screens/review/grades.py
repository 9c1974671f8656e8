"""Paints the mark of each grade, which has its own shape as well as its own colour."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from cardak.session.review.findings import Grade
from cardak.ui.art.brush import WHITE, grown, rounded, write
from cardak.ui.art.stage import polygon
from cardak.ui.theme import GOLD, HEAVY, INK, pixel_font

_GREEN, _ORANGE, _RED = QColor("#2e9468"), QColor("#f08a3c"), QColor("#d22f38")


def paint_automatic(painter: QPainter, middle: QPointF, reach: float) -> None:
    """Paints a clock face, for a move that was made when time ran out."""
    rounded(painter, grown(QRectF(middle, middle), reach * 0.85), reach, WHITE, INK)
    painter.setPen(QPen(INK, reach * 0.18))
    hands = (QPointF(0, -reach * 0.6), QPointF(), QPointF(reach * 0.45, 0))
    painter.drawPolyline([middle + point for point in hands])


def paint_grade(painter: QPainter, middle: QPointF, reach: float, grade: Grade) -> None:
    """Paints a ticked disc, a diamond with ?!, a square with ?, or an octagon with ??."""
    square = grown(QRectF(middle, middle), reach)

    def shape(*corners: tuple[float, float]) -> list[tuple[float, float]]:
        return [(middle.x() + x * reach, middle.y() + y * reach) for x, y in corners]

    if grade is Grade.GOOD:
        rounded(painter, grown(square, -reach * 0.25), reach, _GREEN)
        painter.setPen(QPen(WHITE, reach * 0.2))
        painter.drawPolyline(polygon(shape((-0.38, 0), (-0.1, 0.3), (0.38, -0.28))))
        return
    sign, ink = "?", INK
    painter.setPen(QPen(INK, 1))
    if grade is Grade.INACCURACY:
        sign = "?!"
        painter.setBrush(GOLD)
        painter.drawPolygon(polygon(shape((0, -1.2), (1.2, 0), (0, 1.2), (-1.2, 0))))
    elif grade is Grade.MISTAKE:
        rounded(painter, grown(square, -reach * 0.05), reach * 0.2, _ORANGE, INK)
    else:
        sign, ink, near, far = "??", WHITE, 0.46, 1.1
        half = ((-near, -far), (near, -far), (far, -near), (far, near))
        painter.setBrush(_RED)
        painter.drawPolygon(polygon(shape(*half, *((-x, -y) for x, y in half))))
    write(painter, square, sign, pixel_font(round(reach * 1.35), HEAVY), ink)

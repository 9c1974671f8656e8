"""The small signs on a piece: that it is new, and that it can be swapped for an okey."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from cardak.ui.art.brush import downwards, rounded
from cardak.ui.theme import GOLD, INK, px

_EDGE = QColor("#6b4300")


def paint_sparkle(painter: QPainter, piece: QRectF) -> None:
    """Paints a glint on a piece's lower left corner, since a gold edge is lost on some eyes."""
    reach = min(piece.width() * 0.18, px(13))
    centre = piece.bottomLeft() + QPointF(0.7, -0.75) * reach
    tips = [centre + QPointF(x, y) * reach for x, y in ((0, -1), (1, 0), (0, 1), (-1, 0))]
    path = QPainterPath(tips[-1])
    for tip in tips:
        path.quadTo(centre + (path.currentPosition() + tip - centre * 2) * 0.1, tip)
    painter.strokePath(path, QPen(_EDGE, max(2, reach * 0.3), j=Qt.PenJoinStyle.RoundJoin))
    painter.fillPath(path, downwards(path.boundingRect(), "#fff3c4", GOLD))


def paint_swap(painter: QPainter, piece: QRectF) -> None:
    """Paints two opposed arrows on a gold tab at a tile's top edge."""
    unit = piece.width() / 56
    tab = QRectF(0, 0, 30 * unit, 20 * unit)
    tab.moveCenter(QPointF(piece.center().x(), piece.top() - unit))
    rounded(painter, tab, tab.height() / 2, GOLD, _EDGE, max(1, 1.5 * unit))
    painter.setPen(QPen(INK, max(1.2, 2 * unit), c=Qt.PenCapStyle.RoundCap))
    for way in (unit, -unit):
        corners = ((-8, -2.5), (8, -2.5), (3.5, -6.5))
        painter.drawPolyline([tab.center() + QPointF(x, y) * way for x, y in corners])

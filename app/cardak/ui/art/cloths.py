"""The patterns that are woven into some cloths: faint, so that pieces and text stand out."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPen, QTransform

from cardak.ui.art.brush import BLACK, canvas, grown, painting
from cardak.ui.art.emblems import paint_emblem, star
from cardak.ui.art.stage import around, polygon
from cardak.ui.theme import faded, px

#: A motif is drawn in a square of this side about the origin, and repeats.
_CELL = 100
_BORDER = 21
_Motif = Callable[[QPainter, QColor], None]


def paint_pattern(
    painter: QPainter, felt: QRectF, radius: float, cloth: str, zoom: float = 1
) -> None:
    """Weaves the cloth's pattern, if it has one, into the field and more boldly into its border."""
    if cloth not in PATTERNS:
        return
    motif, thread = PATTERNS[cloth]
    band = px(_BORDER) * zoom
    inner = grown(felt, -band - px(3) * zoom)
    painter.save()
    painter.setPen(Qt.PenStyle.NoPen)
    side = px(132) * zoom
    painter.setBrushOrigin(felt.center() - QPointF(side, side) / 2)
    painter.setBrush(_repeating(painter, motif, QColor(thread), side))
    painter.setOpacity(0.075 if zoom == 1 else 0.3)
    painter.drawRoundedRect(inner, radius / 3, radius / 3)
    border = QPainterPath()
    border.addRoundedRect(felt, radius, radius)
    border.addRoundedRect(inner, radius / 3, radius / 3)
    painter.setOpacity(1)
    painter.fillPath(border, faded(BLACK, 0.2))
    painter.setOpacity(0.3)
    painter.strokePath(border, QPen(QColor(thread), 1.2))
    _paint_stitches(painter, grown(felt, -band / 2 - px(2) * zoom), band * 0.27, QColor(thread))
    painter.restore()


def _paint_stitches(painter: QPainter, line: QRectF, size: float, thread: QColor) -> None:
    """Paints a row of diamonds and dots all round a rectangle."""
    painter.setBrush(thread)
    corners = line.topLeft(), line.topRight(), line.bottomRight(), line.bottomLeft()
    for start, end in zip(corners, (*corners[1:], corners[0]), strict=True):
        count = 2 * max(1, round((end - start).manhattanLength() / max(1, size * 4.4)))
        for step in range(1, count):
            at = start + (end - start) * (step / count)
            painter.drawPolygon(star(at, size if step % 2 else size * 0.4, 4, 0.55))


def _repeating(painter: QPainter, motif: _Motif, thread: QColor, side: float) -> QBrush:
    ratio = painter.device().devicePixelRatioF()
    pixels = max(1, round(side * ratio))
    image = canvas(QSizeF(pixels, pixels), 1)
    with painting(image) as cell:
        cell.setPen(Qt.PenStyle.NoPen)
        cell.setBrush(thread)
        cell.scale(pixels / _CELL, pixels / _CELL)
        # The middle, and the corners that it shares with its neighbours.
        for x, y in ((0.5, 0.5), (0, 0), (1, 0), (0, 1), (1, 1)):
            cell.save()
            cell.translate(x * _CELL, y * _CELL)
            motif(cell, thread)
            cell.restore()
    brush = QBrush(image)
    brush.setTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
    return brush


def _vine(painter: QPainter, thread: QColor) -> None:
    paint_emblem(painter, around(0, 0, 16, 16), "vine", thread)
    for side in (-1, 1):
        tendril = QPainterPath(QPointF(side * 4, -15))
        tendril.cubicTo(side * 20, -30, side * 36, -14, side * 28, -5)
        tendril.cubicTo(side * 22, 0, side * 18, -9, side * 25, -10)
        painter.strokePath(tendril, QPen(thread, 1.3, c=Qt.PenCapStyle.RoundCap))


def _kilim(painter: QPainter, thread: QColor) -> None:
    """A stepped diamond, knot by knot."""
    for x in range(-10, 11):
        for y in range(-10, 11):
            ring = abs(x) + abs(y)
            if ring in (0, 1, 4, 5) or (ring == 8 and x % 2 == 0) or (ring in (6, 7) and not x * y):
                painter.fillRect(around(x * 4.5, y * 4.5, 2.25, 2.25), thread)


def _iznik(painter: QPainter, thread: QColor) -> None:
    """Four tulips about a star, as on a wall tile."""
    painter.drawPolygon(star(QPointF(), 8, 8, 0.6))
    tulip = QPainterPath(QPointF(0, -14))
    tulip.cubicTo(-11, -16, -7, -26, -11, -33)
    tulip.lineTo(-3.5, -27)
    tulip.lineTo(0, -38)
    tulip.lineTo(3.5, -27)
    tulip.lineTo(11, -33)
    tulip.cubicTo(7, -26, 11, -16, 0, -14)
    for _ in range(4):
        painter.drawPath(tulip)
        painter.drawPolygon(polygon(((8, -8), (11, -18), (21, -21), (18, -11))))
        painter.rotate(90)


def _stars(painter: QPainter, thread: QColor) -> None:
    painter.drawPolygon(star(QPointF(), 15, 8, 0.36))
    for x, y, size in ((30, -8, 6), (-12, 27, 4.5), (-27, -9, 3), (11, -29, 2.5), (19, 19, 2)):
        painter.drawPolygon(star(QPointF(x, y), size, 4, 0.35))


#: By cloth, its motif and the colour of its thread.
PATTERNS: dict[str, tuple[_Motif, str]] = {
    "vineyard": (_vine, "#e4f0a8"),
    "kilim": (_kilim, "#ffd08a"),
    "iznik": (_iznik, "#c8f4ff"),
    "stars": (_stars, "#ffe9a6"),
}

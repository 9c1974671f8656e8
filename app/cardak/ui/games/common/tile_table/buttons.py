"""The two small buttons beside the rack, which have pictures instead of words."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QWidget

from cardak.ui.art.brush import grown, rounded
from cardak.ui.art.faces import paint_face
from cardak.ui.art.tiles import TALL, YELLOW, TileFace
from cardak.ui.theme import CREAM, GOLD, px
from cardak.ui.widgets.buttons import Button


class PictureButton(Button):
    def __init__(
        self,
        table: QWidget,
        name: str,
        action: Callable[[], object],
        picture: Callable[[QPainter, QPointF], None],
    ) -> None:
        super().__init__("", action)
        self._picture = picture
        self.setParent(table)
        self.setAccessibleName(name)

    def paint_label(self, painter: QPainter, rect: QRectF, ink: QColor, golden: bool) -> None:
        painter.setOpacity(1 if self.isEnabled() else 0.35)
        self._picture(painter, rect.center())


def paint_undo(painter: QPainter, centre: QPointF) -> None:
    def at(x: float, y: float) -> QPointF:
        return centre + QPointF(px(x), px(y))

    path = QPainterPath(at(-5, -12))
    path.lineTo(at(-11, -6))
    path.lineTo(at(-5, 0))
    path.moveTo(at(-11, -6))
    path.lineTo(at(2, -6))
    path.cubicTo(at(14, -6), at(14, 10), at(2, 10))
    path.lineTo(at(-5, 10))
    round_ends = Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    painter.strokePath(path, QPen(CREAM, px(3), Qt.PenStyle.SolidLine, *round_ends))


def paint_tile_styles(painter: QPainter, centre: QPointF, *, traditional: bool) -> None:
    """Paints a tile of each style, and rings the one in use."""
    for style in (False, True):
        tile = QRectF(0, 0, px(25), px(25 * TALL))
        tile.moveCenter(centre + QPointF(px(17 if style else -17), 0))
        paint_face(painter, tile, TileFace(YELLOW, 7, traditional=style))
        if style == traditional:
            rounded(painter, grown(tile, px(3)), px(6), None, GOLD, px(2))

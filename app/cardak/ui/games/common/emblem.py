"""A game's emblem: three of its pieces, fanned out."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent

from cardak.ui.art.brush import painting
from cardak.ui.art.faces import paint_face
from cardak.ui.games.common.parts import GameUi
from cardak.ui.theme import px
from cardak.ui.widgets.labels import Fixed


class Emblem(Fixed):
    def __init__(self, parts: GameUi, zoom: float = 1) -> None:
        super().__init__(140 * zoom, 130 * zoom)
        self._parts, self._zoom = parts, zoom

    def paintEvent(self, event: QPaintEvent) -> None:
        width = 122 * self._zoom / (1 + 2 * self._parts.spread)
        piece = QRectF(0, 0, px(width), px(width * self._parts.tall))
        with painting(self) as painter:
            for step, face in enumerate(self._parts.faces, -1):
                painter.save()
                painter.translate(
                    QRectF(self.rect()).center()
                    + QPointF(px(width * self._parts.spread) * step, px(4) * abs(step))
                )
                painter.rotate(10 * step)
                piece.moveCenter(QPointF())
                paint_face(painter, piece, face, piece.size())
                painter.restore()

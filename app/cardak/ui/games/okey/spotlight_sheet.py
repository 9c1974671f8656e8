"""A question about melds on the cloth, which leaves them in view and lit."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from cardak.ui.art.brush import grown, painting
from cardak.ui.theme import NIGHT, faded, px
from cardak.ui.views.motion import Glow, paint_glow
from cardak.ui.widgets.sheet import Sheet


class SpotlightSheet(Sheet):
    """Stands under the `cloth`, and dims all but the places on its table that `lit` gives."""

    def __init__(self, title: str, cloth: QWidget, lit: Callable[[], Sequence[QRectF]]) -> None:
        super().__init__(title, width=900)
        self._cloth, self._lit = cloth, lit

    @property
    def lit(self) -> list[QRectF]:
        corner = self._cloth_corner() - self._cloth.pos()
        return [grown(place, px(5)).translated(corner.toPointF()) for place in self._lit()]

    def paintEvent(self, event: QPaintEvent) -> None:
        veil, lit = QPainterPath(), self.lit
        veil.addRect(QRectF(self.rect()))
        for place in lit:
            veil.addRoundedRect(place, px(9), px(9))
        with painting(self) as painter:
            painter.fillPath(veil, faded(NIGHT.darker(160), 0.5))
            for place in lit:
                paint_glow(painter, Glow(place, aimed=True))

    def _centre(self) -> None:
        super()._centre()
        below = self._cloth_corner().y() + self._cloth.height() + px(30)
        self.panel.move(self.panel.x(), min(below, self.height() - self.panel.height()))

    def _cloth_corner(self) -> QPoint:
        return self.mapFromGlobal(self._cloth.mapToGlobal(QPoint()))

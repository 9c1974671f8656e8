"""The plaque beside the player's melds: what they opened with, and what their rack still counts."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from cardak.present.language import tr, tr_n
from cardak.ui.art.brush import grown, paint_pill, rounded, write
from cardak.ui.art.paint_cache import PaintedWidget
from cardak.ui.theme import BOLD, CREAM, GOLD, HEAVY, MUTED, NIGHT, faded, font, px


class Tally(PaintedWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.points: int | None = None
        self._opening = ""
        self.hide()

    def show_points(self, points: int | None, opening: str) -> None:
        """Shows the points in hand, or with None nothing at all."""
        self.setVisible(points is not None)
        if points is not None and (points, opening) != (self.points, self._opening):
            text = tr_n(
                "%n point is still in your hand.", "%n points are still in your hand.", points
            )
            self.setAccessibleName(text)
            self.setToolTip(text)
            self.redraw()
        self.points, self._opening = points, opening

    def draw(self, painter: QPainter) -> None:
        whole = grown(QRectF(self.rect()), -1)
        panel = whole.adjusted(0, px(16), 0, 0)
        rounded(painter, panel, px(12), faded(NIGHT, 0.88), faded(CREAM, 0.16))
        paint_pill(painter, QRectF(whole.left(), 1, whole.width(), px(24)), self._opening, GOLD)
        words = panel.adjusted(px(3), px(9), -px(3), -px(23))
        write(painter, words, str(self.points), font(27, HEAVY), CREAM)
        words.moveTop(words.bottom() - px(3))
        words.setHeight(px(22))
        write(painter, words, tr("in hand", "under a number of points"), font(16, BOLD), MUTED)

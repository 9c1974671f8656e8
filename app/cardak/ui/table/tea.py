"""The glasses of tea at a table. They are drunk move by move, and a new round can be ordered."""

from collections.abc import Callable

from PySide6.QtCore import QEasingCurve, QPoint, QPropertyAnimation, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from cardak.ui.art.paint_cache import PaintedWidget
from cardak.ui.art.pictures import paint_picture

#: The variants of the picture, from full, and the moves for which each lasts.
_LEVELS, _MOVES_A_LEVEL = ("", "half", "empty"), 14
_CARRY_MS = 1100


class Glass(PaintedWidget):
    def __init__(self, table: QWidget, place: Callable[[], QRectF]) -> None:
        super().__init__(table)
        self._table, self._place, self._moves = table, place, 0
        self._carry = QPropertyAnimation(self, b"pos", self)
        self._carry.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._carry.finished.connect(self.lower)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.lower()

    @property
    def level(self) -> str:
        return _LEVELS[min(self._moves // _MOVES_A_LEVEL, len(_LEVELS) - 1)]

    def put_down(self) -> None:
        self._carry.stop()
        self.setGeometry(self._place().toRect())
        self.lower()

    def sip(self) -> None:
        self._moves += 1
        if not self._moves % _MOVES_A_LEVEL:
            self.redraw()

    def serve(self, tempo: float) -> None:
        """Brings a full glass from the edge of the window."""
        self._moves = 0
        self.put_down()
        self.show()
        self.redraw()
        if tempo:
            self._carry.setStartValue(QPoint(self._table.width(), self._table.height() // 3))
            self._carry.setEndValue(self.pos())
            self._carry.setDuration(round(_CARRY_MS * tempo))
            self.raise_()
            self._carry.start()

    def draw(self, painter: QPainter) -> None:
        paint_picture(painter, QRectF(self.rect()), "props/tea", self.level)

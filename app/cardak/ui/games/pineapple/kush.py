"""A player's kush on the cloth, and its way to another player."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from cardak.present.progress import kush_text
from cardak.ui.art.brush import rounded, write
from cardak.ui.art.kush import COLOURS, EDGE, FACE, Handful, paint_stack
from cardak.ui.art.paint_cache import PaintedWidget
from cardak.ui.theme import CREAM, GOLD, HEAVY, NIGHT, faded, font, px
from cardak.ui.views.motion import Motion

#: The chips in an average holding, and the most in one stack.
_AVERAGE, _HIGHEST = 22, 9
#: Where the stacks stand, in the order in which they fill: chips across, and rows back.
_PLACES = ((0, 1), (-0.52, 0), (0.52, 0), (-0.95, 1.15), (0.95, 1.15), (0, 2))
_LABEL, _HANDFUL_MS = 24, 70


class KushView(PaintedWidget):
    """Stacks of chips in proportion to the kush, over its amount."""

    def __init__(self, table: QWidget, name: str) -> None:
        super().__init__(table)
        self._name = name
        self.kush: int | None = None
        self._average = 1.0

    def show_kush(self, kush: int | None, average: float) -> None:
        """`average` is what a player at this table holds. With None the game is for points."""
        if (kush, average) != (self.kush, self._average):
            self.kush, self._average = kush, average
            self.setAccessibleName(f"{self._name}: {kush_text(kush or 0)}")
            self.redraw()
        self.setVisible(kush is not None)

    def pay(self, payee: "KushView", kush: int, motion: Motion) -> None:
        for count in range(min(7, 2 + self._chips(kush) // 2)):
            handful = Handful(COLOURS[count % 3])
            motion.send(handful, self._top(), payee._top(), 1 + count * _HANDFUL_MS)

    def draw(self, painter: QPainter) -> None:
        chips, width = self._chips(self.kush or 0), self._chip_width()
        stacks = [min(_HIGHEST, chips - n * _HIGHEST) for n in range(len(_PLACES))]
        front = self.height() - px(_LABEL - 4) - width * FACE
        for n in sorted(range(len(_PLACES)), key=lambda n: -_PLACES[n][1]):
            across, back = _PLACES[n]
            left = self.width() / 2 + (across - 0.5) * width
            foot = QRectF(left, front - back * width * FACE, width, width * FACE)
            paint_stack(painter, foot, stacks[n], COLOURS[n])
        label = QRectF(self.width() * 0.12, self.height() - px(_LABEL), self.width() * 0.76, 0)
        label.setBottom(self.height() - 1)
        rounded(painter, label, label.height() / 2, NIGHT, faded(GOLD, 0.6))
        write(painter, label, str(self.kush), font(17, HEAVY), CREAM)

    def _chips(self, kush: int) -> int:
        return math.ceil(kush * _AVERAGE / max(1, self._average))

    def _chip_width(self) -> float:
        tallest = 3 * FACE + _HIGHEST * EDGE
        return min(self.width() / 2.95, (self.height() - px(_LABEL - 4)) / tallest)

    def _top(self) -> QRectF:
        width = round(self._chip_width() * 1.2)
        rect = QRectF(0, 0, width, round(width * (FACE + 3 * EDGE)))
        rect.moveCenter(QPointF(self.geometry().center()))
        return rect

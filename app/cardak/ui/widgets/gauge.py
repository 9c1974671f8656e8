"""A scale with named marks, and on it a value with its interval."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from cardak.ui.art.brush import grown, painting, rounded, write
from cardak.ui.art.pictures import paint_portrait
from cardak.ui.theme import BOLD, CREAM, GOLD, HEAVY, MUTED, TEAL, faded, font, px, scale

_HEIGHT, _TRACK, _FACE, _INSET = 128, 66, 48, 56


class Gauge(QWidget):
    """It runs from `least` to the last mark. A portrait stands above the value, if there is one."""

    role = "chart"

    def __init__(
        self,
        name: str,
        marks: Sequence[tuple[str, int]],
        least: int,
        portrait: str,
        reading: tuple[int, int, int] | None,
    ) -> None:
        """A `reading` is the interval's lower end, the value, and its upper end."""
        super().__init__()
        self._marks, self._least, self._portrait, self._reading = marks, least, portrait, reading
        self.setAccessibleName(name)
        self.setAccessibleDescription(", ".join(f"{text} {at:.0f}" for text, at in marks))
        scale.follow(self._rescale)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            rounded(painter, self._span(self._least, self._marks[-1][1]), px(6), faded(CREAM, 0.14))
            if self._reading:
                rounded(painter, self._span(self._reading[0], self._reading[2]), px(6), TEAL)
            for text, at in self._marks:
                self._paint_mark(painter, text, at)
            if self._reading:
                self._paint_value(painter, self._across(self._reading[1]))

    def _rescale(self) -> None:
        self.setFixedHeight(px(_HEIGHT))

    def _across(self, value: int) -> float:
        share = max(0, min(1, (value - self._least) / (self._marks[-1][1] - self._least)))
        return px(_INSET) + share * (self.width() - 2 * px(_INSET))

    def _span(self, low: int, high: int) -> QRectF:
        left = self._across(low)
        return grown(QRectF(left, px(_TRACK), self._across(high) - left, 0), px(6))

    def _paint_mark(self, painter: QPainter, text: str, at: int) -> None:
        middle = self._across(at)
        rounded(painter, QRectF(middle - px(1.5), px(_TRACK - 12), px(3), px(24)), px(1.5), CREAM)
        label = QRectF(middle - px(_INSET), px(_TRACK + 14), 2 * px(_INSET), px(24))
        write(painter, label, text, font(17, HEAVY), CREAM)
        write(painter, label.translated(0, px(22)), f"{at:.0f}", font(15, BOLD), MUTED)

    def _paint_value(self, painter: QPainter, middle: float) -> None:
        rounded(painter, QRectF(middle - px(2), px(_FACE), px(4), px(_TRACK - _FACE)), 0, GOLD)
        rounded(painter, grown(QRectF(middle, px(_TRACK), 0, 0), px(9)), px(9), GOLD)
        face = QRectF(middle - px(_FACE) / 2, px(2), px(_FACE), px(_FACE))
        paint_portrait(painter, face, self._portrait, GOLD)

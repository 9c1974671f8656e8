"""A choice among pictures, such as cloths or portraits."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from cardak.ui.art.brush import WHITE, grown, paint_ring, painting, rounded, write
from cardak.ui.theme import BOLD, GOLD, HEAVY, MUTED, faded, font, px
from cardak.ui.widgets.buttons import Choice, Pressable

#: Paints the sample of a value inside a rectangle.
Sample = Callable[[QPainter, QRectF, str], None]


class Swatches(Choice):
    """A row of pictures to choose from. `options` maps values to names, shown if `named`."""

    def __init__(
        self,
        name: str,
        options: Mapping[str, str],
        value: str,
        sample: Sample,
        *,
        height: float = 92,
        named: bool = True,
    ) -> None:
        self._sample, self._named = sample, named
        super().__init__(name, options, value, height=height)

    def _make_button(self, value: str, label: str, height: float) -> tuple[Pressable, int]:
        return _Swatch(value, label, self._sample, height, self._named), 1


class _Swatch(Pressable):
    def __init__(self, key: str, label: str, sample: Sample, height: float, named: bool) -> None:
        super().__init__(label)
        self._key, self._sample, self._height, self._named = key, sample, height, named
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(self._height), px(self._height))

    def paintEvent(self, event: QPaintEvent) -> None:
        body, chosen = grown(QRectF(self.rect()), -px(4)), self.isChecked()
        inside = grown(body, -px(7))
        with painting(self) as painter:
            if chosen:
                rounded(painter, body, px(12), faded(GOLD, 0.16), GOLD, px(2))
            else:
                rounded(painter, body, px(12), faded(WHITE, 0.11 if self.underMouse() else 0.05))
            if self._named:
                inside.setBottom(body.bottom() - px(28))
                label = QRectF(inside.left(), inside.bottom(), inside.width(), px(26))
                style = font(16, HEAVY if chosen else BOLD)
                write(painter, label, self.text(), style, GOLD if chosen else MUTED)
            painter.setOpacity(1 if self.isEnabled() else 0.3)
            self._sample(painter, inside, self._key)
            if self.ringed:
                paint_ring(painter, body, px(13))

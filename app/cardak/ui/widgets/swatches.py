"""A choice among pictures, such as cloths or portraits."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QSizePolicy, QWidget

from cardak.ui.art.brush import WHITE, grown, paint_ring, painting, rounded, write
from cardak.ui.theme import BOLD, GOLD, HEAVY, MUTED, faded, font, px
from cardak.ui.widgets.buttons import Pressable
from cardak.ui.widgets.layout import row

#: Paints the sample of a value inside a rectangle.
Sample = Callable[[QPainter, QRectF, str], None]


class Swatches(QWidget):
    """A row of pictures to choose from. `options` maps values to names, shown if `named`."""

    role = "grouping"
    chosen = Signal(str)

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
        super().__init__()
        self.setAccessibleName(name)
        self._values = list(options)
        self._group = QButtonGroup(self)
        layout = row(gap=2)
        for place, (key, label) in enumerate(options.items()):
            swatch = _Swatch(key, label, sample, height, named)
            self._group.addButton(swatch, place)
            layout.add(swatch, stretch=1)
        self.setLayout(layout)
        self._group.idToggled.connect(self._toggled)
        self._group.button(self._values.index(value) if value in options else 0).setChecked(True)

    @property
    def value(self) -> str:
        return self._values[self._group.checkedId()]

    def _toggled(self, place: int, checked: bool) -> None:
        # Tab stops at the chosen one, and the arrow keys move on from there.
        policy = Qt.FocusPolicy.StrongFocus if checked else Qt.FocusPolicy.ClickFocus
        self._group.button(place).setFocusPolicy(policy)
        if checked:
            self.chosen.emit(self._values[place])


class _Swatch(Pressable):
    def __init__(self, key: str, label: str, sample: Sample, height: float, named: bool) -> None:
        super().__init__(label)
        self._key, self._sample, self._height, self._named = key, sample, height, named
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(self._height), px(self._height))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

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
            self._sample(painter, inside, self._key)
            if self.ringed:
                paint_ring(painter, body, px(13))

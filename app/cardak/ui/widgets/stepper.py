"""Buttons that show a symbol, and a stepper made of two of them."""

from collections.abc import Callable, Mapping
from enum import Enum, auto

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cardak.ui.art.brush import BLACK, grown, painting, rounded, write
from cardak.ui.art.stage import polygon
from cardak.ui.theme import BOLD, CREAM, faded, font, px
from cardak.ui.widgets.accessibility import announce
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.layout import STRETCH, row

_SIDE = 46


class Symbol(Enum):
    FIRST = auto()
    BACK = auto()
    PLAY = auto()
    PAUSE = auto()
    ON = auto()
    LAST = auto()


_Shape = tuple[tuple[float, float], ...]
_CHEVRON: _Shape = ((-5, -7), (-2, -10), (8, 0), (-2, 10), (-5, 7), (2, 0))
_TO_THE_END: tuple[_Shape, ...] = (
    ((-8, -8), (4, 0), (-8, 8)),
    ((4, -8), (8, -8), (8, 8), (4, 8)),
)
#: Each sign's shapes about its middle, and whether they are mirrored.
_SHAPES: dict[Symbol, tuple[tuple[_Shape, ...], int]] = {
    Symbol.FIRST: (_TO_THE_END, -1),
    Symbol.BACK: ((_CHEVRON,), -1),
    Symbol.PLAY: ((((-7, -10), (10, 0), (-7, 10)),), 1),
    Symbol.PAUSE: (tuple(((x, -9), (x + 5, -9), (x + 5, 9), (x, 9)) for x in (-7, 2)), 1),
    Symbol.ON: ((_CHEVRON,), 1),
    Symbol.LAST: (_TO_THE_END, 1),
}


class SymbolButton(Button):
    """A button that shows a symbol. Its text is for a screen reader."""

    def __init__(
        self, sign: Symbol, text: str, action: Callable[[], object], *, primary: bool = False
    ) -> None:
        super().__init__(text, action, primary=primary)
        self._sign = sign
        self.setToolTip(text)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def set_sign(self, sign: Symbol) -> None:
        self._sign = sign
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(_SIDE), px(_SIDE))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paint_label(self, painter: QPainter, rect: QRectF, ink: QColor, golden: bool) -> None:
        (shapes, mirror), unit, middle = _SHAPES[self._sign], px(100) / 110, rect.center()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(ink)
        for shape in shapes:
            corners = ((middle.x() + x * mirror * unit, middle.y() + y * unit) for x, y in shape)
            painter.drawPolygon(polygon(corners))


class Stepper(QWidget):
    """Cycles through several values. `options` maps each to its label."""

    role = "grouping"
    chosen = Signal(int)

    def __init__(self, earlier: str, later: str) -> None:
        super().__init__()
        self._options: Mapping[int, str] = {}
        self.value = 0
        self.back = SymbolButton(Symbol.BACK, earlier, lambda: self.step(-1))
        self.on = SymbolButton(Symbol.ON, later, lambda: self.step(1))
        self.setLayout(row(self.back, STRETCH, self.on))

    def offer(self, options: Mapping[int, str], value: int, *, cycles: bool = True) -> None:
        """Unless it `cycles`, a button is disabled at its end and passes the focus to the other."""
        self._options, self.value = options, value
        self.setAccessibleName(options[value])
        values = list(options)
        for button in (self.back, self.on):
            button.setEnabled(len(options) > 1)
        for button, other, end in ((self.back, self.on, 0), (self.on, self.back, -1)):
            if value == values[end] and not cycles:
                if button.hasFocus():
                    other.setFocus()
                button.setEnabled(False)
        self.update()

    def step(self, by: int) -> None:
        values = list(self._options)
        if len(values) > 1:
            self.chosen.emit(values[(values.index(self.value) + by) % len(values)])
            announce(self, self.accessibleName())

    def paintEvent(self, event: QPaintEvent) -> None:
        whole = grown(QRectF(self.rect()), -px(3))
        with painting(self) as painter:
            rounded(painter, whole, px(12), faded(BLACK, 0.25))
            label = whole.adjusted(px(_SIDE), 0, -px(_SIDE), 0)
            write(painter, label, self.accessibleName(), font(17, BOLD), CREAM)

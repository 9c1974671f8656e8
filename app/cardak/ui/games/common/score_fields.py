"""The fields and keys of a score form."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QSpinBox, QWidget

from cardak.engine.endings import LONGEST_TEXT
from cardak.present.language import tr
from cardak.ui.art.brush import CENTRE, grown, painting, rounded
from cardak.ui.art.faces import CORNER, Face, paint_face
from cardak.ui.theme import BOLD, CORAL, CREAM, GOLD, faded, font, px, scale
from cardak.ui.widgets.buttons import Button, Pressable
from cardak.ui.widgets.controls import Field
from cardak.ui.widgets.layout import keep_room, row

_COUNT = """
QSpinBox {{ background: #12142a; color: #fbf3df; border: {edge}px solid #4a4e72;
    border-radius: {radius}px; selection-background-color: #f2b84b; selection-color: #2e2012; }}
QSpinBox:focus {{ border-color: #21efe2; }}
"""
_WRONG = f"QLineEdit:!focus {{ border-color: {CORAL.name()}; border-style: dashed; }}"


class Blank(Field):
    """A text field for tiles, cards or a sum. `hint` is its placeholder."""

    _wrong = False
    #: How its text has been read, for a screen reader.
    reading = ""

    def __init__(self, name: str, hint: str, text: str, *, width: float = 0) -> None:
        super().__init__(name, text, width=width)
        self.setPlaceholderText(hint)
        self.setMaxLength(LONGEST_TEXT)
        keep_room(self)

    def mark(self, objection: str) -> None:
        """Marks the field as wrong, with this text. An empty text clears the mark."""
        self.setAccessibleDescription(objection or self.reading)
        if self._wrong != bool(objection):
            self._wrong = bool(objection)
            self._rescale()

    def _rescale(self) -> None:
        super()._rescale()
        if self._wrong:
            self.setStyleSheet(self.styleSheet() + _WRONG)


class Count(QWidget):
    """A field for a small number, with two step buttons that Tab skips."""

    def __init__(self, name: str, value: int, most: int) -> None:
        super().__init__()
        self.box = QSpinBox(maximum=most, value=value)
        self.box.setAlignment(CENTRE)
        self.box.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.box.setAccessibleName(name)
        self.less, self.more = (_Step(sign, partial(self._step, by)) for sign, by in _STEPS)
        self.less.setAccessibleName(tr("{what}: less", what=name))
        self.more.setAccessibleName(tr("{what}: more", what=name))
        self.setLayout(row(self.less, self.box, self.more, gap=0))
        scale.follow(self._rescale)

    def _step(self, by: int) -> None:
        self.box.setValue(self.box.value() + by)

    def _rescale(self) -> None:
        self.box.setStyleSheet(_COUNT.format(edge=max(1, px(2)), radius=px(10)))
        self.box.setFont(font(19, BOLD))
        self.box.setFixedSize(px(44), px(42))
        self.setFixedSize(px(44) + 2 * px(38), px(48))


_STEPS = ("−", -1), ("+", 1)


class _Step(Button):
    def __init__(self, sign: str, action: Callable[[], object]) -> None:
        super().__init__(sign, action, size=21, height=46)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def sizeHint(self) -> QSize:
        return QSize(px(38), px(46))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class Key(Pressable):
    """A key that types a tile or a card. A checked one is in use, and is only an outline."""

    def __init__(
        self, face: Face, name: str, action: Callable[[], object], width: float, tall: float
    ) -> None:
        super().__init__(name, action)
        self._face, self._units = face, (width, width * tall)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(*map(px, self._units))

    def paintEvent(self, event: QPaintEvent) -> None:
        body = grown(QRectF(self.rect()), -px(2)).translated(0, self.isDown())
        with painting(self) as painter:
            painter.setOpacity(0.16 if self.isChecked() else 1)
            paint_face(painter, body, self._face)
            painter.setOpacity(1)
            if self.underMouse():
                rounded(painter, body, body.width() * CORNER, None, GOLD, px(3))
            elif self.isChecked():
                rounded(painter, body, body.width() * CORNER, None, faded(CREAM, 0.4))


def word_key(text: str, action: Callable[[], object]) -> Button:
    """Returns a key with a word on it. It leaves the focus in the field."""
    button = Button(text, action, size=17)
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return button

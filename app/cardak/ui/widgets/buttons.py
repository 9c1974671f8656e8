"""Buttons, and a row of them from which one is chosen."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QBoxLayout,
    QButtonGroup,
    QGridLayout,
    QPushButton,
    QSizePolicy,
    QWidget,
)

from cardak.ui.art.brush import (
    BLACK,
    LEFT,
    downwards,
    grown,
    paint_ring,
    painting,
    rounded,
    text_width,
    write,
)
from cardak.ui.art.pictures import paint_picture, paint_portrait
from cardak.ui.theme import BOLD, CREAM, DUSK, GOLD, HEAVY, INK, MUTED, faded, font, px, scale
from cardak.ui.widgets.keys import is_enter, is_new_enter, keyboard
from cardak.ui.widgets.layout import row

#: Paints an icon into a square, in a colour.
PaintIcon = Callable[[QPainter, QRectF, QColor], None]

_RING = 3
# The buttons of a choice are equally wide, unless a label has more letters than this.
_EVEN_UP_TO = 12


class Pressable(QPushButton):
    """The base of all buttons: Enter presses it, and it shows the keyboard's focus."""

    #: Whether a double click is two presses.
    presses_twice = True

    def __init__(self, text: str, action: Callable[[], object] | None = None) -> None:
        super().__init__()
        #: The text and the time of the last press.
        self._pressed = "", 0
        self.set_text(text)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        if action:
            self.clicked.connect(lambda: action())
        scale.changed.connect(self.updateGeometry)

    @property
    def ringed(self) -> bool:
        return keyboard.in_use and self.hasFocus()

    def set_text(self, text: str) -> None:
        self.setText(text)
        self.setShortcut(QKeySequence())  # An ampersand in a player's name is no mnemonic.

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = self.text(), event.timestamp()
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignores the second click unless the first was on this button with this text."""
        text, when = self._pressed
        soon = event.timestamp() - when <= QApplication.doubleClickInterval()
        if self.presses_twice and text == self.text() and soon:
            self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_new_enter(event):
            self.click()
        elif not is_enter(event):
            super().keyPressEvent(event)


class Button(Pressable):
    """A text button. It is gold if it is the primary one, or the chosen one of a `Choice`."""

    def __init__(
        self,
        text: str,
        action: Callable[[], object] | None = None,
        *,
        primary: bool = False,
        size: float = 18,
        height: float = 52,
        width: float = 0,
    ) -> None:
        super().__init__(text, action)
        self._primary, self._size, self._height, self._width = primary, size, height, width
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def set_primary(self, primary: bool) -> None:
        if primary != self._primary:
            self._primary = primary
            self.update()

    def sizeHint(self) -> QSize:
        needed = round(text_width(self.text(), font(self._size, HEAVY))) + px(48)
        return QSize(max(needed, px(self._width)), px(self._height))

    def minimumSizeHint(self) -> QSize:
        text = text_width(self.text(), font(self._size, HEAVY))
        return QSize(round(min(text * 0.8, px(260))) + px(22), px(self._height))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self._paint(painter, grown(QRectF(self.rect()), -px(_RING)))

    def _paint(self, painter: QPainter, body: QRectF) -> None:
        radius, enabled = px(12), self.isEnabled()
        golden = enabled and (self._primary or self.isChecked())
        light = 88 if self.isDown() else 112 if self.underMouse() and enabled else 100
        base = (GOLD if golden else DUSK).lighter(light)
        if not enabled:
            rounded(painter, body, radius, faded(DUSK.darker(125), 0.85), faded(CREAM, 0.08))
        else:
            rounded(painter, body.translated(0, px(2)), radius, faded(BLACK, 0.3))
            fill = downwards(body, base.lighter(116), base.darker(106))
            rounded(painter, body, radius, fill, faded(CREAM, 0.5 if golden else 0.2))
        if self.ringed:
            paint_ring(painter, body, radius)
        ink = INK if golden else faded(CREAM, 1 if enabled else 0.62)
        label = body.adjusted(px(8), px(2) * self.isDown(), -px(8), 0)
        self.paint_label(painter, label, ink, golden)

    def paint_label(self, painter: QPainter, rect: QRectF, ink: QColor, golden: bool) -> None:
        write(painter, rect, self.text(), font(self._size, HEAVY if golden else BOLD), ink)


class IconButton(Button):
    """A square button with a picture. Its text is for the tooltip and the screen reader."""

    def __init__(
        self,
        text: str,
        action: Callable[[], object],
        paint_icon: PaintIcon,
    ) -> None:
        super().__init__(text, action)
        self._paint_icon = paint_icon
        self.setToolTip(text)

    def sizeHint(self) -> QSize:
        return QSize(px(self._height), px(self._height))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paint_label(self, painter: QPainter, rect: QRectF, ink: QColor, golden: bool) -> None:
        self._paint_icon(painter, grown(QRectF(rect.center(), rect.center()), px(17)), ink)


class CardButton(Button):
    """A wide button with a picture, a title and a note. Those in a row share its width evenly."""

    def __init__(self, text: str, note: str, picture: str, action: Callable[[], object]) -> None:
        super().__init__(text, action, height=92)
        self._picture = picture
        self.set_note(note)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def set_note(self, note: str) -> None:
        self.setAccessibleDescription(note)
        self.update()

    def paint_label(self, painter: QPainter, rect: QRectF, ink: QColor, golden: bool) -> None:
        square = QRectF(rect.left() + px(4), rect.center().y() - px(35), px(70), px(70))
        kind, _, key = self._picture.partition("/")
        if kind == "portraits":
            paint_portrait(painter, grown(square, -px(4)), key, GOLD)
        else:
            paint_picture(painter, square, self._picture)
        note, style = self.accessibleDescription(), font(15)
        words = rect.adjusted(px(84), 0, 0, 0)
        lines = 1 + (text_width(note, style) > words.width())
        words.setTop(rect.center().y() - px(15 + 10.5 * lines))
        words.setHeight(px(30))
        write(painter, words, self.text(), font(21, HEAVY), ink, LEFT)
        words.moveTop(words.bottom())
        words.setHeight(px(22 * lines))
        write(painter, words, note, style, ink if golden else MUTED, LEFT, wrap=lines > 1)


class Choice(QWidget):
    """A row of radio buttons. `options` maps each value to its label."""

    role = "grouping"
    chosen = Signal(object)

    def __init__(
        self,
        name: str,
        options: Mapping[Any, str],
        value: object,
        *,
        height: float = 48,
        grid: tuple[int, int] | None = None,
    ) -> None:
        """A `grid` lays them out in so many columns, after so many empty cells."""
        super().__init__()
        self.setAccessibleName(name)
        self._values = list(options)
        self._group = QButtonGroup(self)
        layout = _even_grid(grid[0]) if grid else row(gap=2)
        for place, label in enumerate(options.values()):
            button, stretch = self._make_button(self._values[place], label, height)
            button.setCheckable(True)
            button.setAutoExclusive(True)  # A screen reader then calls it a radio button.
            button.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
            self._group.addButton(button, place)
            if not isinstance(layout, QGridLayout):
                layout.add(button, stretch=stretch)
            elif grid:
                layout.addWidget(button, *divmod(place + grid[1], grid[0]))
        self.setLayout(layout)
        self._group.idToggled.connect(self._toggled)
        self.set_value(value)

    @property
    def value(self) -> Any:
        return self._values[self._group.checkedId()]

    def set_value(self, value: object) -> None:
        """Chooses this value, or the first if it is not on offer."""
        place = self._values.index(value) if value in self._values else 0
        self._group.button(place).setChecked(True)

    def button(self, value: object) -> QAbstractButton:
        return self._group.button(self._values.index(value))

    def take_focus(self) -> None:
        self._group.button(self._group.checkedId()).setFocus()

    def sizeHint(self) -> QSize:
        """Is wide enough for the label that is longest for its share, which would else shrink."""
        hint, layout = super().sizeHint(), self.layout()
        if isinstance(layout, QBoxLayout) and (buttons := self._group.buttons()):
            shares = [layout.stretch(layout.indexOf(button)) or 1 for button in buttons]
            needed = (button.sizeHint().width() - px(18) for button in buttons)
            unit = max(width / share for width, share in zip(needed, shares, strict=True))
            hint.setWidth(max(hint.width(), round(unit * sum(shares))))
        return hint

    def _make_button(self, value: Any, label: str, height: float) -> tuple[Pressable, int]:
        """Returns the button for a value, and its share of the width."""
        return Button(label, size=17, height=height), max(len(label), _EVEN_UP_TO)

    def _toggled(self, place: int, checked: bool) -> None:
        # Tab stops at the chosen one, and the arrow keys move on from there.
        policy = Qt.FocusPolicy.StrongFocus if checked else Qt.FocusPolicy.ClickFocus
        self._group.button(place).setFocusPolicy(policy)
        if checked:
            self.chosen.emit(self._values[place])


def _even_grid(columns: int) -> QGridLayout:
    grid = QGridLayout()
    grid.setSpacing(0)
    grid.setContentsMargins(0, 0, 0, 0)
    for column in range(columns):
        grid.setColumnStretch(column, 1)
    return grid

"""Modal dialogs that are drawn inside the window."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from cardak.ui.theme import MUTED, NIGHT, faded, px
from cardak.ui.widgets.accessible_roles import install_roles
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.commands import command
from cardak.ui.widgets.keys import is_new_enter
from cardak.ui.widgets.labels import Panel, Text, heading
from cardak.ui.widgets.layout import STRETCH, Item, column, row
from cardak.ui.widgets.reading_order import focus_next, tab_stops


class Sheet(QWidget):
    """A modal panel over a dimmed screen, which keeps the keyboard until it is closed.

    Fill `body` with `add`, end it with `add_button`, and hand it to `ScreenStack.open`.
    """

    role = "dialog"
    closed = Signal()
    #: Whether the sheet stays when the screen beneath it is replaced.
    sticky = False
    #: Whether it waits for an answer, so that the menus may not lead elsewhere.
    asks = True
    #: Whether the screen beneath it is out of use meanwhile.
    covers = True
    #: The game that the sheet sets up, at which the rule book then opens.
    game_name: str | None = None

    def __init__(self, title: str, text: str = "", *, width: float = 620) -> None:
        install_roles()
        super().__init__()
        self._width = width
        self._first: QWidget | None = None
        self._on_escape: Callable[[], object] | None = None
        self.body = column(gap=16)
        self.buttons = row(STRETCH, gap=8)
        self.title = heading(title)
        if not title:
            self.title.hide()
        self.panel = self._make_panel(text)
        self.panel.setParent(self)
        self.setAccessibleName(title)
        self.setAccessibleDescription(text)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def add(self, *items: Item) -> None:
        self.body.add(*items)

    def add_button(
        self,
        text: str,
        action: Callable[[], object] | None = None,
        *,
        primary: bool = False,
        closes: bool = True,
        key: str = "",
    ) -> Button:
        """Adds a button at the foot. The primary one gets the focus, and `key` presses it."""
        button = Button(
            text, self.closing(action) if closes else action, primary=primary, width=130
        )
        self.buttons.add(button)
        if key:
            shortcut = command(self, text, [key], button.click, button)
            shortcut.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            self.addAction(shortcut)
        if primary:
            self.focus_first(button)
        return button

    def closing(self, action: Callable[[], object] | None) -> Callable[[], None]:
        """Wraps an action so that it closes the sheet first, and runs at most once."""

        def run() -> None:
            if not self.isHidden():
                self.dismiss()
                if action:
                    action()

        return run

    def focus_first(self, widget: QWidget) -> None:
        self._first = widget

    def on_escape(self, action: Callable[[], object]) -> None:
        """Sets what happens after Escape has closed the sheet."""
        self._on_escape = action

    def confirm(self) -> None:
        """Presses the primary button."""
        if isinstance(self._first, Button):
            self._first.click()

    def dismiss(self) -> None:
        self.hide()
        self.closed.emit()
        self.deleteLater()

    def take_focus(self) -> None:
        stops = list(tab_stops(self.panel))
        (self._first or (stops[-1] if stops else self)).setFocus()

    def focusNextPrevChild(self, next: bool) -> bool:
        focus_next(self.panel, forward=next)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closing(self._on_escape)()
        elif is_new_enter(event):
            self.confirm()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._centre()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._centre()

    def paintEvent(self, event: QPaintEvent) -> None:
        QPainter(self).fillRect(event.rect(), faded(NIGHT.darker(160), 0.6))

    def _make_panel(self, text: str) -> Panel:
        lead = Text(text, 19, colour=MUTED, wrap=True) if text else None
        layout = column(column(self.title, lead, gap=6), self.body, gap=18, margins=(34, 26))
        layout.add(self.buttons)
        return Panel(layout, NIGHT.lighter(135), NIGHT)

    def _centre(self) -> None:
        width = min(max(px(self._width), self.panel.minimumSizeHint().width()), self.width())
        height = self.panel.heightForWidth(width)
        height = min(height if height > 0 else self.panel.sizeHint().height(), self.height())
        place = QRect(0, 0, width, height)
        place.moveCenter(self.rect().center())
        self.panel.setGeometry(place)

"""The base of the screens that are one large panel, and their common parts."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from cardak.present.language import tr
from cardak.ui.art.brush import CENTRE
from cardak.ui.shell.navigator import Navigator
from cardak.ui.shell.stack import Screen
from cardak.ui.theme import HEAVY, MUTED, box
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.labels import Panel, Picture, Text, plate
from cardak.ui.widgets.layout import STRETCH, Item, column, row

_WIDTH, _HEIGHT = 1280, 740


class Page(Screen):
    """A screen with one large panel. A subclass fills `body`, and puts `home` at its foot."""

    def __init__(self, navigator: Navigator, go_home: Callable[[], object] | None = None) -> None:
        super().__init__()
        self.on_escape = go_home = go_home or navigator.show_home
        self.navigator, self.context = navigator, navigator.context
        self.body = column(gap=12, margins=(26, 18))
        self.home = Button(tr("Home"), go_home, width=150)
        self._panel = Panel(self.body)
        self._panel.setParent(self)

    def lay_out(self, width: float, height: float) -> None:
        top = height - _HEIGHT - 24 - (height - 900) / 3
        self._panel.setGeometry(box((width - _WIDTH) / 2, top, _WIDTH, _HEIGHT).toRect())

    def take_focus(self) -> None:
        self.home.setFocus()


class Holder(QWidget):
    """Holds one widget at a time."""

    def __init__(self) -> None:
        super().__init__()
        self._layout = column()
        self.held: QWidget | None = None
        self.setLayout(self._layout)

    def hold(self, widget: QWidget) -> None:
        if self.held:
            self.held.hide()
            self.held.deleteLater()
        self.held = widget
        self._layout.add(widget, stretch=1)
        widget.show()


def empty_state(title: str, text: str, *buttons: Item) -> Panel:
    """Returns the placeholder for an empty list or chart."""
    props = (Picture(f"props/{name}", 150) for name in ("watermelon", "tea", "lantern"))
    return plate(
        column(
            STRETCH,
            row(STRETCH, *props, STRETCH, gap=0),
            Text(title, 28, HEAVY, align=CENTRE, wrap=True),
            Text(text, 19, colour=MUTED, align=CENTRE, wrap=True),
            row(STRETCH, *buttons, STRETCH, gap=8, margins=(0, 10)),
            STRETCH,
            gap=8,
            margins=(160, 16),
        )
    )

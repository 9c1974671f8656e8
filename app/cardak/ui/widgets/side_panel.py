"""The panel that opens beside a screen, which makes room for it and carries on."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import QWidget

from cardak.present.language import tr
from cardak.ui.art.brush import downwards, grown
from cardak.ui.art.paint_cache import PaintedWidget
from cardak.ui.theme import GOLD, HEAVY, NIGHT, faded, px
from cardak.ui.widgets.accessibility import announce
from cardak.ui.widgets.buttons import Button, IconButton
from cardak.ui.widgets.keys import keyboard
from cardak.ui.widgets.labels import FittedText
from cardak.ui.widgets.layout import column, row


class SidePanel(PaintedWidget):
    """Shows one of its pages at a time. The `ScreenStack` places it, outside any sheet.

    A page that has a focus proxy takes the keyboard when it opens. Any other leaves the keyboard
    with the screen.
    """

    role = "pane"
    #: It has opened, closed or turned to another page.
    turned = Signal()

    def __init__(self, screen: QWidget) -> None:
        super().__init__(screen)
        self.hide()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        #: The key of the open page.
        self.page: str | None = None
        self.pages: dict[str, QWidget] = {}
        self._tabs: dict[str, Button] = {}
        self._title, self._body, self._foot = FittedText("", 26, HEAVY), column(), row(gap=2)
        head = row(gap=4, margins=(4, 0))
        head.add(self._title, stretch=1)
        head.add(IconButton(tr("Close"), self.shut, _paint_cross))
        layout = column(head, gap=8, margins=(12, 8))
        layout.add(self._body, stretch=1)
        layout.add(self._foot)
        self.setLayout(layout)

    @property
    def has_keyboard(self) -> bool:
        focus = self.window().focusWidget()
        return bool(focus and focus.isVisible() and self.isAncestorOf(focus))

    def add(self, key: str, title: str, page: QWidget) -> None:
        self.pages[key], self._tabs[key] = page, Button(title, partial(self.open, key), size=19)
        self._body.add(page, stretch=1)
        self._foot.add(self._tabs[key], stretch=1)
        page.hide()

    def open(self, key: str, *, focus: bool = True) -> None:
        self.page, title = key, self._tabs[key].text()
        self._title.set_text(title)
        self.setAccessibleName(title)
        for other, page in self.pages.items():
            page.setVisible(other == key)
            self._tabs[other].setVisible(other != key)
        self.turned.emit()
        if focus:
            announce(self, title)
            if self.pages[key].focusProxy():
                self.pages[key].setFocus()

    def shut(self) -> None:
        self.page = None
        self.turned.emit()

    def toggle(self, key: str) -> None:
        """Opens or closes a page. A key first leads back to an open page that takes keys."""
        first = self.pages[key].focusProxy()
        away = first and keyboard.in_use and not self.has_keyboard
        if self.page == key and not away:
            self.shut()
        else:
            self.open(key)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.shut()

    def draw(self, painter: QPainter) -> None:
        whole = QRectF(self.rect())
        painter.fillRect(whole, downwards(whole, "#2b2850", NIGHT.lighter(125), NIGHT))
        painter.fillRect(QRectF(0, 0, max(1, px(2)), whole.height()), faded(GOLD, 0.45))


def _paint_cross(painter: QPainter, square: QRectF, ink: QColor) -> None:
    arms = grown(square, -square.width() / 4)
    painter.setPen(QPen(ink, px(3), c=Qt.PenCapStyle.RoundCap))
    painter.drawLine(arms.topLeft(), arms.bottomRight())
    painter.drawLine(arms.bottomLeft(), arms.topRight())

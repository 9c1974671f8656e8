"""The side panel's page of what has been said, and of the phrases to answer with."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QShowEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from cardak.present.language import tr
from cardak.present.people import Person
from cardak.present.sayings import TEA, sayings
from cardak.ui.art.brush import grown, rounded
from cardak.ui.theme import CORAL, CREAM, DUSK, GOLD, font, px, scale
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.layout import column

#: The page's key in the side panel, and the keys that open it.
TALK, TALK_KEY = "talk", "Ctrl+T"
_KEPT = 400

_STYLE = """
QPlainTextEdit {{ background: #12142a; border: 1px solid #34385a; border-radius: {radius}px;
    padding: {pad}px; placeholder-text-color: #a5a3ad; }}
QPlainTextEdit:focus {{ border: 2px solid #21efe2; }}
QScrollBar:vertical {{ background: #12142a; width: {pad}px; }}
QScrollBar::handle:vertical {{ background: #4a4e72; border-radius: 2px; min-height: 24px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
"""


class TalkLog(QPlainTextEdit):
    """What has been said at a table. It is never anything but text."""

    def __init__(self, name: str) -> None:
        super().__init__(readOnly=True)
        self.setAccessibleName(name)
        self.setPlaceholderText(tr("Nobody has said anything yet."))
        self.setTabChangesFocus(True)
        self.setMaximumBlockCount(_KEPT)
        scale.follow(self._rescale)

    def add(self, who: Person | None, text: str) -> None:
        cursor = self.textCursor()
        cursor.movePosition(QTextCursor.MoveOperation.End)
        if not cursor.atStart():
            cursor.insertBlock()
        for part, colour in ((f"{who.name}: ", GOLD), (text, CREAM)) if who else ((text, CORAL),):
            ink = QTextCharFormat()
            ink.setForeground(colour)
            cursor.insertText(part, ink)
        self.setTextCursor(cursor)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.ensureCursorVisible()

    def _rescale(self) -> None:
        self.setStyleSheet(_STYLE.format(radius=px(12), pad=px(8)))
        self.setFont(font(20))


def talk_page(above: QWidget, say: Callable[[str], None]) -> QWidget:
    """Puts the phrases under a log or a chat. `say` is given the event of the chosen one."""
    buttons = [
        Button(phrase.text, partial(say, event), primary=event == TEA, size=20, height=54)
        for event, phrase in sayings().items()
    ]
    page, lines = QWidget(), column(gap=8)
    lines.add(above, stretch=1)
    lines.add(column(*buttons, gap=0))
    page.setLayout(lines)
    page.setFocusProxy(above.focusProxy() or buttons[0])
    return page


def paint_talk_icon(painter: QPainter, square: QRectF, ink: QColor) -> None:
    body = square.adjusted(px(1), px(4), -px(1), -px(8))
    rounded(painter, body, px(8), ink)
    corner = body.bottomLeft() + QPointF(px(7), -1)
    painter.drawPolygon([corner, corner + QPointF(0, px(8)), corner + QPointF(px(10), 0)])
    for step in (-1, 0, 1):
        middle = body.center() + QPointF(px(8) * step, 0)
        rounded(painter, grown(QRectF(middle, middle), px(2.5)), px(2.5), DUSK)

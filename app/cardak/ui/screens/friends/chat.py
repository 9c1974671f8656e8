"""What has been said at a table, and a line to say more in. It is never anything but text."""

from PySide6.QtGui import QShowEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from cardak.present.language import tr
from cardak.present.people import Person
from cardak.session.protocol.messages import LONGEST_CHAT
from cardak.ui.screens.friends.controller import MultiplayerController
from cardak.ui.theme import CORAL, CREAM, GOLD, font, px, scale
from cardak.ui.widgets.accessibility import announce
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.controls import Field
from cardak.ui.widgets.layout import column, row

_STYLE = """
QPlainTextEdit {{ background: #12142a; border: 1px solid #34385a; border-radius: {radius}px;
    padding: {pad}px; placeholder-text-color: #a5a3ad; }}
QPlainTextEdit:focus {{ border: 2px solid #21efe2; }}
QScrollBar:vertical {{ background: #12142a; width: {pad}px; }}
QScrollBar::handle:vertical {{ background: #4a4e72; border-radius: 2px; min-height: 24px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
"""


class Chat(QWidget):
    def __init__(self, multiplayer: MultiplayerController) -> None:
        super().__init__()
        self._multiplayer = multiplayer
        self.log = QPlainTextEdit(readOnly=True)
        self.log.setAccessibleName(tr("Chat"))
        self.log.setPlaceholderText(tr("Nobody has said anything yet."))
        self.log.setTabChangesFocus(True)
        self.log.setMaximumBlockCount(multiplayer.chat.maxlen or 0)
        self.field = Field(tr("Say something"))
        self.field.setMaxLength(LONGEST_CHAT)
        self.field.returnPressed.connect(self._send)
        line = row(gap=4)
        line.add(self.field, stretch=1)
        line.add(Button(tr("Send"), self._send, size=17))
        lines = column(gap=6)
        lines.add(self.log, stretch=1)
        lines.add(line)
        self.setLayout(lines)
        self._rescale()
        scale.changed.connect(self._rescale)
        for who, text in multiplayer.chat:
            self._add(who, text)
        multiplayer.said.connect(self._hear)

    def showEvent(self, event: QShowEvent) -> None:
        self.log.ensureCursorVisible()

    def _hear(self, who: Person | None, text: str) -> None:
        self._add(who, text)
        announce(self, f"{who.name}: {text}" if who else text)

    def _add(self, who: Person | None, text: str) -> None:
        self._multiplayer.unread = 0
        cursor = self.log.textCursor()
        cursor.movePosition(QTextCursor.MoveOperation.End)
        if not cursor.atStart():
            cursor.insertBlock()
        for part, colour in ((f"{who.name}: ", GOLD), (text, CREAM)) if who else ((text, CORAL),):
            ink = QTextCharFormat()
            ink.setForeground(colour)
            cursor.insertText(part, ink)
        self.log.setTextCursor(cursor)

    def _send(self) -> None:
        # Without a link the words stay in the line, and are not lost.
        if not self._multiplayer.trouble:
            self._multiplayer.say(self.field.text())
            self.field.clear()

    def _rescale(self) -> None:
        self.log.setStyleSheet(_STYLE.format(radius=px(12), pad=px(8)))
        self.log.setFont(font(17))

"""What has been said among friends, and a line to say more in."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from cardak.present.language import tr
from cardak.present.people import Person
from cardak.session.protocol.messages import LONGEST_CHAT
from cardak.ui.screens.friends.controller import MultiplayerController
from cardak.ui.table.talk_page import TalkLog
from cardak.ui.widgets.accessibility import announce
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.controls import Field
from cardak.ui.widgets.layout import column, row


class Chat(QWidget):
    """A `narrow` one has the Send button under its line."""

    def __init__(self, multiplayer: MultiplayerController, *, narrow: bool = False) -> None:
        super().__init__()
        self._multiplayer = multiplayer
        self.log = TalkLog(tr("Chat"))
        self.field = Field(tr("Say something"))
        self.field.setMaxLength(LONGEST_CHAT)
        self.field.setText(multiplayer.draft)
        self.field.textChanged.connect(self._keep_draft)
        self.field.returnPressed.connect(self._send)
        self.setFocusProxy(self.field)
        line = column(gap=4) if narrow else row(gap=4)
        line.add(self.field, stretch=not narrow)
        line.add(Button(tr("Send"), self._send, size=20 if narrow else 17))
        lines = column(gap=6)
        lines.add(self.log, stretch=1)
        if multiplayer.watches:
            self.setFocusProxy(self.log)
        else:
            lines.add(line)
        self.setLayout(lines)
        for who, text in multiplayer.chat:
            self.log.add(who, text)
        multiplayer.said.connect(self._hear)

    def showEvent(self, event: QShowEvent) -> None:
        self._multiplayer.unread = 0

    def _hear(self, who: Person | None, text: str) -> None:
        self.log.add(who, text)
        if self.isVisible():
            self._multiplayer.unread = 0
            announce(self, f"{who.name}: {text}" if who else text)

    def _keep_draft(self, text: str) -> None:
        self._multiplayer.draft = text

    def _send(self) -> None:
        # Without a link the words stay in the line, and are not lost.
        if not self._multiplayer.trouble:
            self._multiplayer.say(self.field.text())
            self.field.clear()

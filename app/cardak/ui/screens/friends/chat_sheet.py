"""The chat and the seats, over a game that goes on."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from cardak.ui.kit.labels import Text
from cardak.ui.kit.layout import column
from cardak.ui.kit.sheet import Sheet
from cardak.ui.language import tr
from cardak.ui.screens.friends.lobby import seats_and_talk
from cardak.ui.screens.friends.seats import Seats
from cardak.ui.screens.friends.words import plan_text
from cardak.ui.theme import MUTED, px

if TYPE_CHECKING:
    from cardak.ui.friends.gathering import Gathering


class ChatSheet(Sheet):
    def __init__(self, gathering: "Gathering") -> None:
        super().__init__(tr("Chat and seats"), plan_text(gathering.state.plan), width=1280)
        both, self.chat = seats_and_talk(gathering, column(Seats(gathering)))
        both.addStrut(px(470))
        self.add(both)
        self.buttons.insertWidget(0, Text(tr("The game goes on meanwhile."), 17, colour=MUTED))
        self.add_button(tr("Close"), primary=True)

    def take_focus(self) -> None:
        self.chat.field.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter has sent the line, and leaves the sheet open for the answer."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)


def open_chat(gathering: "Gathering") -> None:
    sheet = ChatSheet(gathering)
    sheet.closed.connect(gathering.changed)
    gathering.flow.host.open(sheet)

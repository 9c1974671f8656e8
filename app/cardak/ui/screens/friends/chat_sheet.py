"""The chat and the seats, over a game that goes on."""

from PySide6.QtGui import QKeyEvent

from cardak.present.language import tr
from cardak.ui.screens.friends.controller import MultiplayerController
from cardak.ui.screens.friends.lobby import seats_and_talk
from cardak.ui.screens.friends.seats import Seats
from cardak.ui.screens.friends.words import plan_text
from cardak.ui.theme import BOLD, CORAL, GOLD, MUTED, px
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.keys import is_enter
from cardak.ui.widgets.labels import Text
from cardak.ui.widgets.layout import column
from cardak.ui.widgets.sheet import Sheet

CHAT_KEY = "Ctrl+T"


class ChatSheet(Sheet):
    """A chat that stays on top of showdowns and new games, so that no typing is cut off."""

    sticky = True

    def __init__(self, multiplayer: MultiplayerController) -> None:
        super().__init__(tr("Chat and seats"), plan_text(multiplayer.state.plan), width=1280)
        both, self.chat = seats_and_talk(multiplayer, column(Seats(multiplayer)))
        both.addStrut(px(470))
        self.add(both)
        self._multiplayer, self._note = multiplayer, Text("", 18, BOLD, wrap=True)
        self.buttons.insertWidget(0, self._note, 9)
        self.add_button(tr("Close"), primary=True)
        multiplayer.changed.connect(self._show)
        multiplayer.closing.connect(self._end)

    def _show(self) -> None:
        trouble, client = self._multiplayer.trouble, self._multiplayer.client
        text = tr("It is your turn.") if client.on_turn else tr("The game goes on meanwhile.")
        self._note.setText(trouble or text)
        self._note.set_colour(CORAL if trouble else GOLD if client.on_turn else MUTED)

    def _end(self) -> None:
        self.closing(None)()

    def take_focus(self) -> None:
        self.chat.field.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter has sent the line, and leaves the sheet open for the answer."""
        if not is_enter(event):
            super().keyPressEvent(event)


def label_chat(button: Button, multiplayer: MultiplayerController) -> None:
    """Has the chat's button tell of unread lines."""
    button.set_text(f"{tr('Chat')} · {multiplayer.unread}" if multiplayer.unread else tr("Chat"))
    button.set_primary(bool(multiplayer.unread))


def open_chat(multiplayer: MultiplayerController) -> None:
    sheet = ChatSheet(multiplayer)
    sheet.closed.connect(multiplayer.changed)
    multiplayer.navigator.stack.open(sheet)
    multiplayer.changed.emit()

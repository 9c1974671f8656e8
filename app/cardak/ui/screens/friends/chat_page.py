"""The chat beside a game that goes on, and the sheet of the seats that it leads to."""

from functools import partial
from typing import cast

from cardak.present.friends import plan_text
from cardak.present.language import tr
from cardak.present.sayings import sayings
from cardak.ui.screens.friends.chat import Chat
from cardak.ui.screens.friends.controller import MultiplayerController
from cardak.ui.screens.friends.host_controller import HostController
from cardak.ui.screens.friends.invitation_panel import InvitationPanel
from cardak.ui.screens.friends.seats import Seats
from cardak.ui.table.talk_page import TALK, talk_page
from cardak.ui.theme import px
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.layout import STRETCH, column, row
from cardak.ui.widgets.sheet import Sheet
from cardak.ui.widgets.side_panel import SidePanel


class SeatsSheet(Sheet):
    """Who is at the table. The host can remove a guest here, or send the invitation again."""

    sticky = True

    def __init__(self, multiplayer: MultiplayerController) -> None:
        server = cast(HostController, multiplayer).server if multiplayer.is_host else None
        about = plan_text(multiplayer.state.plan)
        super().__init__(tr("Who is here"), about, width=1280 if server else 860)
        both = row(gap=16)
        both.add(Seats(multiplayer), stretch=5)
        both.add(
            column(InvitationPanel(multiplayer, server), STRETCH) if server else None, stretch=3
        )
        both.addStrut(px(400))
        self.add(both)
        self.buttons.add(multiplayer.give_up_button())
        self.add_button(tr("Close"), primary=True)
        multiplayer.closing.connect(self._end)

    def _end(self) -> None:
        self.closing(None)()


def add_chat_page(panel: SidePanel, multiplayer: MultiplayerController) -> None:
    def say(event: str) -> None:
        if not multiplayer.trouble:
            multiplayer.say(sayings()[event].text)

    chat = Chat(multiplayer, narrow=True)
    page = chat if multiplayer.watches else talk_page(chat, say)
    if lines := page.layout():
        lines.addWidget(Button(tr("Who is here"), partial(show_seats, multiplayer), size=19))
    panel.add(TALK, tr("Chat"), page)
    panel.turned.connect(multiplayer.changed)


def show_seats(multiplayer: MultiplayerController) -> None:
    stack = multiplayer.navigator.stack
    if not any(isinstance(sheet, SeatsSheet) for sheet in stack.sheets):
        stack.open(SeatsSheet(multiplayer))


def label_chat(button: Button, multiplayer: MultiplayerController) -> None:
    """Has the chat's button tell of unread lines."""
    button.set_text(f"{tr('Chat')} · {multiplayer.unread}" if multiplayer.unread else tr("Chat"))
    button.set_primary(bool(multiplayer.unread))


def toggle_chat(multiplayer: MultiplayerController) -> None:
    screen = multiplayer.navigator.stack.current
    if screen and screen.side_panel:
        screen.side_panel.toggle(TALK)

"""The invitation, as the host sees it and copies it."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication

from cardak.present.language import tr
from cardak.ui.screens.friends.controller import MultiplayerController
from cardak.ui.shell.page import Holder
from cardak.ui.theme import BOLD, GOLD, HEAVY, MUTED
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.labels import FittedText, Text, plate
from cardak.ui.widgets.layout import column, row

if TYPE_CHECKING:
    from cardak.net.server import Server


class InvitationPanel(Holder):
    def __init__(self, multiplayer: MultiplayerController, server: "Server") -> None:
        super().__init__()
        self._server, self._choice = server, 0
        self._invitations = server.invitations()
        self._address, self._code = FittedText("", 25, HEAVY), FittedText("", 25, HEAVY, GOLD)
        self.copy = Button(tr("Copy the invitation"), self._to_clipboard, size=17)
        facts = row()
        for title, value, share in ((tr("Address"), self._address, 2), (tr("Code"), self._code, 1)):
            facts.add(column(Text(title, 16, BOLD, MUTED), value, gap=0), stretch=share)
        buttons = row(self.copy, gap=4)
        if len(self._invitations) > 1:
            buttons.add(Button(tr("Other address"), self._next_address, size=17))
        note = tr("If your firewall asks, allow Çardak on private networks.")
        if self._invitations[0].address.startswith("127."):
            note = tr("This computer is on no network, so nobody else can reach it.")
        about = Text(note, 16, colour=MUTED, wrap=True)
        self.hold(plate(column(facts, buttons, about, gap=6, margins=(18, 12)), lit=True))
        self._show()
        multiplayer.changed.connect(self._show)

    def _show(self) -> None:
        self.invitation = self._invitations[self._choice]._replace(code=self._server.code)
        shown = self.invitation.place, self.invitation.spaced_code
        if shown != (self._address.text, self._code.text):
            self._address.set_text(shown[0])
            self._code.set_text(shown[1])
            self.copy.set_text(tr("Copy the invitation"))

    def _next_address(self) -> None:
        self._choice = (self._choice + 1) % len(self._invitations)
        self._show()

    def _to_clipboard(self) -> None:
        QGuiApplication.clipboard().setText(str(self.invitation))
        self.copy.set_text(tr("Copied"))

"""The invitation, as the host sees it and copies it: for the app, and for a phone's browser."""

from typing import TYPE_CHECKING, cast

from PySide6.QtGui import QGuiApplication

from cardak.present.language import tr
from cardak.ui.art.brush import CENTRE
from cardak.ui.screens.friends.controller import MultiplayerController
from cardak.ui.screens.friends.host_controller import HostController
from cardak.ui.screens.friends.internet_sheet import InternetSheet
from cardak.ui.screens.friends.qr_code import QrCode
from cardak.ui.shell.page import Holder
from cardak.ui.theme import BOLD, GOLD, HEAVY, MUTED
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.labels import FittedText, Text, plate
from cardak.ui.widgets.layout import STRETCH, column, row
from cardak.ui.widgets.sheet import Sheet

if TYPE_CHECKING:
    from cardak.net.server import Server


class InvitationPanel(Holder):
    def __init__(self, multiplayer: MultiplayerController, server: "Server") -> None:
        super().__init__()
        self._owner = cast(HostController, multiplayer)
        pages = self._owner.pages
        assert pages is not None
        self._server, self._pages, self._choice = server, pages, 0
        self._invitations, self._stack = server.invitations(), multiplayer.navigator.stack
        self._address, self._code = FittedText("", 23, HEAVY), FittedText("", 25, HEAVY, GOLD)
        self.qr_code, self._page = QrCode(168, self._enlarge), FittedText("", 17, BOLD)
        self.copy = Button(tr("Copy the invitation"), self._to_clipboard, size=17)
        facts = column(STRETCH, gap=0)
        for title, value in ((tr("Address"), self._address), (tr("Code"), self._code)):
            facts.add(Text(title, 16, BOLD, MUTED), value)
        head = row(self.qr_code, gap=14)
        head.add(facts, stretch=1)
        facts.add(STRETCH)
        buttons = row(self.copy, gap=4)
        if len(self._invitations) > 1:
            buttons.add(Button(tr("Other address"), self._next_address, size=17))
        note = tr("If your firewall asks, allow Çardak on private networks.")
        if self._invitations[0].address.startswith("127."):
            note = tr("This computer is on no network, so nobody else can reach it.")
        phones = Text(tr("On a phone, scan the square or open:"), 16, colour=MUTED, wrap=True)
        about = Text(note, 16, colour=MUTED, wrap=True)
        lines = column(
            head, column(phones, self._page, gap=0), buttons, about, gap=6, margins=(16, 12)
        )
        self._far = Button("", lambda: self._stack.open(InternetSheet(self._owner)), size=17)
        lines.add(self._far)
        self.hold(plate(lines, lit=True))
        self._show()
        multiplayer.changed.connect(self._show)

    def _show(self) -> None:
        far = tr("Invite over the internet")
        if door := self._owner.internet:
            far = tr("No link to the internet") if door.trouble else tr("Open to the internet")
        self._far.set_text(far)
        self.invitation = self._invitations[self._choice]._replace(code=self._server.code)
        if (page := self._pages.url(self.invitation)) != self._page.text:
            self._address.set_text(self.invitation.place)
            self._code.set_text(self.invitation.spaced_code)
            self._page.set_text(page)
            self.qr_code.set_address(page)
            self.copy.set_text(tr("Copy the invitation"))

    def _next_address(self) -> None:
        self._choice = (self._choice + 1) % len(self._invitations)
        self._show()

    def _to_clipboard(self) -> None:
        QGuiApplication.clipboard().setText(str(self.invitation))
        self.copy.set_text(tr("Copied"))

    def _enlarge(self) -> None:
        """Shows the code large enough to be scanned from across a table."""
        page = self._page.text
        lead = tr("Scan this with a phone on the same Wi-Fi. There is nothing to install.")
        sheet = Sheet(tr("Play on a phone"), lead, width=760)
        large = QrCode(480, sheet.closing(None))
        large.set_address(page)
        sheet.add(large, FittedText(page, 24, HEAVY, align=CENTRE))
        sheet.add_button(tr("Copy the link"), lambda: QGuiApplication.clipboard().setText(page))
        sheet.add_button(tr("Close"), primary=True)
        self._stack.open(sheet)

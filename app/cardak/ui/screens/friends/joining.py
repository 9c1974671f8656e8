"""The sheet on which a guest gives the invitation, and hears why it did not lead in."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from PySide6.QtGui import QColor, QGuiApplication

from cardak.net.discovery import TableFinder
from cardak.net.internet import ServerNameError, Servers, chosen_servers
from cardak.net.invitation import Invitation, InvitationError, read_invitation
from cardak.net.server import own_addresses
from cardak.present.internet import carriers_text, server_name_text
from cardak.present.language import tr
from cardak.session.protocol.plan import Member
from cardak.storage.parties import Ticket, Tickets, tickets_slot
from cardak.ui.screens.friends.guest_controller import GuestController, giving_up_sheet
from cardak.ui.screens.friends.nearby import NearbyTables
from cardak.ui.screens.friends.screens import SCREENS
from cardak.ui.screens.friends.words import flaw_text, local_network_text
from cardak.ui.shell.navigator import Navigator
from cardak.ui.theme import CORAL, MUTED
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.controls import Field
from cardak.ui.widgets.labels import Text
from cardak.ui.widgets.layout import column, row
from cardak.ui.widgets.sheet import Sheet

_MOST_CHOICES = 4


class JoinSheet(Sheet):
    def __init__(self, navigator: Navigator, who: Member, tickets: Tickets) -> None:
        lead = tr("The invitation is an address and a code, like 192.168.1.20 K7M-4QX.")
        super().__init__(tr("Join a table"), lead, width=800)
        self._navigator, self._who, self._tickets = navigator, who, tickets
        self._calling: GuestController | None = None
        self.field = Field(tr("Invitation"))
        self.remark = Text("", 18, wrap=True, height=104)
        line = row()
        line.add(self.field, stretch=1)
        line.add(Button(tr("Paste"), self._paste))
        self._choices: Sequence[Invitation] = ()
        self._offers = [Button("", partial(self._choose, n)) for n in range(_MOST_CHOICES)]
        self._carriers = Text("", 17, colour=MUTED, wrap=True, height=104)
        self._carriers.hide()
        finder = TableFinder(() if navigator.context.loopback_only else own_addresses())
        nearby = NearbyTables(finder, self._ask_code)
        self.add(line, column(self.remark, self._carriers, *self._offers, nearby, gap=4))
        self._watch = False
        self._offer(())
        self.add_button(tr("Cancel"))
        self._other = self.add_button(
            tr("Watch", "a game, without a seat"), partial(self._call, watch=True), closes=False
        )
        self._button = self.add_button(tr("Join"), self._call, primary=True, closes=False)
        self.field.textChanged.connect(self._hang_up)
        self.field.textChanged.connect(self._name_carriers)
        self.closed.connect(self._hang_up)

    def take_focus(self) -> None:
        self.field.setFocus()

    def return_with(self, ticket: Ticket) -> None:
        """Calls the table at which a seat is held. If that fails, the seat can be given up."""
        self.field.setText(str(Invitation(ticket.address, ticket.port, ticket.code)))
        question = partial(giving_up_sheet, partial(self._forget, ticket))
        give_up = Button(tr("Give up the seat"), lambda: self._navigator.stack.open(question()))
        self.buttons.insertWidget(0, give_up)
        self.confirm()

    def _forget(self, ticket: Ticket) -> None:
        context = self._navigator.context
        self._hang_up()
        context.write(
            tickets_slot(context.folder).saving(self._tickets.changed(ticket.token, None))
        )
        self._navigator.show_friends()

    def _ask_code(self, place: str) -> None:
        self.field.setText(f"{place} ")
        self.field.setFocus()
        self.field.end(False)
        self._say(tr("Now type the table's code, which its host can tell you."), colour=MUTED)

    def _paste(self) -> None:
        self.field.setText(" ".join(QGuiApplication.clipboard().text().split()))
        self.field.setFocus()

    def _call(self, *, watch: bool = False) -> None:
        self._watch = watch
        try:
            invitation = read_invitation(self.field.text())
        except InvitationError as error:
            self._say(flaw_text(error.flaw))
            self._offer(error.choices)
            return
        self._visit(invitation)

    def _offer(self, choices: Sequence[Invitation]) -> None:
        """Shows a button for each reading. None has the keyboard, so Enter cannot choose one."""
        self._choices = choices
        for place, button in enumerate(self._offers):
            button.setVisible(place < len(choices))
        for button, choice in zip(self._offers, choices, strict=False):
            button.set_text(tr("Join {invitation}", invitation=choice))

    def _choose(self, place: int) -> None:
        invitation = self._choices[place]
        self.field.setFocus()
        self._offer(())
        self._visit(invitation)

    def _visit(self, invitation: Invitation) -> None:
        try:
            servers = self._servers() if invitation.over_internet else None
        except ServerNameError as error:
            self._say(server_name_text(error))
            return
        self._calling = GuestController(
            self._navigator,
            SCREENS,
            invitation,
            self._who,
            self._tickets,
            servers,
            watch=self._watch,
        )
        self._calling.failed.connect(self._say)
        self._say(tr("Calling {place}…", place=invitation.place), calling=True)
        self._calling.visit.settled.connect(self._denied)
        self._calling.visit.call()

    def _denied(self) -> None:
        """Only while macOS may be asking is a first call tried again."""
        if self._calling and self._calling.client.state is None and self._calling.visit.trouble:
            text = tr("No answer yet. If macOS asks about the local network, choose Allow.")
            self._say(f"{text} {local_network_text()}", calling=True)

    def _servers(self) -> Servers:
        settings = self._navigator.context.settings
        return chosen_servers(settings.mailbox, settings.relay)

    def _name_carriers(self, typed: str) -> None:
        """Says whose servers an invitation over the internet leads through, before it is called."""
        try:
            readings: Sequence[Invitation] = [read_invitation(typed)]
        except InvitationError as error:
            readings = error.choices
        text = ""
        if any(one.over_internet for one in readings):
            with suppress(ServerNameError):
                text = carriers_text(self._servers())
        self._carriers.setText(text)
        self._carriers.setVisible(bool(text))
        self._button.setAccessibleDescription(text)
        self.field.setAccessibleDescription(text)

    def _hang_up(self) -> None:
        calling, self._calling = self._calling, None
        if calling and not calling.closed and calling.client.state is None:
            calling.close()
        self._say("")
        self._offer(())

    def _say(self, text: str, *, calling: bool = False, colour: QColor = CORAL) -> None:
        self.remark.setText(text)
        self.remark.set_colour(MUTED if calling else colour)
        self.field.setAccessibleDescription(text)
        self._button.setEnabled(not calling)
        self._other.setEnabled(not calling)

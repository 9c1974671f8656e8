"""A game at somebody else's computer."""

from collections.abc import Callable

from PySide6.QtCore import Signal

from cardak.net import local_network
from cardak.net.guest import DENIED, GuestConnection
from cardak.net.internet import Servers
from cardak.net.invitation import Invitation
from cardak.net.tunnel import InternetGuest
from cardak.net.wire import Cause
from cardak.present.friends import cause_text, giving_up_texts
from cardak.present.language import tr
from cardak.session.client.game_client import GameClient
from cardak.session.client.watching_client import WatchingClient
from cardak.session.host.game_host import HOST
from cardak.session.protocol.messages import Stage
from cardak.session.protocol.plan import Member
from cardak.storage.parties import Ticket, Tickets, tickets_slot
from cardak.storage.records import SavedGame
from cardak.ui.screens.friends.controller import MultiplayerController, Screens
from cardak.ui.screens.friends.words import local_network_text
from cardak.ui.shell.navigator import Navigator
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.sheet import Sheet


class GuestController(MultiplayerController):
    #: The table was never reached, for the reason in this sentence.
    failed = Signal(str)

    def __init__(
        self,
        navigator: Navigator,
        screens: Screens,
        invitation: Invitation,
        who: Member,
        tickets: Tickets,
        servers: Servers | None = None,
        *,
        watch: bool = False,
    ) -> None:
        """With `servers`, the table is called over the internet."""
        super().__init__(navigator, screens)
        ticket = tickets.for_table(*invitation)
        self._slot, self._tickets = tickets_slot(self.context.folder), tickets
        self._shut_out = False
        notes = ticket.notes if ticket else None
        self.client = WatchingClient() if watch else GameClient(notes, predicts=True)
        token = ticket.token if ticket else None
        call = (invitation, who, self.client, self.context.now, token)
        self.visit = InternetGuest(*call, servers) if servers else GuestConnection(*call)
        self.visit.setParent(self)
        self.visit.heard.connect(self._hear)
        self.visit.settled.connect(self._settle)
        self.visit.ended.connect(self._ended)

    def pump(self) -> None:
        self.visit.pump()
        self.changed.emit()

    @property
    def trouble(self) -> str:
        if self.visit.trouble and not self.visit.trying:
            return cause_text(self.visit.trouble, self.visit.invitation.place)
        if self.visit.trouble in (Cause.CLOSED, Cause.NOBODY_THERE, Cause.USED):
            return tr("The host's table is closed. You will be back in as soon as it opens.")
        if self.visit.trouble in (Cause.NO_MAILBOX, Cause.NO_RELAY):
            return tr("The internet servers do not answer. Trying again…")
        return tr("The link to the host is lost. Trying again…") if self.visit.trouble else ""

    @property
    def parting(self) -> str:
        state = self.client.state
        if self.watches or self.visit.trouble:
            return ""
        if not state or state.stage is Stage.LOBBY or state.closed:
            return ""
        return tr("The game goes on without you. You can come back under Play with friends.")

    def give_up_button(self) -> Button | None:
        if self.watches or self.state.stage is Stage.LOBBY or self.state.closed:
            return None
        stack = self.navigator.stack
        return Button(tr("Give up the seat"), lambda: stack.open(giving_up_sheet(self._give_up)))

    def _give_up(self) -> None:
        """Gives up the seat for good. A host who cannot be told plays it as that of one away."""
        self.visit.resign()
        self._shut_out = True
        self.navigator.show_home()

    def keep(self) -> None:
        state, visit, ticket = self.client.state, self.visit, None
        if state is None or visit.token is None or self.watches:
            return
        if not (self._shut_out or state.closed or (self.closed and state.stage is Stage.LOBBY)):
            host, notes = self.person(HOST).name, self.client.notes
            ticket = Ticket(*visit.invitation, visit.token, state.plan.game, host, notes)
        before, self._tickets = self._tickets, self._tickets.changed(visit.token, ticket)
        if self._tickets != before:
            self.context.write(self._slot.saving(self._tickets), after_filing=True)

    def close(self) -> None:
        if (match := self.client.settled) and not self.watches:
            # The host may never return. If the game is finished after all, it replaces this copy.
            hinted = self.client.notes.hinted_in(match.seed)
            self.context.abandon(SavedGame(match, match.seed, owner=self.client.me, hinted=hinted))
        super().close()
        self.visit.close()

    def _settle(self) -> None:
        super()._settle()
        self.keep_soon()

    def _ended(self, cause: Cause) -> None:
        self._shut_out = cause is Cause.REMOVED
        arrived = self._shown is not None
        if arrived and cause is Cause.WRONG_CODE:
            # Another table has opened in this one's place.
            cause = Cause.CLOSED
        text = cause_text(cause, self.visit.invitation.place)
        self.close()
        if not arrived:
            if cause in DENIED and local_network.needs_permission():
                text += " " + local_network_text()
            self.failed.emit(text)
            return
        self.navigator.show_friends()
        sheet = Sheet(tr("You are no longer at the table"), text, width=720)
        sheet.add_button(tr("Close"), primary=True)
        self.navigator.stack.open(sheet)


def giving_up_sheet(give_up: Callable[[], object]) -> Sheet:
    sheet = Sheet(*giving_up_texts(), width=720)
    sheet.add_button(tr("Give up the seat"), give_up)
    sheet.add_button(tr("Cancel"), primary=True)
    return sheet

"""A party at somebody else's computer."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal

from cardak.net.invitation import Invitation
from cardak.net.visit import Visit
from cardak.net.wire import Cause
from cardak.session.party.messages import Stage
from cardak.session.party.mirror import Mirror
from cardak.session.party.party import HOST
from cardak.session.party.plan import Member
from cardak.storage.parties import Ticket, ticket_slot
from cardak.ui.friends.gathering import Gathering
from cardak.ui.kit.sheet import Sheet
from cardak.ui.language import tr
from cardak.ui.screens.friends.words import cause_text

if TYPE_CHECKING:
    from cardak.ui.flow import Flow


class Joined(Gathering):
    #: The table was never reached, for the reason in this sentence.
    failed = Signal(str)

    def __init__(
        self, flow: "Flow", invitation: Invitation, who: Member, ticket: Ticket | None
    ) -> None:
        super().__init__(flow)
        # A token is shown only at the table that gave it, wherever that has moved.
        own = ticket and (
            ticket.code == invitation.code or (ticket.address, ticket.port) == invitation[:2]
        )
        ticket = ticket if own else None
        self._slot, self._kept = ticket_slot(self.house.folder), ticket
        self._shut_out = False
        self.mirror = Mirror(ticket.notes if ticket else None, foresees=True)
        token = ticket.token if ticket else None
        self.visit = Visit(invitation, who, self.mirror, self.house.now, token)
        self.visit.setParent(self)
        self.visit.heard.connect(self._hear)
        self.visit.settled.connect(self._settle)
        self.visit.ended.connect(self._ended)

    def pump(self) -> None:
        self.visit.pump()
        self.changed.emit()

    @property
    def trouble(self) -> str:
        if self.visit.trouble is Cause.CLOSED or self.visit.trouble is Cause.NOBODY_THERE:
            return tr("The host's table is closed. You will be back in as soon as it opens.")
        return tr("The link to the host is lost. Trying again…") if self.visit.trouble else ""

    @property
    def parting(self) -> str:
        state = self.mirror.state
        if not state or state.stage is Stage.LOBBY or state.closed or self.visit.trouble:
            return ""
        return tr("The game goes on without you. You can come back under Play with friends.")

    def keep(self) -> None:
        state, visit, ticket = self.mirror.state, self.visit, None
        if state is None and not self._shut_out:
            return
        done = not state or state.closed or (self.closed and state.stage is Stage.LOBBY)
        if state and visit.token and not (done or self._shut_out):
            host, notes = self.person(HOST).name, self.mirror.notes
            ticket = Ticket(*visit.invitation, visit.token, state.plan.game, host, notes)
        if ticket != self._kept:
            self._kept = ticket
            self.house.keeper.write(
                partial(self._slot.save, ticket) if ticket else self._slot.clear
            )

    def close(self) -> None:
        super().close()
        self.visit.close()

    def _settle(self) -> None:
        super()._settle()
        self.keep_soon()

    def _ended(self, cause: Cause) -> None:
        self._shut_out = cause is Cause.REMOVED
        text, arrived = cause_text(cause, self.visit.invitation), self._shown is not None
        self.close()
        if not arrived:
            self.failed.emit(text)
            return
        self.flow.show_friends()
        sheet = Sheet(tr("You are no longer at the table"), text, width=720)
        sheet.add_button(tr("Close"), primary=True)
        self.flow.host.open(sheet)

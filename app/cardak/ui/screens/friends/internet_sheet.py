"""The sheet on which a host asks for an invitation over the internet, and then finds it."""

from PySide6.QtGui import QGuiApplication

from cardak.net.internet import ServerNameError, chosen_servers
from cardak.present.friends import cause_text
from cardak.present.internet import carriers_text, server_name_text
from cardak.present.language import tr
from cardak.ui.art.brush import CENTRE
from cardak.ui.forms.servers import ServersSheet
from cardak.ui.screens.friends.host_controller import HostController
from cardak.ui.theme import BOLD, CORAL, CREAM, GOLD, HEAVY, MUTED
from cardak.ui.widgets.labels import FittedText, Picture, Text, plate
from cardak.ui.widgets.layout import column, row
from cardak.ui.widgets.sheet import Sheet


class InternetSheet(Sheet):
    def __init__(self, owner: HostController) -> None:
        super().__init__(tr("Invite over the internet"), width=940)
        self._owner = owner
        lead = tr(
            "Friends in another city paste the invitation under Join in their own Çardak. One "
            "invitation serves the whole table, and needs no account or router settings."
        )
        self._carriers = Text("", 17, colour=MUTED, wrap=True, height=104)
        words = column(Text(lead, 19, wrap=True), self._carriers, gap=6)
        head = row(Picture("props/lantern", 150), gap=18)
        head.add(words, stretch=1)
        self._invitation = FittedText("", 34, HEAVY, GOLD, align=CENTRE)
        self._status = Text("", 18, BOLD, align=CENTRE, wrap=True, height=60)
        self.add(head, plate(column(self._invitation, self._status, gap=2, margins=(18, 12))))
        self._servers = self.add_button(tr("Servers…"), self._choose_servers, closes=False)
        self._stop = self.add_button(tr("Withdraw it"), self._withdraw, closes=False)
        self.add_button(tr("Close"))
        self._go = self.add_button("", self._press, primary=True, closes=False)
        self._copied = ""
        self._show()
        owner.changed.connect(self._show)
        owner.context.settings_changed.connect(self._show)

    def _show(self) -> None:
        door, settings = self._owner.internet, self._owner.context.settings
        status, trouble = tr("Nothing leaves this computer until you ask for the invitation."), ""
        try:
            servers = door.servers if door else chosen_servers(settings.mailbox, settings.relay)
            self._carriers.setText(carriers_text(servers))
        except ServerNameError as error:
            self._carriers.clear()
            trouble = server_name_text(error)
        if door and door.trouble:
            trouble = cause_text(door.trouble, "")
        elif door and door.open:
            status = tr("The table is open to whoever has this invitation.")
        elif door:
            status = tr("Calling the servers…")
        text = str(door.invitation) if door else ""
        self._invitation.set_text(text)
        self._invitation.setVisible(bool(door))
        self._status.setText(trouble or status)
        self._status.set_colour(CORAL if trouble else CREAM)
        self._stop.setVisible(bool(door))
        copy = tr("Copied") if text == self._copied else tr("Copy the invitation")
        self._go.set_text(copy if door else tr("Get the invitation"))
        self._go.setAccessibleDescription(f"{trouble or status} {self._carriers.text()}")
        self._go.updateGeometry()

    def _press(self) -> None:
        if door := self._owner.internet:
            self._copied = str(door.invitation)
            QGuiApplication.clipboard().setText(self._copied)
        else:
            self._owner.open_internet()
        self._show()

    def _withdraw(self) -> None:
        self._go.setFocus()
        self._owner.withdraw_internet()

    def _choose_servers(self) -> None:
        self._owner.navigator.stack.open(ServersSheet(self._owner.context))

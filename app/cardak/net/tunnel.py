"""A host's and a guest's ends of a link over the internet, which `wormholes` makes in a process."""

import sys
from collections.abc import Callable

import msgspec
from PySide6.QtCore import QCoreApplication, QObject, QProcess, QTimer, Signal

from cardak.net.guest import GuestConnection
from cardak.net.internet import Endpoint, Order, Report, Servers, Waits
from cardak.net.invitation import Invitation, new_key
from cardak.net.server import LOOPBACK, Server
from cardak.net.wire import Cause
from cardak.session.client.game_client import GameClient
from cardak.session.protocol.plan import Member

WAITS = Waits()
_RESTART_MS = 3000
_QUIT_MS = 2000


class TunnelProcess(QProcess):
    """It belongs to the application, since it delivers last words after its table has gone."""

    reported = Signal(object)

    def __init__(self, servers: Servers, key: str, table: Endpoint | None = None) -> None:
        app = QCoreApplication.instance()
        assert app is not None
        super().__init__(app)
        self._order, self._dismissed = Order(servers, key, WAITS, table), False
        self.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
        self.readyReadStandardOutput.connect(self._read)
        self.stateChanged.connect(self._state_changed)
        app.aboutToQuit.connect(self.finish)

    def order(self) -> None:
        if self.state() == QProcess.ProcessState.NotRunning:
            # -P keeps the working folder, and whatever lies in it, off the import path.
            module = [] if getattr(sys, "frozen", False) else ["-P", "-m", "cardak"]
            self.start(sys.executable, [*module, "--tunnel"])
        self.write(msgspec.json.encode(self._order) + b"\n")

    def dismiss(self) -> None:
        self._dismissed = True
        if self.state() == QProcess.ProcessState.NotRunning:
            self.deleteLater()
        else:
            self.closeWriteChannel()

    def finish(self) -> None:
        """Dismisses it, and waits for its end."""
        self.dismiss()
        if not self.waitForFinished(_QUIT_MS):
            self.kill()
            self.waitForFinished(_QUIT_MS)

    def _read(self) -> None:
        while self.canReadLine() and not self._dismissed:
            self.reported.emit(msgspec.json.decode(self.readLine().data(), type=Report))

    def _state_changed(self, state: QProcess.ProcessState) -> None:
        if state == QProcess.ProcessState.NotRunning:
            if self._dismissed:
                self.deleteLater()
            else:
                self.reported.emit(Report(Cause.NO_TUNNEL))


class InternetDoor(QObject):
    """Brings guests from the internet to a `Server`, until either is closed."""

    changed = Signal()

    def __init__(self, server: Server, servers: Servers, key: str = "") -> None:
        super().__init__(server)
        self.servers, self.key, self._server = servers, key or new_key(), server
        #: Whether guests can come just now; and if not, why, once that is known.
        self.open = False
        self.trouble: Cause | None = None
        self.process = TunnelProcess(servers, self.key, Endpoint(LOOPBACK, server.port))
        self.process.reported.connect(self._take)
        self.restart = QTimer(self, singleShot=True, interval=_RESTART_MS)
        self.restart.timeout.connect(self.process.order)
        server.closed.connect(self.close)
        self.process.order()

    @property
    def invitation(self) -> Invitation:
        return Invitation(self.key, 0, self._server.code)

    def close(self) -> None:
        self._server.closed.disconnect(self.close)
        self.restart.stop()
        self.process.dismiss()
        self.deleteLater()

    def _take(self, report: Report) -> None:
        self.open, self.trouble = not report.trouble, report.trouble
        if report.trouble is Cause.NO_TUNNEL:
            self.restart.start()
        self.changed.emit()


class InternetGuest(GuestConnection):
    """A guest who has a tunnel made to the host before each call."""

    def __init__(
        self,
        invitation: Invitation,
        who: Member,
        client: GameClient,
        now: Callable[[], float],
        token: str | None,
        servers: Servers,
    ) -> None:
        super().__init__(invitation, who, client, now, token)
        self._dialling = False
        self.process: TunnelProcess | None = TunnelProcess(servers, invitation.address)
        self.process.reported.connect(self._take)

    @property
    def trying(self) -> bool:
        return self._dialling or super().trying

    def call(self) -> None:
        if self.process:
            self._dialling = True
            self.process.order()

    def close(self) -> None:
        super().close()
        process, self.process, self._dialling = self.process, None, False
        if process:
            process.dismiss()

    def _take(self, report: Report) -> None:
        if self._dialling:
            self._dialling = False
            if report.trouble:
                self._lost(report.trouble)
            else:
                self._call_at(LOOPBACK, report.port)

    def _lost(self, cause: Cause) -> None:
        # These would speak of an address and a firewall.
        at_home = cause in (Cause.NOBODY_THERE, Cause.UNREACHABLE)
        super()._lost(Cause.LOST if at_home else cause)

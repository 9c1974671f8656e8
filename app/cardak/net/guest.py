"""A guest's connection: it joins a table, and reconnects whenever the link breaks."""

import logging
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtNetwork import QNetworkProxy, QTcpSocket

from cardak.engine.errors import CardakError
from cardak.net import local_network
from cardak.net.invitation import Invitation
from cardak.net.link import Link
from cardak.net.wire import (
    VERSION,
    Cause,
    Goodbye,
    Hello,
    Leave,
    Limits,
    OtherVersionError,
    Ping,
    Resign,
    Watch,
    Welcome,
    read_from_host,
)
from cardak.session.client.game_client import GameClient
from cardak.session.client.watching_client import WatchingClient
from cardak.session.protocol.messages import Stage, State
from cardak.session.protocol.plan import GamePlan, Member

_log = logging.getLogger(__name__)
#: After these, a guest who has been seated reconnects.
_TEMPORARY = {
    Cause.TOO_FAST,
    Cause.CLOSED,
    Cause.NOBODY_THERE,
    Cause.UNKNOWN_NAME,
    Cause.UNREACHABLE,
    Cause.LOST,
    Cause.NO_MAILBOX,
    Cause.NO_RELAY,
    Cause.WRONG_KEY,
    Cause.USED,
    Cause.NO_TUNNEL,
}
#: What a call ends in while macOS denies the local network.
DENIED = Cause.UNREACHABLE, Cause.UNKNOWN_NAME


class GuestConnection(QObject):
    #: There is news: the `GameClient`, and the `Change`.
    heard = Signal(object, object)
    #: All news so far has been heard, or `trouble` has changed.
    settled = Signal()
    #: With the `Cause` for which no more is tried.
    ended = Signal(object)

    def __init__(
        self,
        invitation: Invitation,
        who: Member,
        client: GameClient,
        now: Callable[[], float],
        token: str | None = None,
        limits: Limits | None = None,
    ) -> None:
        super().__init__()
        self.invitation, self.client, self.token = invitation, client, token
        #: Why there is no link just now.
        self.trouble: Cause | None = None
        self.link: Link | None = None
        self.retry = QTimer(self, singleShot=True, interval=1000)
        self.retry.timeout.connect(self.call)
        self._who, self._now, self._limits = who, now, limits or Limits()
        self._welcome, self._began = False, now()
        self.watches = isinstance(client, WatchingClient)

    @property
    def trying(self) -> bool:
        return self.link is not None or self.retry.isActive()

    def call(self) -> None:
        self._call_at(self.invitation.address, self.invitation.port)

    def _call_at(self, address: str, port: int) -> None:
        socket, who = QTcpSocket(), self._who
        socket.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
        socket.connected.connect(self._connected)
        self._socket, self._welcome = socket, False
        self.link = link = Link(socket, self._limits, self._now, self, to_guest=False)
        link.received.connect(self._received)
        link.ended.connect(self._lost)
        socket.connectToHost(address, port)
        link.send(Ping())
        if self.watches:
            link.send(Watch(VERSION, self.invitation.code))
        else:
            link.send(Hello(VERSION, self.invitation.code, who.name, who.portrait, self.token))

    def pump(self) -> None:
        """Sends the client's outbox. What is lost without a link, the client sends again later."""
        requests, self.client.outbox = self.client.outbox, []
        for request in requests:
            if self.link and self._welcome:
                self.link.send(request)

    def resign(self) -> None:
        """Asks to give up the seat for good. The host answers by ending the link."""
        if self.link and self._welcome:
            self.link.send(Resign())

    def close(self) -> None:
        self.retry.stop()
        if link := self.link:
            self.link = None
            if self._welcome:
                link.send(Leave())
            link.close()

    def _connected(self) -> None:
        self._socket.setSocketOption(QTcpSocket.SocketOption.LowDelayOption, 1)

    def _received(self, line: bytes) -> None:
        try:
            message = read_from_host(line)
            if isinstance(message, Goodbye):
                # A host that is too old for watchers cannot read their first message.
                old = self.watches and not self._welcome and message.cause is Cause.GARBLED
                self._lost(Cause.VERSION if old else message.cause)
            elif isinstance(message, Welcome):
                self.token, self._welcome = message.token, True
                self.client.link()
                self.pump()
            elif isinstance(message, State) and self._welcome and not _is_known(message.plan):
                self.close()
                self._lost(Cause.OUTDATED)
            elif not isinstance(message, Ping):
                if not self._welcome:
                    raise CardakError("the host has not said welcome")
                change = self.client.take(message)
                self.trouble = None
                self.heard.emit(self.client, change)
                self.pump()
                self.settled.emit()
        except CardakError as error:
            _log.warning("the host's message was refused: %s", error)
            self._lost(Cause.VERSION if isinstance(error, OtherVersionError) else Cause.GARBLED)

    def _lost(self, cause: Cause) -> None:
        link, self.link, self.trouble = self.link, None, cause
        if link:
            link.close()
        state, closed = self.client.state, cause is Cause.CLOSED
        if state is None and cause in DENIED and self._may_be_prompted():
            self.retry.start()
        # A lobby is not saved, so one that is closed does not open again.
        elif state is None or cause not in _TEMPORARY or (closed and state.stage is Stage.LOBBY):
            self.ended.emit(cause)
            return
        elif not (closed and state.closed):
            self.retry.start()
        self.settled.emit()

    def _may_be_prompted(self) -> bool:
        early = self._now() - self._began < local_network.PROMPT_S
        return early and local_network.needs_permission()


def _is_known(plan: GamePlan) -> bool:
    try:
        plan.check()
    except CardakError as error:
        _log.warning("the host's table cannot be played here: %s", error)
        return False
    return True

"""The host's TCP server: it admits guests, and maps each connection to a member."""

import secrets
from functools import lru_cache, partial
from socket import AF_INET, SOCK_DGRAM
from socket import socket as system_socket
from weakref import WeakSet

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtNetwork import QHostAddress, QNetworkInterface, QNetworkProxy, QTcpServer

from cardak.engine.errors import CardakError
from cardak.net.invitation import USUAL_PORT, Invitation, new_code
from cardak.net.link import Channel, Link
from cardak.net.wire import (
    VERSION,
    Cause,
    Hello,
    Leave,
    Limits,
    OtherVersionError,
    Ping,
    Resign,
    Watch,
    Welcome,
    read_from_guest,
)
from cardak.session.host.game_host import GameHost, exchange_keys
from cardak.session.protocol.messages import WATCHERS, Message, News, Stage
from cardak.session.protocol.plan import Member
from cardak.session.token_bucket import TokenBucket

LOOPBACK = "127.0.0.1"
#: Reserved for documentation (RFC 5737), so only the default route leads there.
_ELSEWHERE = "203.0.113.1"
_EVERYWHERE = ("", "0.0.0.0", "::")
_MINUTE = 60
#: So many addresses are remembered; then the one that has been quiet longest is forgotten.
MOST_PEERS = 256


def default_route_address() -> str | None:
    """This computer's address on its default route, or None if it has no such route.

    Connecting a UDP socket only makes the system choose a route. No packet is sent.
    """
    try:
        with system_socket(AF_INET, SOCK_DGRAM) as probe:
            probe.connect((_ELSEWHERE, USUAL_PORT))
            return str(probe.getsockname()[0])
    except OSError:
        return None


def own_addresses() -> list[str]:
    """This computer's IPv4 addresses, the default route's first, then the likeliest."""
    flag, kind = QNetworkInterface.InterfaceFlag, QNetworkInterface.InterfaceType
    found = []
    for card in QNetworkInterface.allInterfaces():
        if card.flags() & flag.IsRunning and not card.flags() & flag.IsLoopBack:
            for entry in card.addressEntries():
                ip, text = entry.ip(), entry.ip().toString()
                if ":" not in text:
                    virtual = card.type() not in (kind.Ethernet, kind.Wifi)
                    found.append((ip.isLinkLocal(), virtual, not text.startswith("192.168."), text))
    listed, default = [text for *_, text in sorted(found)], default_route_address()
    return sorted(listed, key=lambda text: text != default) or [LOOPBACK]


def listening(parent: QObject, address: str, port: int) -> QTcpServer:
    """Listens on this port, or on any if that is taken. Raises `OSError`."""
    server = QTcpServer(parent)
    server.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
    where = QHostAddress(address or QHostAddress.SpecialAddress.Any)
    if not (server.listen(where, port) or server.listen(where, 0)):
        raise OSError(server.errorString())
    return server


class Server(QObject):
    #: A guest's message or loss has reached the host.
    host_changed = Signal()
    closed = Signal()

    def __init__(
        self,
        host: GameHost,
        code: str = "",
        port: int = USUAL_PORT,
        *,
        loopback: bool = False,
        address: str = "",
        limits: Limits | None = None,
    ) -> None:
        """Listens at `address`, or else on loopback or everywhere. Raises `OSError`."""
        super().__init__()
        self.code = code or new_code()
        self._host, self.limits, self._now = host, limits or Limits(), host.context.now
        self.address = address or (LOOPBACK if loopback else "")
        self._waiting: list[Channel] = []
        #: The links that have sent a `Ping`. The first release sends none before its `Hello`.
        self._pinged: WeakSet[Channel] = WeakSet()
        self._seated: dict[int, Channel] = {}
        self._outbox: list[tuple[Channel, Message]] = []
        self._sent = 0
        #: Gives an address's buckets: for its calls, and for its wrong codes.
        self._allowances = lru_cache(MOST_PEERS)(lambda _: self._new_allowances())
        self._wrong = self._a_minute(self.limits.all_wrong_codes)
        self._server = listening(self, self.address, port)
        self._server.newConnection.connect(self._accept)
        self.port = self._server.serverPort()
        self._timer = QTimer(self, interval=1000)
        self._timer.timeout.connect(self.check_timeouts)
        self._timer.start()

    def invitations(self) -> list[Invitation]:
        addresses = own_addresses() if self.address in _EVERYWHERE else [self.address]
        return [Invitation(address, self.port, self.code) for address in addresses]

    def adopt(self, link: Channel, address: str) -> None:
        """Takes on a new connection from this address, which has yet to say `Hello`."""
        calls, wrong = self._allowances(address)
        if not calls.spend():
            link.close(Cause.TOO_FAST)
            return
        link.received.connect(partial(self._received, link, wrong))
        link.ended.connect(partial(self._forget, link))
        self._waiting.append(link)
        if len(self._waiting) > self.limits.waiting:
            self._reject(self._waiting[0], None)

    def post(self, member: int, news: News) -> None:
        """Queues a message for the next `flush`, on the link that the member has now."""
        if link := self._seated.get(member):
            self._outbox.append((link, news))

    @property
    def posted(self) -> int:
        """How many messages have gone into the outbox in all."""
        return self._sent + len(self._outbox)

    def flush(self, posted: int | None = None) -> None:
        """Sends the outbox, or only what had gone into it when `self.posted` was this."""
        due = len(self._outbox) if posted is None else max(0, posted - self._sent)
        self._sent += due
        outbox, self._outbox = self._outbox[:due], self._outbox[due:]
        for link, message in outbox:
            link.send(message)

    def remove(self, member: int) -> None:
        """Disconnects a guest, and changes the code so that they cannot join again."""
        self.code = new_code()
        if link := self._seated.pop(member, None):
            link.close(Cause.REMOVED)

    def exchange(self, one: int, other: int) -> None:
        """Swaps the links of two members who have changed seats."""
        exchange_keys(self._seated, one, other)

    def check_timeouts(self) -> None:
        """Closes the connections that have not sent their `Hello` in time."""
        for link in list(self._waiting):
            if self._now() - link.began >= self.limits.hello_s:
                self._reject(link, None)

    def close(self) -> None:
        self._server.close()
        self._timer.stop()
        for link in (*self._waiting, *self._seated.values()):
            link.close(Cause.CLOSED)
        self._waiting, self._seated = [], {}
        self.closed.emit()

    def _new_allowances(self) -> tuple[TokenBucket, TokenBucket]:
        calls = TokenBucket(self.limits.calls, self.limits.calls_a_second, self._now)
        return calls, self._a_minute(self.limits.wrong_codes)

    def _a_minute(self, count: int) -> TokenBucket:
        return TokenBucket(count, count / _MINUTE, self._now)

    def _accept(self) -> None:
        while socket := self._server.nextPendingConnection():
            link = Link(socket, self.limits, self._now, self, to_guest=True)
            self.adopt(link, socket.peerAddress().toString())

    def _member_on(self, link: Channel) -> int | None:
        return next((member for member, own in self._seated.items() if own is link), None)

    def _received(self, link: Channel, wrong: TokenBucket, line: bytes) -> None:
        member = self._member_on(link)
        try:
            message = read_from_guest(line)
        except CardakError as error:
            other = isinstance(error, OtherVersionError)
            self._reject(link, Cause.VERSION if other else Cause.GARBLED)
            return
        if isinstance(message, Ping):
            self._pinged.add(link)
            return
        if isinstance(message, Hello) and member is None:
            self._admit(link, message, wrong)
        elif isinstance(message, Watch) and member is None:
            self._admit_watcher(link, message, wrong)
        elif isinstance(message, Hello | Watch) or member is None:
            self._reject(link, Cause.GARBLED)
        elif isinstance(message, Leave | Resign):
            resigns = isinstance(message, Resign)
            self._reject(link, Cause.RESIGNED if resigns else None)
            if (resigns or self._host.stage is Stage.LOBBY) and member not in WATCHERS:
                self._host.remove(member, gave_up=True)
        else:
            self._host.request(member, message)
        self.host_changed.emit()

    def _admit(self, link: Channel, hello: Hello, wrong: TokenBucket) -> None:
        host = self._host
        member = host.holder_of(hello.token) if hello.token else None
        cause = None
        if member is None:
            cause = self._why_refused(hello.code, wrong) or self._why_no_seat()
        if not (cause or link in self._pinged or host.context.plan.suits_first_release):
            cause = Cause.VERSION
        if cause:
            self._reject(link, cause)
            return
        if member is None:
            member = host.seat(Member(hello.name, hello.portrait))
        if old := self._seated.get(member):
            old.close(Cause.REPLACED)
        self._welcome(link, member, host.token_for(member))
        host.arrive(member)
        if link in self._pinged:
            host.recall_chat(member)

    def _admit_watcher(self, link: Channel, watch: Watch, wrong: TokenBucket) -> None:
        cause = self._why_refused(watch.code, wrong)
        number = next((one for one in WATCHERS[1:] if one not in self._seated), None)
        if cause or number is None:
            self._reject(link, cause or Cause.FULL)
            return
        # Its token opens nothing: a watcher comes back by the code.
        self._welcome(link, number, secrets.token_hex(32))
        self._host.watch(number)

    def _welcome(self, link: Channel, number: int, token: str) -> None:
        self._waiting.remove(link)
        self._seated[number] = link
        self._outbox.append((link, Welcome(VERSION, token)))

    def _why_refused(self, code: str, wrong: TokenBucket) -> Cause | None:
        if min(wrong.left, self._wrong.left) < 1:
            return Cause.TOO_MANY_TRIES
        if not secrets.compare_digest(code.encode(), self.code.encode()):
            wrong.spend()
            self._wrong.spend()
            return Cause.WRONG_CODE
        return None

    def _why_no_seat(self) -> Cause | None:
        if self._host.stage is not Stage.LOBBY:
            return Cause.STARTED
        return None if self._host.open_seats else Cause.FULL

    def _reject(self, link: Channel, cause: Cause | None) -> None:
        link.close(cause)
        self._forget(link)

    def _forget(self, link: Channel, _: object = None) -> None:
        if link in self._waiting:
            self._waiting.remove(link)
        if (member := self._member_on(link)) is not None:
            del self._seated[member]
            self._host.drop(member)
            self.host_changed.emit()

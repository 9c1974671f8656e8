"""The two connections that a link splices together."""

from typing import Any

from twisted.internet.defer import Deferred
from twisted.internet.endpoints import HostnameEndpoint, connectProtocol
from twisted.internet.protocol import Factory, Protocol

from cardak.net.internet import Endpoint
from cardak.net.wire import Cause
from cardak.net.wormholes.steps import reactor, within


class LinkEnd(Protocol):
    """One of two connections that pass their bytes and their closing on to each other."""

    transport: Any

    def __init__(self) -> None:
        self.made: Deferred[None] = Deferred()
        self.gone: Deferred[None] = Deferred()
        self._other: LinkEnd | None = None
        self._early = b""
        self._open = False

    def connectionMade(self) -> None:
        self._open = True
        self.made.callback(None)

    def dataReceived(self, data: bytes) -> None:
        if self._other is None:
            self._early += data
        elif self._other._open:
            self._other.transport.write(data)

    def connectionLost(self, reason: object = None) -> None:
        self._open = False
        if self._other:
            self._other.hang_up()
        self.gone.callback(None)

    def pass_to(self, other: "LinkEnd") -> None:
        self._other = other
        if self._early:
            self.dataReceived(self._early)
        if not self._open:
            other.hang_up()

    def hang_up(self) -> None:
        if self._open:
            self._open = False
            self.transport.loseConnection()

    def factory(self) -> Factory:
        """Gives the first connection to this end, and ignores any later one."""
        ends = iter([self])
        return Factory.forProtocol(lambda: next(ends, Protocol()))


async def connect(server: Endpoint, seconds: float, cause: Cause) -> LinkEnd:
    end, place = LinkEnd(), HostnameEndpoint(reactor, server.host.strip("[]"), server.port)
    await within(seconds, connectProtocol(place, end), cause)
    return end

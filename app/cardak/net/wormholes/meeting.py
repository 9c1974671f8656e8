"""One wormhole between a host and a guest."""

from contextlib import suppress
from typing import Any

import noise.connection  # noqa: F401  Without it, Magic Wormhole would fail only in mid-call.
import wormhole
from twisted.internet.defer import Deferred
from wormhole._status import Connecting
from wormhole.errors import WormholeError

from cardak.net.internet import Order
from cardak.net.wire import Cause
from cardak.net.wormholes.ends import LinkEnd
from cardak.net.wormholes.steps import MissedError, reactor, within

APP_ID = "cardak/table/1"
DOORS = 4
_STREAM = "table"


class Meeting:
    """One wormhole, from its door to its closing."""

    def __init__(self, order: Order, door: int) -> None:
        self._order, self._waits, self._hosts = order, order.waits, order.table is not None
        self._waiting: Deferred[Any] | None = None
        self._hole = wormhole.create(
            APP_ID,
            f"ws://{order.servers.mailbox}",
            reactor,
            versions={"host": self._hosts},
            dilation=True,
            on_status_update=self._follow,
        )
        # The server sees the number before the first dash, and nothing of the rest.
        _, name, password = order.key.split("-", 2)
        self._hole.set_code(f"{int(name, 36) * DOORS + door}-{password}")

    async def reach(self) -> float:
        """Waits for the mailbox server, and returns the seconds that it took."""
        start: float = reactor.seconds()
        await within(self._waits.server, self._hole.get_welcome(), Cause.NO_MAILBOX)
        return float(reactor.seconds() - start)

    async def meet(self, seconds: float) -> None:
        """Waits for somebody who has the key, and who is a guest to a host or a host to a guest."""
        self._waiting = self._hole.get_unverified_key()
        await within(seconds, self._waiting, Cause.USED)
        theirs = await within(self._waits.peer, self._hole.get_versions(), None)
        if theirs != {"host": not self._hosts}:
            raise MissedError(None)

    def stop_waiting(self) -> None:
        if self._waiting and not self._waiting.called:
            self._waiting.cancel()

    async def stream(self) -> LinkEnd:
        """Opens the stream through the relay. Nothing listens for a direct connection."""
        far, seconds = LinkEnd(), self._waits.server
        dilated = self._hole.dilate(f"tcp:{self._order.servers.relay}", no_listen=True)
        if self._hosts:
            await within(seconds, dilated.listener_for(_STREAM).listen(far.factory()), None)
        else:
            opening = dilated.connector_for(_STREAM).connect(far.factory())
            await within(seconds, opening, Cause.NO_RELAY)
        await within(self._waits.peer, far.made, None)
        return far

    async def carry(self, near: LinkEnd, far: LinkEnd) -> None:
        """Splices the two until they close. Raises `MissedError` if the far one has gone dead."""
        near.pass_to(far)
        far.pass_to(near)
        await near.gone
        await within(self._waits.parting, far.gone, Cause.LOST)

    async def close(self) -> bool:
        """Says whether the server has heard of it. If not, it is told when it is back in reach."""
        # A wormhole in which nobody was met closes with an error.
        closing = self._hole.close().addErrback(lambda failure: failure.trap(WormholeError))
        with suppress(MissedError):
            await within(self._waits.parting, closing, None)
            return True
        return False

    def _follow(self, status: Any) -> None:
        # The server may have forgotten the door by the time that a lost connection is back.
        if isinstance(status.mailbox_connection, Connecting):
            reactor.callLater(0, self.stop_waiting)

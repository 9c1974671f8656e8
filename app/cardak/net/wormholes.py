"""The process that joins a guest to a host over the internet. Only it imports Magic Wormhole.

Each link is one dilated wormhole, whose ends are spliced to TCP connections on loopback, so the
host and the guest speak as they do at home. A wormhole's code serves two parties once, but is
free again as soon as they have met, so the host then waits under the same code anew.

A side that vanishes while it waits spoils its code until the server forgets it. A key therefore
gives several codes, its *doors*: the host waits at one that works, and a guest tries each in turn.
A guest who is cut off at the door can spoil it unnoticed, so the host never waits long at a time.
"""

import os
import random
import sys
from collections.abc import Callable, Coroutine
from contextlib import suppress
from threading import Thread
from typing import Any

import msgspec
import noise.connection  # noqa: F401  Without it, Magic Wormhole would fail only in mid-call.
import wormhole
from twisted.internet import reactor as _reactor
from twisted.internet.defer import CancelledError, Deferred
from twisted.internet.defer import TimeoutError as TimedOutError
from twisted.internet.endpoints import HostnameEndpoint, TCP4ServerEndpoint, connectProtocol
from twisted.internet.error import ConnectError, ConnectingCancelledError, DNSLookupError
from twisted.internet.protocol import Factory, Protocol
from twisted.internet.task import deferLater
from wormhole._status import Connecting
from wormhole.errors import ServerError, WormholeClosed, WormholeError, WrongPasswordError

from cardak.net.internet import Endpoint, Order, Report
from cardak.net.wire import Cause

APP_ID = "cardak/table/1"
DOORS = 4
#: How often a guest goes round the doors while some are busy.
_ROUNDS = 3
_STREAM = "table"
_FAILURES = (
    *(WormholeError, WormholeClosed, TimedOutError, CancelledError),
    *(ConnectError, ConnectingCancelledError, DNSLookupError),
)
reactor: Any = _reactor


class _MissedError(Exception):
    """No link was made. Without a `cause`, the door was busy or spoilt."""

    def __init__(self, cause: Cause | None) -> None:
        self.cause = cause


async def _within(seconds: float, step: Deferred[Any], cause: Cause | None) -> Any:
    """The result of a step. Raises `_MissedError`, with this cause unless there is a plainer."""
    try:
        return await step.addTimeout(seconds, reactor)
    except WrongPasswordError:
        raise _MissedError(Cause.WRONG_KEY) from None
    except ServerError:
        raise _MissedError(None) from None
    except _FAILURES:
        raise _MissedError(cause) from None


class _End(Protocol):
    """One of two connections that pass their bytes and their closing on to each other."""

    transport: Any

    def __init__(self) -> None:
        self.made: Deferred[None] = Deferred()
        self.gone: Deferred[None] = Deferred()
        self._other: _End | None = None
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

    def pass_to(self, other: "_End") -> None:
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


async def _connect(server: Endpoint, seconds: float, cause: Cause) -> _End:
    end, place = _End(), HostnameEndpoint(reactor, server.host.strip("[]"), server.port)
    await _within(seconds, connectProtocol(place, end), cause)
    return end


class _Meeting:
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
        await _within(self._waits.server, self._hole.get_welcome(), Cause.NO_MAILBOX)
        return float(reactor.seconds() - start)

    async def meet(self, seconds: float) -> None:
        """Waits for somebody who has the key, and who is a guest to a host or a host to a guest."""
        self._waiting = self._hole.get_unverified_key()
        await _within(seconds, self._waiting, Cause.USED)
        theirs = await _within(self._waits.peer, self._hole.get_versions(), None)
        if theirs != {"host": not self._hosts}:
            raise _MissedError(None)

    def stop_waiting(self) -> None:
        if self._waiting and not self._waiting.called:
            self._waiting.cancel()

    async def stream(self) -> _End:
        """Opens the stream through the relay. Nothing listens for a direct connection."""
        far, seconds = _End(), self._waits.server
        dilated = self._hole.dilate(f"tcp:{self._order.servers.relay}", no_listen=True)
        if self._hosts:
            await _within(seconds, dilated.listener_for(_STREAM).listen(far.factory()), None)
        else:
            opening = dilated.connector_for(_STREAM).connect(far.factory())
            await _within(seconds, opening, Cause.NO_RELAY)
        await _within(self._waits.peer, far.made, None)
        return far

    async def carry(self, near: _End, far: _End) -> None:
        """Splices the two until they close. Raises `_MissedError` if the far one has gone dead."""
        near.pass_to(far)
        far.pass_to(near)
        await near.gone
        await _within(self._waits.parting, far.gone, Cause.LOST)

    async def close(self) -> bool:
        """Says whether the server has heard of it. If not, it is told when it is back in reach."""
        # A wormhole in which nobody was met closes with an error.
        closing = self._hole.close().addErrback(lambda failure: failure.trap(WormholeError))
        with suppress(_MissedError):
            await _within(self._waits.parting, closing, None)
            return True
        return False

    def _follow(self, status: Any) -> None:
        # The server may have forgotten the door by the time that a lost connection is back.
        if isinstance(status.mailbox_connection, Connecting):
            reactor.callLater(0, self.stop_waiting)


class _Tunnel:
    def __init__(self, report: Callable[[Report], None]) -> None:
        self._report = report
        self._door = self._failures = self._tasks = 0
        self._stopping = False
        #: The meeting at the door.
        self._meeting: _Meeting | None = None

    def take(self, order: Order) -> None:
        self._start(self._host(order, order.table) if order.table else self._call(order))

    def stop(self, seconds: float) -> None:
        """Leaves the door and lets the links end, or stops after so long."""
        self._stopping = True
        if self._meeting:
            self._meeting.stop_waiting()
        reactor.callLater(seconds if self._tasks else 0, reactor.crash)

    def _start(self, task: Coroutine[Deferred[Any], Any, None]) -> None:
        def done(failure: Any) -> None:
            self._tasks -= 1
            if failure:
                failure.printTraceback(sys.stderr)
            if failure or (self._stopping and not self._tasks):
                reactor.callLater(0, reactor.crash)

        self._tasks += 1
        Deferred.fromCoroutine(task).addBoth(done)

    async def _pause(self, order: Order) -> None:
        """Spares the servers after failures, and keeps guests from calling in step."""
        if self._failures:
            longest = order.waits.pause * 2 ** min(self._failures - 1, 4)
            await deferLater(reactor, longest * random.uniform(0.5, 1))

    async def _host(self, order: Order, table: Endpoint) -> None:
        relay_seen = False
        while not self._stopping:
            self._meeting = meeting = _Meeting(order, self._door)
            try:
                await meeting.reach()
                if not relay_seen:
                    trial = await _connect(order.servers.relay, order.waits.server, Cause.NO_RELAY)
                    trial.hang_up()
                relay_seen, self._failures = True, 0
                self._report(Report())
                await meeting.meet(0 if self._stopping else order.waits.guest)
            except _MissedError as missed:
                if missed.cause in (Cause.NO_MAILBOX, Cause.NO_RELAY):
                    self._report(Report(missed.cause))
                if not await meeting.close() or missed.cause is None:
                    self._door = (self._door + 1) % DOORS
                self._failures += missed.cause is not Cause.USED
                if not self._stopping:
                    await self._pause(order)
            else:
                self._start(self._serve(order, meeting, table))

    async def _serve(self, order: Order, meeting: _Meeting, table: Endpoint) -> None:
        with suppress(_MissedError):
            far = await meeting.stream()
            await meeting.carry(await _connect(table, order.waits.server, Cause.LOST), far)
        if not await meeting.close() and self._meeting:
            # This computer may have changed networks, and then nobody is heard at the door.
            self._meeting.stop_waiting()

    async def _call(self, order: Order) -> None:
        await self._pause(order)
        try:
            meeting = await self._find_host(order)
        except _MissedError as missed:
            self._fail(missed)
            return
        try:
            far = await meeting.stream()
        except _MissedError as missed:
            self._fail(missed)
        else:
            self._failures = 0
            with suppress(_MissedError):
                await meeting.carry(await self._let_guest_in(order), far)
        await meeting.close()

    async def _let_guest_in(self, order: Order) -> _End:
        """Takes one connection on loopback, at a port that it reports."""
        near = _End()
        port = await TCP4ServerEndpoint(reactor, 0, interface="127.0.0.1").listen(near.factory())
        self._report(Report(port=port.getHost().port))
        try:
            await _within(order.waits.server, near.made, None)
        finally:
            port.stopListening()
        return near

    async def _find_host(self, order: Order) -> _Meeting:
        """Tries each door, from the one where the host was last."""
        for _ in range(_ROUNDS):
            busy = False
            for door in [*range(self._door, DOORS), *range(self._door)]:
                self._meeting = meeting = _Meeting(order, door)
                try:
                    took = await meeting.reach()
                    await meeting.meet(0 if self._stopping else order.waits.host + 2 * took)
                except _MissedError as missed:
                    await meeting.close()
                    if self._stopping or missed.cause not in (None, Cause.USED):
                        raise
                    busy |= missed.cause is None
                else:
                    self._door = door
                    return meeting
            if not busy:
                break
        raise _MissedError(Cause.USED)

    def _fail(self, missed: _MissedError) -> None:
        self._failures += 1
        self._report(Report(missed.cause or Cause.LOST))


def main() -> int:
    """Takes orders from the standard input until it closes, so it cannot outlive the window."""
    orders, reports = (os.fdopen(os.dup(n), mode, 0) for n, mode in ((0, "rb"), (1, "wb")))
    # The libraries print now and then.
    sys.stdout = sys.stderr

    def report(news: Report) -> None:
        with suppress(OSError):
            reports.write(msgspec.json.encode(news) + b"\n")

    def listen() -> None:
        seconds = 0.0
        try:
            for line in orders:
                order = msgspec.json.decode(line, type=Order)
                seconds = 2 * order.waits.parting
                reactor.callFromThread(tunnel.take, order)
        finally:
            reactor.callFromThread(tunnel.stop, seconds)

    tunnel = _Tunnel(report)
    Thread(target=listen, daemon=True).start()
    reactor.run()
    # A look-up of a server's name may still hang on its thread, and cannot be stopped.
    os._exit(0)

"""Takes the window's orders: to wait at a door for guests, or to call a host."""

import os
import random
import sys
from collections.abc import Callable, Coroutine
from contextlib import suppress
from threading import Thread
from typing import Any

import msgspec
from twisted.internet.defer import Deferred
from twisted.internet.endpoints import TCP4ServerEndpoint
from twisted.internet.task import deferLater

from cardak.net.internet import Endpoint, Order, Report
from cardak.net.wire import Cause
from cardak.net.wormholes.ends import LinkEnd, connect
from cardak.net.wormholes.meeting import DOORS, Meeting
from cardak.net.wormholes.steps import MissedError, reactor, within

#: How often a guest goes round the doors while some are busy.
_ROUNDS = 3


class _Links:
    def __init__(self, report: Callable[[Report], None]) -> None:
        self._report = report
        self._door = self._failures = self._tasks = 0
        self._stopping = False
        #: The meeting at the door.
        self._meeting: Meeting | None = None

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
            self._meeting = meeting = Meeting(order, self._door)
            try:
                await meeting.reach()
                if not relay_seen:
                    trial = await connect(order.servers.relay, order.waits.server, Cause.NO_RELAY)
                    trial.hang_up()
                relay_seen, self._failures = True, 0
                self._report(Report())
                await meeting.meet(0 if self._stopping else order.waits.guest)
            except MissedError as missed:
                if missed.cause in (Cause.NO_MAILBOX, Cause.NO_RELAY):
                    self._report(Report(missed.cause))
                if not await meeting.close() or missed.cause is None:
                    self._door = (self._door + 1) % DOORS
                self._failures += missed.cause is not Cause.USED
                if not self._stopping:
                    await self._pause(order)
            else:
                self._start(self._serve(order, meeting, table))

    async def _serve(self, order: Order, meeting: Meeting, table: Endpoint) -> None:
        with suppress(MissedError):
            far = await meeting.stream()
            await meeting.carry(await connect(table, order.waits.server, Cause.LOST), far)
        if not await meeting.close() and self._meeting:
            # This computer may have changed networks, and then nobody is heard at the door.
            self._meeting.stop_waiting()

    async def _call(self, order: Order) -> None:
        await self._pause(order)
        try:
            meeting = await self._find_host(order)
        except MissedError as missed:
            self._fail(missed)
            return
        try:
            far = await meeting.stream()
        except MissedError as missed:
            self._fail(missed)
        else:
            self._failures = 0
            with suppress(MissedError):
                await meeting.carry(await self._let_guest_in(order), far)
        await meeting.close()

    async def _let_guest_in(self, order: Order) -> LinkEnd:
        """Takes one connection on loopback, at a port that it reports."""
        near = LinkEnd()
        port = await TCP4ServerEndpoint(reactor, 0, interface="127.0.0.1").listen(near.factory())
        self._report(Report(port=port.getHost().port))
        try:
            await within(order.waits.server, near.made, None)
        finally:
            port.stopListening()
        return near

    async def _find_host(self, order: Order) -> Meeting:
        """Tries each door, from the one where the host was last."""
        for _ in range(_ROUNDS):
            busy = False
            for door in [*range(self._door, DOORS), *range(self._door)]:
                self._meeting = meeting = Meeting(order, door)
                try:
                    took = await meeting.reach()
                    await meeting.meet(0 if self._stopping else order.waits.host + 2 * took)
                except MissedError as missed:
                    await meeting.close()
                    if self._stopping or missed.cause not in (None, Cause.USED):
                        raise
                    busy |= missed.cause is None
                else:
                    self._door = door
                    return meeting
            if not busy:
                break
        raise MissedError(Cause.USED)

    def _fail(self, missed: MissedError) -> None:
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
                reactor.callFromThread(links.take, order)
        finally:
            reactor.callFromThread(links.stop, seconds)

    links = _Links(report)
    Thread(target=listen, daemon=True).start()
    reactor.run()
    # A look-up of a server's name may still hang on its thread, and cannot be stopped.
    os._exit(0)

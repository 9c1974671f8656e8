"""A real host and real guests on loopback, each guest behind a relay that the test can spoil."""

import dataclasses
from functools import partial

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer
from PySide6.QtNetwork import QHostAddress, QTcpServer, QTcpSocket
from PySide6.QtTest import QTest

from cardak.bots.levels import Level
from cardak.net.guest import GuestConnection
from cardak.net.invitation import Invitation
from cardak.net.server import LOOPBACK, Server
from cardak.net.wire import Limits, read_from_host
from cardak.session.client.game_client import GameClient
from cardak.session.client.watching_client import WatchingClient
from cardak.session.host.game_host import GameHost
from cardak.session.host.loop import Hooks, HostLoop
from cardak.session.protocol.plan import Member
from cardak.ui.table.alarm import Alarm
from tests.session.host.circle import Seconds, advice

#: For guests who play faster than anybody can, on a clock that stands still.
UNMETERED = dataclasses.replace(Limits(), burst=10**9, calls=10**9)


def until(done, each=lambda: None):
    for _ in range(60_000):
        QCoreApplication.processEvents()
        if done():
            return
        if not each():
            QTest.qWait(1)
    raise AssertionError("waited in vain")


class Relay(QObject):
    """Passes bytes on. `held` delays them, `silent` loses them, and `cut` breaks the link."""

    def __init__(self, port, delay_ms=0):
        super().__init__()
        self.target, self.delay_ms = port, delay_ms
        self.held = self.silent = False
        #: Every byte that went towards the guest, and every one that came from there.
        self.to_guest, self.from_guest = bytearray(), bytearray()
        self._sockets, self._queue = [], []
        self._server = QTcpServer(self)
        assert self._server.listen(QHostAddress(LOOPBACK), 0)
        self.port = self._server.serverPort()
        self._server.newConnection.connect(self._accept)

    def cut(self):
        sockets, self._sockets, self._queue = self._sockets, [], []
        for socket in sockets:
            socket.abort()
            socket.deleteLater()

    def restore(self):
        """What was lost cannot be made up for on one connection, so that one is cut."""
        if self.silent:
            self.cut()
        self.held = self.silent = False
        queue, self._queue = self._queue, []
        for sink, data in queue:
            self._deliver(sink, data)

    def close(self):
        self._server.close()
        self.cut()

    def _accept(self):
        while near := self._server.nextPendingConnection():
            far = QTcpSocket(self)
            far.connectToHost(LOOPBACK, self.target)
            self._sockets += [near, far]
            for source, sink in ((near, far), (far, near)):
                source.readyRead.connect(partial(self._pass, source, sink, sink is near))
                source.errorOccurred.connect(partial(self._hang_up, sink))

    def _hang_up(self, sink, _):
        if sink in self._sockets and not (self.silent or self.held):
            sink.disconnectFromHost()

    def _pass(self, source, sink, to_guest):
        source.setSocketOption(QTcpSocket.SocketOption.LowDelayOption, 1)
        data = source.readAll().data()
        (self.to_guest if to_guest else self.from_guest).extend(data)
        if self.held:
            self._queue.append((sink, data))
        elif self.delay_ms:
            QTimer.singleShot(self.delay_ms, self, partial(self._deliver, sink, data))
        elif not self.silent:
            self._deliver(sink, data)

    def _deliver(self, sink, data):
        if sink in self._sockets and sink.isOpen():
            sink.write(data)


class Stranger(QTcpSocket):
    """A bare socket to the test's own host."""

    def __init__(self, port):
        super().__init__()
        self.connectToHost(LOOPBACK, port)
        until(lambda: self.state() == self.SocketState.ConnectedState or self.gone)

    @property
    def gone(self):
        return self.state() == self.SocketState.UnconnectedState

    def heard(self):
        return [read_from_host(line) for line in self.readAll().data().splitlines()]


class Network:
    def __init__(self, plan, limits=UNMETERED, clock=None):
        self.clock, self.limits = clock or Seconds(), limits
        self.host = GameHost.new(plan, Member("Host"), self.clock, one_computer=False)
        self.server = Server(self.host, port=0, loopback=True, limits=limits)
        self.saved = True
        #: Called with each change that the host's own client hears of.
        self.heard = lambda client, change: None
        alarm = Alarm(self.server)
        hooks = Hooks(
            self._run,
            wake=alarm.set,
            heard=lambda client, change: self.heard(client, change),
            settled=lambda: None,
            save=lambda: None,
            receipt=lambda: lambda: self.saved,
        )
        self.loop = HostLoop(self.host, hooks, {}, self.server)
        self.server.host_changed.connect(self.loop.pump)
        alarm.rang.connect(self.loop.pump)
        self.visits, self.relays, self.endings = [], [], []
        self.loop.pump()

    @property
    def table(self):
        return self.host.schedule.tables[0]

    def call(self, name="Guest", code=None, token=None, port=None, watch=False):
        """A guest who has got in, or has been told why not."""
        self.relays.append(relay := Relay(self.server.port))
        invitation = Invitation(LOOPBACK, port or relay.port, code or self.server.code)
        client = WatchingClient() if watch else GameClient(predicts=True)
        visit = GuestConnection(invitation, Member(name), client, self.clock, token)
        visit.retry.setInterval(1)
        visit.ended.connect(self.endings.append)
        self.visits.append(visit)
        visit.call()
        until(lambda: visit.client.state or visit.trouble)
        return visit

    def start(self, guests=1):
        for number in range(guests):
            self.call(f"Guest {number}")
        for seat in self.host.open_seats:
            self.host.seat_bot(Level.EASY, seat)
        self.loop.pump()
        for client, pump in self.sides():
            client.ready()
            pump()
        until(lambda: all(c.match or isinstance(c, WatchingClient) for c, _ in self.sides()))

    def sides(self):
        here = [(self.loop.clients[0], self.loop.pump)]
        return here + [(visit.client, visit.pump) for visit in self.visits if visit.client.state]

    def act(self, level="easy"):
        """Everybody does what is theirs to do. Says whether anybody has moved."""
        moved = False
        for client, pump in self.sides():
            if client.on_turn:
                client.play(advice(client, level))
                moved = True
            elif client.due and not client.state.closed:
                client.ready()
            pump()
        return moved

    def play_out(self, level="easy"):
        def done():
            return all(client.state.closed for client, _ in self.sides())

        until(done, partial(self.act, level))

    def close(self):
        self.loop.close()
        for one in (*self.visits, self.server, *self.relays):
            one.close()
            one.deleteLater()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def _run(self, job):
        job.take(job.job.answer())

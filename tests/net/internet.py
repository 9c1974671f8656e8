"""A host and guests who meet through the real servers, over wires that the test can spoil."""

import pytest
from PySide6.QtCore import QCoreApplication, QTimer

from cardak.net import tunnel
from cardak.net.internet import Endpoint, Servers, Waits
from cardak.net.server import LOOPBACK
from cardak.net.tunnel import InternetDoor, InternetGuest, TunnelProcess
from cardak.session.client.game_client import GameClient
from cardak.session.protocol.messages import Say
from cardak.session.protocol.plan import Member
from tests.net.servers import real_servers
from tests.net.wires import Network, Relay, until

#: For a first call, which must not fail on a busy machine.
PATIENT = Waits(server=50, host=10, peer=10, parting=5, pause=0.02)
#: For calls that are meant to find nobody, or that are repeated until they get through.
HASTY = Waits(server=3, host=0.2, guest=3, peer=1, parting=0.5, pause=0.02)


class Internet(Network):
    """`relays` are the wires to the mailbox server and to the relay, which everybody shares."""

    def __init__(self, plan, ports):
        super().__init__(plan)
        self.relays = mailbox, relay = [Relay(port) for port in ports]
        self.servers = Servers(
            Endpoint(LOOPBACK, mailbox.port, "/v1"), Endpoint(LOOPBACK, relay.port)
        )
        self.door = InternetDoor(self.server, self.servers)
        self.door.restart.setInterval(1)
        until(lambda: self.door.open)

    @property
    def seen(self):
        """Every byte that either server has got or sent."""
        return b"".join(wire.to_guest + wire.from_guest for wire in self.relays)

    def reopen(self, servers=None, key=None):
        self.door.close()
        self.door = InternetDoor(self.server, servers or self.servers, key or self.door.key)

    def dial(self, name, invitation=None, servers=None, token=None):
        invitation, client = invitation or self.door.invitation, GameClient(predicts=True)
        visit = InternetGuest(
            invitation, Member(name), client, self.clock, token, servers or self.servers
        )
        visit.retry.setInterval(1)
        visit.ended.connect(self.endings.append)
        self.visits.append(visit)
        visit.call()
        return visit

    def call(self, name):
        """A guest who presses Join until they are in."""
        visit = self.dial(name)
        visit.ended.disconnect()
        visit.ended.connect(visit.call)
        until(lambda: visit.client.state)
        visit.ended.disconnect()
        visit.ended.connect(self.endings.append)
        return visit

    def wait_for_guests(self):
        """Waits until the host has just heard from every guest, and each from the host."""
        asked = {}

        def answered(visit):
            link = visit.link
            if link and not visit.trouble and link not in asked:
                asked[link] = []
                link.received.connect(asked[link].append)
                link.send(Say("Hello?"))
            return any(b"Hello?" in line or b"chatter" in line for line in asked.get(link, ()))

        until(lambda: all([answered(visit) for visit in self.visits]))  # noqa: C419

    def let_time_pass(self):
        """From now on the table's clock runs, so that a silent link is found out."""

        def tick():
            self.clock.now += 0.5

        timer = QTimer(self.server, interval=250)
        timer.timeout.connect(tick)
        timer.start()


def dismiss_tunnels():
    for process in QCoreApplication.instance().findChildren(TunnelProcess):
        process.dismiss()
        process.kill()
        process.waitForFinished()


@pytest.fixture(scope="module")
def servers():
    with real_servers() as ports:
        yield ports


@pytest.fixture
def internet(qtbot, servers, monkeypatch):
    monkeypatch.setattr(tunnel, "WAITS", PATIENT)
    made = []

    def make(plan):
        made.append(Internet(plan, servers))
        return made[-1]

    yield make
    for one in made:
        one.close()
    dismiss_tunnels()

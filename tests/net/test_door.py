"""Who gets in, and the limits that a link is held to."""

import dataclasses

import pytest
from msgspec.structs import replace
from PySide6.QtNetwork import QHostAddress, QNetworkInterface, QTcpServer

from cardak.net.guest import GuestConnection
from cardak.net.invitation import Invitation
from cardak.net.server import LOOPBACK, Server, own_addresses
from cardak.net.wire import VERSION, Cause, Goodbye, Hello, Limits, Ping, Welcome, line_of
from cardak.session.client.game_client import GameClient
from cardak.session.protocol.messages import Said, Say
from cardak.session.protocol.plan import Member
from tests.net.wires import UNMETERED, Stranger, until
from tests.session.host.circle import plan_of, written

GIN = plan_of("gin")
WRONG = "UUUUUU"


def seated_stranger(net):
    stranger = Stranger(net.server.port)
    stranger.write(line_of(Hello(VERSION, net.server.code, "Raw", "")))
    until(stranger.canReadLine)
    assert isinstance(stranger.heard()[0], Welcome)
    return stranger


def test_each_refusal_has_its_cause(network):
    net = network(plan_of("gin", seats=2))
    assert net.call(code=WRONG).trouble is Cause.WRONG_CODE
    guest = net.call()
    assert net.call().trouble is Cause.FULL
    net.start(guests=0)
    assert net.call().trouble is Cause.STARTED
    assert net.call(code=WRONG, token="0" * 64).trouble is Cause.WRONG_CODE
    twin = net.call(code=WRONG, token=guest.token)
    assert twin.client.state.you == guest.client.state.you
    until(lambda: guest.trouble is Cause.REPLACED)


def test_a_guest_that_says_hello_first_is_of_the_first_release_and_may_be_turned_away(network):
    net = network(replace(GIN, options={"ace_knocks": True}))
    stranger = Stranger(net.server.port)
    stranger.write(line_of(Hello(VERSION, net.server.code, "Raw", "")))
    until(stranger.canReadLine)
    assert stranger.heard() == [Goodbye(VERSION, Cause.VERSION)]
    assert net.host.open_seats == [1, 2]
    assert net.call().client.state.you == 1


@pytest.mark.parametrize(
    "later",
    [{"game": "tavla"}, {"options": {"moon": True}}, {"options": {"target": 1000}}, {"seats": 5}],
    ids=["game", "rule", "value", "seats"],
)
def test_a_guest_leaves_a_table_of_a_later_release_and_knows_why(network, monkeypatch, later):
    net = network(GIN)
    post = net.server.post
    monkeypatch.setattr(
        net.server, "post", lambda to, news: post(to, replace(news, plan=replace(GIN, **later)))
    )
    guest = net.call()
    assert (net.endings, guest.client.state, guest.trying) == ([Cause.OUTDATED], None, False)
    until(lambda: net.host.open_seats == [1, 2])


def test_a_closed_port_is_named_as_such(network):
    closed = QTcpServer()
    assert closed.listen(QHostAddress(LOOPBACK), 0)
    port, net = closed.serverPort(), network(GIN)
    closed.close()
    assert net.call(port=port).trouble is Cause.NOBODY_THERE


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (b"", Cause.UNREACHABLE),
        (b"HTTP/1.1 400 Bad Request\r\n", Cause.GARBLED),
        (b"x" * (Limits().news + 1), Cause.GARBLED),
        (b'{"type":"goodbye","version":2,"cause":"moon"}\n', Cause.VERSION),
    ],
    ids=["mute", "web", "endless", "newer"],
)
def test_something_that_is_no_table_of_ours(network, answer, cause):
    other, clock = QTcpServer(), network(GIN).clock
    assert other.listen(QHostAddress(LOOPBACK), 0)
    invitation = Invitation(LOOPBACK, other.serverPort(), WRONG)
    visit = GuestConnection(invitation, Member("A"), GameClient(predicts=True), clock)
    visit.call()
    until(other.hasPendingConnections)
    other.nextPendingConnection().write(answer)
    clock.now += 0 if answer else 7
    until(lambda: visit.trouble)
    assert visit.trouble is cause


def test_the_invitation_names_an_address_that_the_system_lists(qapp, monkeypatch):
    monkeypatch.setattr("cardak.net.server.default_route_address", lambda: None)
    listed = {address.toString() for address in QNetworkInterface.allAddresses()}
    own = own_addresses()
    assert own
    assert set(own) <= listed
    assert LOOPBACK not in own or len(own) == 1


def test_a_port_that_is_taken_gives_way_to_another(network):
    net = network(GIN)
    second = Server(net.host, port=net.server.port, loopback=True)
    assert second.invitations()[0].port not in (0, net.server.port)
    second.close()


def test_a_removed_guest_stays_out(network):
    net = network(GIN)
    guest, code = net.call(), net.server.code
    net.loop.remove(1)
    until(lambda: net.endings == [Cause.REMOVED])
    assert net.call(code=code, token=guest.token).trouble is Cause.WRONG_CODE
    assert net.host.open_seats == [1, 2]


def test_leaving_the_lobby_frees_the_seat_and_a_broken_link_does_not(network):
    net = network(GIN)
    first, second = net.call(), net.call()
    first.close()
    until(lambda: net.host.open_seats == [1])
    link = second.link
    net.relays[1].cut()
    until(lambda: second.link is not link and not second.trouble)
    assert (second.client.state.you, net.host.open_seats) == (2, [1])


def test_guessing_the_code_is_slowed_but_a_token_still_works(network):
    net = network(GIN)
    guest = net.call()
    causes = [net.call(code=WRONG).trouble for _ in range(6)]
    assert causes == [Cause.WRONG_CODE] * 5 + [Cause.TOO_MANY_TRIES]
    assert net.call().trouble is Cause.TOO_MANY_TRIES
    back = net.call(token=guest.token)
    assert back.client.state.you == 1
    back.close()
    net.clock.now += 12
    assert net.call().client.state


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'{"type":"hello","version":2,"pigeon":true}\n', Cause.VERSION),
        (b"GET / HTTP/1.1\r\n", Cause.GARBLED),
        (b"\xff\xfe\n", Cause.GARBLED),
        (b" " * 4097, Cause.GARBLED),
        (b'{"type":"ping","x":' + b"[" * 1500 + b"]" * 1500 + b"}\n", Cause.GARBLED),
        (line_of(Say("before hello")), Cause.GARBLED),
        (line_of(Ping()) * 121, Cause.TOO_FAST),
    ],
    ids=["version", "web", "bytes", "size", "nesting", "order", "rate"],
)
def test_bad_input_ends_that_link_and_no_other(network, data, cause):
    net = network(GIN, Limits())
    guest, stranger = net.call(), Stranger(net.server.port)
    stranger.write(data)
    until(lambda: stranger.gone)
    assert stranger.heard() == [Goodbye(VERSION, cause)]
    guest.client.ready()
    guest.pump()
    until(lambda: guest.client.state.ready == (1,))


def test_waiting_connections_are_few_and_brief(network):
    net = network(GIN, Limits())
    idle = [Stranger(net.server.port) for _ in range(20)]
    until(lambda: [one.gone for one in idle] == [True] * 4 + [False] * 16)
    assert net.call().client.state
    net.clock.now += 5
    net.server.check_timeouts()
    until(lambda: all(one.gone for one in idle))
    assert net.host.context.present == {0, 1}


def test_one_address_cannot_call_without_end(network):
    net = network(GIN, dataclasses.replace(Limits(), calls=2))
    causes = [net.call(code=WRONG).trouble for _ in range(3)]
    # The farewell races with the guest's own first words.
    assert causes[:2] == [Cause.WRONG_CODE] * 2
    assert causes[2] in (Cause.TOO_FAST, Cause.LOST, Cause.UNREACHABLE)


def test_a_guest_who_does_not_read_is_dropped_and_the_game_goes_on(network):
    net = network(GIN, dataclasses.replace(UNMETERED, unsent=100_000))
    slow = seated_stranger(net)
    slow.setReadBufferSize(1)

    def talk():
        for _ in range(100):
            net.server.post(1, Said(0, "x" * 200))
        net.server.flush()
        return True

    until(lambda: 1 not in net.host.context.present, talk)
    net.loop.remove(1)
    net.start()
    net.play_out()


def test_a_silent_link_is_noticed_on_both_sides_within_ten_seconds(network):
    net = network(GIN)
    guest = net.call()
    guest.retry.setInterval(60_000)
    net.relays[0].silent = True
    net.clock.now += 7
    until(lambda: guest.trouble is Cause.LOST and net.host.context.present == {0})


def test_an_idle_link_is_kept_alive(network):
    net = network(GIN)
    guest, relay = net.call(), net.relays[0]
    link = guest.link
    for pings in range(1, 5):
        net.clock.now += 3
        link.check_timeouts()
        until(lambda pings=pings: relay.to_guest.count(b"ping") == pings)
    assert (guest.link, net.host.context.present) == (link, {0, 1})


def test_no_guest_hears_of_a_move_before_it_is_on_the_disk(network):
    net = network(plan_of("gin", seats=2))
    net.start()
    client, pump = next(side for side in net.sides() if side[0].on_turn)
    before, guest = written(net.table.match), net.visits[0].client
    net.saved = False
    client.play("draw")
    pump()
    until(lambda: written(net.table.match) != before)
    turns = iter(range(30))
    until(lambda: next(turns, None) is None)
    assert guest.table.live.step == 0
    net.saved = True
    until(lambda: guest.table.live.step == 1)

"""Watchers, the earlier chat, giving up a seat, and a first call that macOS denies."""

import json
from types import SimpleNamespace

import pytest

from cardak.net import discovery, local_network
from cardak.net.guest import GuestConnection
from cardak.net.invitation import Invitation
from cardak.net.wire import VERSION, Cause, Goodbye, Hello, line_of
from cardak.present.watching import watched
from cardak.session.client.game_client import GameClient
from cardak.session.protocol.messages import WATCHERS, Move, Ready, Say
from cardak.session.protocol.plan import Member
from tests.net.wires import Stranger, until
from tests.session.host.circle import Seconds, plan_of


def test_a_watcher_needs_the_code_and_can_do_nothing(network):
    net = network(plan_of("gin"))
    net.start()
    assert net.call(code="AAAAAA", watch=True).trouble is Cause.WRONG_CODE
    watcher, before, heard = net.call(watch=True), net.host.record(), []
    assert watcher.client.public == net.table.match.round.deal.table
    net.heard = lambda client, change: heard.extend(change.said)
    mover = net.table.match.to_move[0]
    watcher.client.outbox += [Move(net.table.id, 0, mover, 0, "pass"), Ready("lobby"), Say("Psst")]
    watcher.pump()
    watcher.resign()
    until(lambda: not net.host.watchers)
    assert (net.host.record(), heard) == (before, [])
    assert net.call(code="AAAAAA", token=watcher.token).trouble is Cause.WRONG_CODE


def test_sixteen_may_watch(network):
    net = network(plan_of("gin"))
    troubles = [net.call(watch=True).trouble for _ in WATCHERS]
    assert troubles == [None] * 16 + [Cause.FULL]


def test_a_returning_guest_hears_each_earlier_line_once(network):
    net, heard = network(plan_of("gin")), []

    def say(text):
        net.loop.clients[0].say(text)
        net.loop.pump()

    def listen(client, change):
        heard.extend(line.text for line in change.said)

    say("Before they came")
    guest = net.call()
    guest.heard.connect(listen)
    say("Tea?")
    until(lambda: heard)
    guest.retry.setInterval(10**6)
    net.relays[0].cut()
    until(lambda: guest.trouble and 1 not in net.host.context.present)
    say("Tea?")
    say("Hello?")
    guest.call()
    until(lambda: "Hello?" in heard)
    assert heard == ["Tea?", "Tea?", "Hello?"]
    restarted = net.call(token=guest.token)
    until(lambda: len(restarted.client._chat) == 3)


def test_the_first_release_is_sent_no_earlier_chat_and_keeps_out_of_a_table_without_aids(network):
    def greet(net, token=None):
        old = Stranger(net.server.port)
        old.write(line_of(Hello(VERSION, net.server.code, "Old", "", token)))
        return old

    net = network(plan_of("gin"))
    token = net.call().token
    net.loop.clients[0].say("Tea?")
    net.loop.pump()
    old = greet(net, token)
    until(old.bytesAvailable)
    net.server.close()
    until(lambda: old.gone)
    kinds = {json.loads(line)["type"] for line in old.readAll().data().splitlines()}
    assert kinds == {"welcome", "state", "goodbye"}
    old = greet(network(plan_of("gin", no_aids=True)))
    until(lambda: old.gone)
    assert old.heard() == [Goodbye(VERSION, Cause.VERSION)]


def test_a_seat_that_is_given_up_is_played_at_once_and_the_code_stays(network):
    net = network(plan_of("gin"))
    net.start()
    guest, code = net.visits.pop(), net.server.code
    guest.resign()
    until(lambda: net.endings == [Cause.RESIGNED])
    net.play_out()
    assert (net.server.code, net.host.holder_of(guest.token)) == (code, None)


@pytest.mark.parametrize("macos", [False, True])
def test_a_first_call_is_tried_again_while_macos_may_be_asking(network, monkeypatch, macos):
    monkeypatch.setattr(local_network, "needs_permission", lambda: macos)
    net, clock, endings = network(plan_of("gin")), Seconds(), []

    def denied():
        client, invitation = GameClient(predicts=True), net.server.invitations()[0]
        visit = GuestConnection(invitation, Member("Boris"), client, clock)
        visit.retry.setInterval(1)
        visit.ended.connect(endings.append)
        net.visits.append(visit)
        return visit

    early, late = denied(), denied()
    early._lost(Cause.UNREACHABLE)
    until(lambda: endings or early.client.state)
    assert endings == [Cause.UNREACHABLE] * (not macos)
    clock.now += local_network.PROMPT_S
    late._lost(Cause.UNREACHABLE)
    assert (endings[-1], late.trying) == (Cause.UNREACHABLE, False)


def test_no_test_sends_multicast_and_loopback_is_never_announced(monkeypatch):
    monkeypatch.setattr(discovery, "Thread", lambda **_: SimpleNamespace(start=lambda: None))
    assert not discovery.TableFinder(["192.168.1.20"]).active
    monkeypatch.delenv("CARDAK_NO_DISCOVERY")
    assert discovery.TableFinder(["192.168.1.20"]).active
    assert not discovery.Announcement([Invitation("127.0.0.1", 1, "")], "Ayşe", "gin").active


def test_an_announcement_leads_only_to_the_nearest_home_address():
    def read(*addresses):
        facts = {b"host": b"Ay\xff\ne", b"game": None}
        info = SimpleNamespace(parsed_addresses=lambda: addresses, port=47101, properties=facts)
        return discovery.table_of(info, ["192.168.1.7"])

    table = read("10.8.0.1", "192.168.1.20")
    assert (table.place, table.game, "\n" in table.host) == ("192.168.1.20", "", False)
    assert read("8.8.8.8", "127.0.0.1", "169.254.169.254", "::1") is None


def test_a_watcher_follows_a_tournament_from_table_to_table(network):
    net, shown = (
        network(plan_of("pineapple", seats=7, tournament=True, buy_in=None)),
        [],
    )
    watcher = net.call(watch=True)
    watcher.heard.connect(lambda client, _: client.has_deal and shown.append(watched(client)))
    net.start()
    until(
        lambda: watcher.trouble or (watcher.client.table and watcher.client.table.number == 2),
        net.act,
    )
    assert watcher.trouble is None
    assert not any(one.status.startswith("First place") for one in shown)

"""Tables over the internet, through the real servers on loopback."""

import json
import subprocess
import sys

import psutil
import pytest
from msgspec.structs import replace
from websockets.sync.client import connect

from cardak.net import tunnel
from cardak.net.internet import PUBLIC, Endpoint, ServerNameError, chosen_servers, read_server
from cardak.net.invitation import (
    Invitation,
    InvitationError,
    InvitationFlaw,
    new_key,
    read_invitation,
)
from cardak.net.wire import Cause
from tests.net.internet import HASTY
from tests.net.wires import until
from tests.session.host.circle import plan_of, written

KEY = "NET-H7Q2M-9XW4T-B3D8F"


def test_no_test_is_led_to_the_public_servers():
    chosen = chosen_servers(f"ws://{PUBLIC.mailbox}", f"tcp:{PUBLIC.relay}")
    assert chosen.mailbox.host == chosen.relay.host == "127.0.0.1"


def test_a_variable_comes_before_a_setting_and_that_before_the_default(monkeypatch):
    monkeypatch.setenv("CARDAK_MAILBOX", "[::1]:81")
    monkeypatch.delenv("CARDAK_RELAY")
    assert chosen_servers("localhost").mailbox == Endpoint("[::1]", 81, "/v1")
    assert chosen_servers("", "TCP://localhost/").relay == Endpoint("localhost", 4001)
    assert chosen_servers().relay == PUBLIC.relay
    with pytest.raises(ServerNameError):
        chosen_servers("", "local host")


@pytest.mark.parametrize("kind", ["mailbox", "relay"])
@pytest.mark.parametrize("text", ["wss://a.org", "a.org:0", "a.org:70000", "a..org", "tcp:", "ç"])
def test_what_names_no_server_is_refused(kind, text):
    with pytest.raises(ServerNameError):
        read_server(kind, text)


@pytest.mark.parametrize(
    "text",
    [
        f"{KEY} K7M-4QX",
        f"[25.12.26, 19:45:10] Ayşe: come and play! {KEY.lower()}, code k7m 4qx.",
        "NЕТ–Н7Q2М–9ХW4Т–В3D8F\nК7М–4QХ",
        "net-h7q2m 9xw4t b3d8f k7m4qx",
    ],
)
def test_an_invitation_is_read_as_people_send_it(text):
    assert read_invitation(text) == Invitation(KEY, 0, "K7M4QX")


@pytest.mark.parametrize(
    ("text", "flaw"),
    [
        (KEY, InvitationFlaw.NO_CODE),
        (f"{KEY[:-1]} K7M-4QX", InvitationFlaw.BAD_KEY),
        (f"{KEY[:-6]} K7M-4QX", InvitationFlaw.BAD_KEY),
        (f"{KEY[:-1]}U K7M-4QX", InvitationFlaw.BAD_KEY),
        (f"192.168.1.20 K7M-4QX or {KEY} K7M-4QX", InvitationFlaw.UNSURE),
    ],
)
def test_a_spoilt_invitation_is_not_called(text, flaw):
    with pytest.raises(InvitationError) as caught:
        read_invitation(text)
    assert caught.value.flaw is flaw


def test_every_key_reads_back_and_a_computers_name_is_none():
    for _ in range(200):
        invitation = Invitation(new_key(), 0, "K7M4QX")
        assert read_invitation(str(invitation)) == invitation
    assert not read_invitation("net-abcde-fghjk-mnpqr.local K7M-4QX").over_internet


def test_the_window_never_loads_magic_wormhole():
    code = (
        "import sys, cardak.ui.app; assert not any('cardak.net' in name for name in sys.modules);"
        "import cardak.net.tunnel; assert not {'twisted', 'wormhole'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.slow
def test_one_invitation_seats_two_and_the_servers_see_nothing_of_the_game(internet):
    net = internet(plan_of("gin", seats=3))
    guests = [net.dial(name) for name in ("Gülsüm", "Bartholomew")]
    until(lambda: all(one.client.state for one in guests))
    for one in (net.door, *guests):
        links = psutil.Process(one.process.processId()).net_connections()
        assert {link.laddr.ip for link in links} == {"127.0.0.1"}
    guests[0].client.say("Tea for everybody")
    net.start(guests=0)
    net.play_out()
    record = written(net.table.match)
    assert [written(one.client.match) for one in guests] == [record, record]
    seen = bytes(net.seen)
    assert b'"pake"' in seen
    assert len(seen) > 10 * len(record)
    password = net.door.key.split("-", 2)[2]
    secrets = ["Gülsüm", "Bartholomew", "Tea for", '"move"', "discard", net.server.code, password]
    for secret in (one.encode() for one in (*secrets, guests[0].token)):
        assert secret not in seen
        assert secret.hex().encode() not in seen


@pytest.mark.slow
def test_what_keeps_a_guest_out_is_named(internet, monkeypatch):
    net = internet(plan_of("gin"))
    good, nowhere = net.door.invitation, chosen_servers()

    def cause(invitation=good, **servers):
        visit = net.dial("Boris", invitation, replace(net.servers, **servers))
        until(lambda: visit.trouble)
        assert net.endings.pop() is visit.trouble
        return visit.trouble

    assert cause(mailbox=nowhere.mailbox) is Cause.NO_MAILBOX
    assert cause(good._replace(address=good.address[:10] + "00000-00000")) is Cause.WRONG_KEY
    assert cause(good._replace(code="000000")) is Cause.WRONG_CODE
    monkeypatch.setattr(tunnel, "WAITS", HASTY)
    net.reopen(replace(net.servers, relay=nowhere.relay))
    until(lambda: net.door.trouble is Cause.NO_RELAY)
    net.reopen(key=new_key())
    assert cause() is Cause.USED


@pytest.mark.slow
def test_a_guest_returns_after_either_side_has_vanished(internet):
    net = internet(plan_of("gin"))
    first = net.dial("Boris")
    until(lambda: first.client.state)
    net.start(guests=0)
    net.let_time_pass()
    # A host that is killed leaves its door spoilt.
    for process in (net.door.process, first.process):
        link = first.link
        process.kill()
        until(lambda link=link: first.link not in (None, link) and not first.trouble)
    first.close()
    net.visits.clear()
    again = net.dial("Boris", net.door.invitation._replace(code="000000"), token=first.token)
    until(lambda: again.client.state)
    net.play_out()
    assert written(again.client.match) == written(net.table.match)
    assert net.endings == []


@pytest.mark.slow
def test_a_guest_who_is_cut_off_at_the_door_does_not_shut_out_the_next(
    internet, servers, monkeypatch
):
    monkeypatch.setattr(tunnel, "WAITS", HASTY)
    net = internet(plan_of("gin"))
    until(lambda: b'"pake"' in net.seen)
    # The host's first door, as a guest claims it whose link then breaks. The host is told nothing.
    door = str(int(net.door.key.split("-")[1], 36) * 4)
    with connect(f"ws://127.0.0.1:{servers[0]}/v1", proxy=None) as guest:
        guest.send(json.dumps({"type": "bind", "appid": "cardak/table/1", "side": "cut"}))
        guest.send(json.dumps({"type": "claim", "nameplate": door}))
        kinds = (json.loads(answer)["type"] for answer in guest)
        assert next(kind for kind in kinds if kind in ("claimed", "error")) == "claimed"
    assert net.call("Boris").client.state.you == 1

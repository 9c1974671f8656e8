"""The page's port keeps the limits of the app's, and serves nothing but the page."""

import gzip
import json
import re
from dataclasses import replace

import pytest
from websockets.frames import Frame, Opcode

from cardak.net.wire import Limits
from cardak.present.display import Mark
from cardak.present.page_seat.words import page_words
from cardak.web import files
from tests.net.wires import Stranger, until
from tests.session.host.circle import plan_of
from tests.web.tables import Page, fetch

GIN, LIMITS = plan_of("gin"), Limits()


@pytest.fixture
def net(network):
    return network(GIN, LIMITS)


def seated(net, **more):
    return Page(net.pages.port).join(net.server.code, **more)


def test_every_file_comes_under_a_strict_policy_and_all_of_them_weigh_under_a_megabyte(net):
    weight = 0
    for path, file in files.paths().items():
        status, headers, body = fetch(net.pages.port, path, Accept_Encoding="gzip")
        weight += len(body)
        packed = "Content-Encoding" in headers
        assert (status, gzip.decompress(body) if packed else body) == (200, file.read_bytes())
        policy = headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none'; script-src 'self'; style-src 'self';")
        assert "unsafe" not in policy
        assert "frame-ancestors 'none'" in policy
    assert weight < 800_000
    assert fetch(net.pages.port, path, If_None_Match=headers["ETag"])[::2] == (304, b"")


@pytest.mark.parametrize(
    "path",
    [
        "/../files.py",
        "/%2e%2e/files.py",
        "/art/../../pyproject.toml",
        "/portraits/..\\icon.svg",
        "//main.js",
        "/art/",
        "/files.py",
        "/main.js/",
        "main.js",
    ],
)
def test_no_other_path_is_served(net, path):
    assert fetch(net.pages.port, path)[::2] == (404, b"Not Found\n")


def test_odd_requests_are_refused(net):
    port = net.pages.port
    assert fetch(port, method="DELETE")[0] in (400, 405)
    assert fetch(port, Host="a; script-src *")[0] == 400
    assert fetch(port, **{f"X{n}": "x" * 4000 for n in range(5)})[0] == 431
    assert fetch(port, "/seat", Origin=f"http://127.0.0.1:{port}")[0] == 426


def test_the_words_come_in_the_first_language_that_the_game_has(net):
    setup = json.loads(fetch(net.pages.port, "/setup.json?de-DE%2Cru-RU%2Cen")[2])
    assert (setup["language"], setup["words"]["chat"]) == ("ru", "Чат")
    assert json.loads(fetch(net.pages.port, "/setup.json?../..")[2])["language"] == "en"


@pytest.mark.parametrize("origin", ["http://other.test", "http://127.0.0.1:1", "null", None])
def test_a_page_from_another_origin_cannot_join(net, origin):
    page = Page(net.pages.port, origin)
    until(lambda: page.socket.gone)
    assert page.status == 403


def test_a_typed_code_is_read_kindly_and_the_lobby_shows_the_guest(net):
    code = net.server.invitations()[0].spaced_code
    page = Page(net.pages.port).join(f" {code.lower()} ", name=" Ayşe\u202e ")
    assert [line.get("title") for line in page.shown["hall"]["lines"]][:2] == ["Host", "Ayşe"]
    page.send(type="leave")
    until(lambda: 1 in net.host.open_seats)


def test_wrong_codes_count_together_on_both_ports(net):
    assert net.call(code="WRONG1").trouble == "wrong_code"
    tries = [Page(net.pages.port).join("WRONG1").cause for _ in range(LIMITS.wrong_codes)]
    assert tries == ["wrong_code"] * (LIMITS.wrong_codes - 1) + ["too_many_tries"]
    assert seated(net).cause == "too_many_tries"
    # Behind a proxy on this computer, each guest has their own count.
    behind = Page(net.pages.port, X_Forwarded_For="192.0.2.7").join(net.server.code)
    assert behind.cause is None
    assert Page(net.pages.port).join("", behind.token).shown
    until(lambda: behind.cause == "replaced")


def test_a_full_table_a_begun_game_and_a_removal_are_named(net):
    page = seated(net)
    net.fill()
    assert seated(net).cause == "full"
    page.press("ready")
    assert seated(net).cause == "started"
    net.loop.remove(1)
    until(lambda: page.cause == "removed")
    assert Page(net.pages.port).join("OLD", page.token).cause == "wrong_code"


def test_a_page_of_another_version_is_told_so(net):
    assert seated(net, build="older").cause == "version"


@pytest.mark.parametrize(
    "text",
    [
        "nonsense",
        "[" * 40,
        '{"type": "move", "game": "0", "deal": 0, "player": 0, "count": 0, "move": "draw"}',
        '{"type": "drop", "serial": 1, "stamp": "", "ids": [], "to": ["hand", 0, 0]}',
        json.dumps({"type": "say", "text": "x" * 201}),
        json.dumps({"type": "ping"}) + " " * LIMITS.request,
    ],
)
def test_a_bad_or_large_message_ends_only_its_own_link(net, text):
    page, other = seated(net), seated(net)
    page.protocol.send_text(text.encode())
    page.flush()
    until(lambda: page.socket.gone)
    assert net.host.context.present == {0, 2}
    assert not other.socket.gone


def test_fragments_cannot_make_a_larger_message(net):
    page = seated(net)
    page.protocol.send_text(b" " * 3000, fin=False)
    page.protocol.send_continuation(b" " * 3000, fin=False)
    page.flush()
    until(lambda: page.socket.gone)


@pytest.mark.parametrize("frame", [Frame(Opcode.TEXT, b'{"type":"ping"}'), Frame(Opcode.PING, b"")])
def test_too_many_messages_end_the_link(net, frame):
    page = seated(net)
    page.socket.write(frame.serialize(mask=True) * (LIMITS.burst - 2))
    page.press("nothing")
    assert not page.socket.gone
    page.socket.write(frame.serialize(mask=True))
    until(lambda: page.socket.gone)
    assert page.cause == "too_fast"


def test_too_many_calls_and_requests_are_refused(network):
    net = network(GIN, replace(LIMITS, calls=2, files=4))
    pages = [Page(net.pages.port) for _ in range(3)]
    until(lambda: pages[2].cause == "too_fast")
    assert [fetch(net.pages.port)[0] for _ in range(2)] == [200, 429]
    net.clock.now += 1
    assert fetch(net.pages.port)[0] == 200


def test_connections_that_say_nothing_are_closed(network):
    net = network(GIN, replace(LIMITS, fetching=2))
    page = Page(net.pages.port)
    first, *others = (Stranger(net.pages.port) for _ in range(3))
    until(lambda: first.gone)
    net.clock.now += LIMITS.hello_s
    net.pages.http.check_timeouts()
    net.server.check_timeouts()
    until(lambda: page.socket.gone and all(one.gone for one in others))


def test_closing_the_table_closes_the_port(net):
    page = seated(net)
    net.loop.close()
    until(lambda: page.cause == "closed")
    assert Stranger(net.pages.port).gone


def test_the_page_has_a_word_for_every_mark_and_for_all_that_its_code_asks_for():
    code = "".join(p.read_text("utf-8") for p in files.paths().values() if p.suffix == ".js")
    asked = {*re.findall(r'\bword\("(\w+)"', code), *(mark.name.lower() for mark in Mark)}
    assert len(asked) > 20
    assert asked <= page_words().keys()

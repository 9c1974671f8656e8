"""`cardak serve`, as a process and as a table that looks after itself."""

import json
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from cardak.bots.levels import read_bot
from cardak.launcher import main
from cardak.net import server
from cardak.net.guest import GuestConnection
from cardak.net.invitation import Invitation, typed_code
from cardak.serve import table as unattended
from cardak.session.client.game_client import GameClient
from cardak.session.host.context import GRACE_S
from cardak.session.protocol.messages import Stage
from cardak.session.protocol.plan import Member
from cardak.storage.served import SERVED, ServedTable, served_slot
from cardak.ui.shell.bot_process import BotProcess
from tests.net.wires import UNMETERED, until
from tests.session.host.circle import Seconds, plan_of
from tests.web.tables import Page

SAMPLE = Path(__file__).parents[1] / "samples" / "additions" / "served-table.json"


@pytest.fixture
def serve(qtbot):
    running = []

    def start(*arguments):
        command = [sys.executable, "-m", "cardak", "serve", *arguments]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        running.append(subprocess.Popen(command, **pipes))
        return running[-1]

    yield start
    for process in running:
        process.kill()
        process.communicate()


@pytest.fixture
def open_table(qtbot, tmp_path, monkeypatch):
    """Opens a table in this process, or with a second call opens it again."""
    monkeypatch.setattr(unattended, "PACE_S", 0)
    monkeypatch.setattr(server, "Limits", lambda: UNMETERED)
    monkeypatch.setattr(BotProcess, "ask", lambda _, job, take: take(job.answer()))
    tables, clock = [], Seconds()

    def open_(*names):
        for table in tables:
            table.close()
        plan, players = plan_of("gin", seats=len(names)), [n and read_bot(n) for n in names]
        slot = served_slot(tmp_path, plan, [])
        saved = slot.load()[0] or ServedTable("", 0, 0)
        tables.append(unattended.UnattendedTable(plan, players, slot, saved, "127.0.0.1", clock))
        tables[-1].clock, tables[-1].slot = clock, slot
        return tables[-1]

    yield open_
    tables[-1].close()


def join(table, token=None):
    return Page(table.pages.port).join(table.server.code, token)


def begin(*pages):
    for page in pages:
        page.press("ready")
    until(lambda: all("scene" in page.shown for page in pages))


def go(table, page):
    page.socket.abort()
    member = table.host.holder_of(page.token)
    until(lambda: member not in table.host.context.present)


def wait(table, seconds):
    table.clock.now += seconds
    table.pump()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")
def test_a_page_and_the_app_play_on_after_a_restart(serve):
    arguments = "gin", "--players", "person,person", "--port", "0", "--json"
    process = serve(*arguments)
    said = json.loads(process.stdout.readline())
    url = urlsplit(said["url"])
    assert (said["address"], url.hostname, url.fragment) == ("127.0.0.1", "127.0.0.1", said["code"])
    page = Page(url.port).join(url.fragment)
    invitation = Invitation(said["address"], said["port"], typed_code(said["code"]))
    app = GuestConnection(invitation, Member("Boris"), GameClient(predicts=True), time.monotonic)
    app.retry.setInterval(20)
    app.call()
    until(lambda: app.client.state)
    app.client.ready()
    app.pump()
    begin(page)
    page.drop([page.hand[0]["id"]], ["hand", 0, 3])
    faces = page.faces
    twin = serve(*arguments)
    assert (twin.wait(), "already being served" in twin.stderr.read()) == (1, True)
    process.send_signal(signal.SIGTERM)
    assert (process.wait(), process.stderr.read()) == (0, "")
    until(lambda: page.cause == "closed" and app.trouble)

    process = serve(*arguments)
    assert json.loads(process.stdout.readline()) == said
    page = Page(url.port).join("", page.token)
    until(lambda: "scene" in page.shown and not app.trouble)
    assert page.faces == faces
    app.close()
    process.send_signal(signal.SIGINT)
    assert (process.wait(), process.stderr.read()) == (0, "")


def test_it_prints_the_invitation_the_address_and_a_qr_code(serve):
    process = serve("okey", "--players", "hard:bedia,person,easy,medium", "--port", "0")
    lines = [process.stdout.readline() for _ in range(8)]
    assert lines[0].split()[-1] == lines[1].strip().rpartition("#")[2]
    assert all(set(line) <= set("█▀▄ \n") for line in lines[2:])


def test_a_port_that_is_asked_for_and_taken_is_an_error(serve):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        process = serve("gin", "--players", "person,easy", "--port", port)
        assert (process.wait(), process.stdout.read()) == (1, "")
    assert f"port {port} is taken" in process.stderr.read()


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("okey --players person,easy", "not played by 2"),
        ("gin --players easy,hard", "person"),
        ("gin --players person,persn", "persn"),
        ("gin --players person,easy --rules wild", "wild"),
        ("gin --players person,easy --listen kitchen", "kitchen"),
        ("gin --players person,easy --port 70000", "70000"),
    ],
)
def test_a_wrong_call_is_named(capsys, arguments, named):
    assert main(["serve", *arguments.split()]) == 2
    assert named in capsys.readouterr().err


def test_another_game_is_dealt_when_everybody_is_ready(open_table):
    table = open_table("easy", None)
    page = join(table)
    begin(page)
    first = page.shown["stamp"]
    until(lambda: page.shown["stamp"] != first and page.shown.get("step") is not None, page.act)
    assert table.host.schedule.tables[0].number == 2


def test_a_guest_in_the_app_stays_when_the_first_seat_is_given_up(open_table):
    table = open_table(None, None)
    page, invitation = join(table), table.server.invitations()[0]
    app = GuestConnection(invitation, Member("Boris"), GameClient(predicts=True), table.clock)
    app.call()
    until(lambda: app.client.state)
    go(table, page)
    wait(table, unattended.LOBBY_SEAT_S - 1)
    assert table.host.open_seats == []
    wait(table, 1)
    until(lambda: app.client.state.members[0].name != "Ayşe")
    assert (table.host.open_seats, app.trouble) == ([0], None)
    app.close()


def test_an_empty_table_stands_still_and_at_last_takes_new_guests(open_table):
    table = open_table(None, "easy")
    page = join(table)
    begin(page)
    go(table, page)
    match, invitation = table.host.schedule.tables[0].match, table.server.invitations()
    wait(table, unattended.MID_GAME_S - 1)
    assert table.host.schedule.tables[0].match is match
    assert join(table).cause == "started"
    wait(table, 1)
    assert table.server.invitations() == invitation
    assert "hall" in join(table, page.token).shown


def test_after_a_restart_it_goes_on_without_those_who_stay_away(open_table):
    table = open_table(None, None)
    pages = [join(table), join(table)]
    begin(*pages)
    table = open_table(None, None)
    back = join(table, pages[1].token)
    assert "Missing: Ayşe" in back.shown["prompt"]
    wait(table, GRACE_S)
    until(lambda: "scene" in back.shown)


def test_a_disk_that_refuses_is_reported_once_and_play_goes_on(open_table):
    table, complaints = open_table(None, "easy"), []
    table.troubled.connect(complaints.append)
    table.slot.path.parent.write_bytes(b"")
    page = join(table)
    begin(page)
    page.act()
    assert len(complaints) == 1
    assert "cannot save" in complaints[0]


def test_the_sample_of_a_served_table_opens_whole(open_table):
    slot = open_table(None, "easy").slot
    slot.path.parent.mkdir()
    sample = json.loads(SAMPLE.read_bytes())
    assert json.loads(SERVED.encode(SERVED.read(SAMPLE))) == sample
    slot.path.write_text(json.dumps(sample | {"port": 0, "page_port": 0}), "utf-8")
    table = open_table(None, "easy")
    page = join(table, sample["party"]["tokens"]["0"])
    until(lambda: table.host.stage is Stage.PLAYING and "scene" in page.shown)
    assert page.faces == sample["notes"]["0"]["table"]["cards"]

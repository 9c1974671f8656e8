"""Separate programs with real windows, on loopback."""

import io
import json
import os
import subprocess
import sys
import zipfile
from contextlib import ExitStack
from pathlib import Path

import pytest

from cardak.engine.games import GAMES
from cardak.present.house_rules import all_options
from cardak.session.protocol.plan import GamePlan
from cardak.storage.records import read_game
from tests.session.host.circle import written

ROOT = Path(__file__).parents[4]
RELEASE = "41dff62"
#: Runs a checkout's own companion on that checkout's code, with a clock that stands still.
#: It also knows `read`, which answers with the text on the screen.
COMPANION = """
import importlib, pathlib, time
import cardak

(path,) = pathlib.Path("tests").rglob("companion.py")
companion = importlib.import_module(".".join(path.with_suffix("").parts))
assert pathlib.Path(cardak.__file__).resolve().is_relative_to(pathlib.Path.cwd())
time.monotonic = lambda: 0.0
obey = companion.obey
companion.obey = lambda me, verb, rest: me.reads() if verb == "read" else obey(me, verb, rest)
companion.main()
"""
#: Says of each plan on standard input whether a checkout's own code can play it.
CHECK_PLANS = """
import json, sys
from cardak.engine.errors import CardakError
from cardak.engine.games import find_game

def known(game, options):
    try:
        return bool(find_game(game).rules(options))
    except CardakError:
        return False

print(json.dumps([known(*plan) for plan in json.load(sys.stdin)]))
"""


class Program:
    def __init__(self, home, checkout):
        self.home = home
        self.process = subprocess.Popen(
            [sys.executable, "-c", COMPANION],
            cwd=checkout,
            env={**os.environ, "CARDAK_HOME": str(home), "PYTHONPATH": str(checkout / "app")},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    def tell(self, command):
        print(command, file=self.process.stdin, flush=True)

    def hear(self):
        line = self.process.stdout.readline()
        assert line, self.process.stderr.read()
        return json.loads(line)

    def ask(self, command):
        self.tell(command)
        return self.hear()

    def past_games(self):
        return [read_game(path) for path in self.home.glob("profiles/*/games/*.json")]

    def kill(self):
        if self.process.returncode is None:
            self.process.kill()
            assert "Traceback" not in self.process.communicate()[1]


@pytest.fixture
def start(tmp_path):
    with ExitStack() as stack:

        def start_(name, checkout=ROOT):
            program = Program(tmp_path / name, checkout)
            stack.callback(program.kill)
            return program

        yield start_


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    """A checkout of the first release."""
    command = ["git", "archive", "--format=zip", "-0", RELEASE]
    try:
        archive = subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout
    except (FileNotFoundError, subprocess.CalledProcessError):
        pytest.skip(f"needs git, and a history that holds the release {RELEASE}")
    folder = tmp_path_factory.mktemp("release")
    zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
    return folder


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "choices"),
    [("okey", {"threshold": 81}), ("gin", {"target": 200}), ("classic_okey", {})],
)
def test_a_guest_of_the_first_release_is_turned_away_from_what_it_lacks(
    start, release, game, choices
):
    host, guest = start("host"), start("guest", release)
    invitation, seats = host.ask(f"host {game} {json.dumps(choices)}"), host.ask("open")
    guest.ask(f"join {invitation}")
    assert "The host has another version of Çardak." in str(guest.ask("read"))
    assert host.ask("open") == seats
    start("newer").ask(f"join {invitation}")
    assert host.ask("open") == seats - 1


def test_the_host_knows_just_what_the_first_release_can_play(release):
    plans = [(game, {}) for game in GAMES]
    for game in GAMES:
        values = ((one.key, value) for one in all_options(game) for value in one.values)
        plans += [(game, {key: value}) for key, value in values if value is not None]
    plans += [("okey", {"deals": deals}) for deals in (1, 3, 5, 11)]
    plans += [("gin", {"target": target, "pool": 500}) for target in (0, 100, 150)]
    plans += [("pineapple", {"deals": 1, "stacks": [5, 5], "kush_a_point": 2})]
    answer = subprocess.run(
        [sys.executable, "-c", CHECK_PLANS],
        input=json.dumps(plans),
        cwd=release,
        env={**os.environ, "PYTHONPATH": str(release / "app")},
        capture_output=True,
        text=True,
        check=True,
    )
    known = json.loads(answer.stdout)
    assert set(known) == {True, False}
    assert [GamePlan(*plan, seats=2).suits_first_release for plan in plans] == known


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "older"),
    [("okey", "guest"), ("gin", "guest"), ("pineapple", "guest"), ("gin", "host")],
)
def test_the_first_release_and_this_one_play_a_whole_game(start, release, game, older):
    host, guest = (start(name, release if name == older else ROOT) for name in ("host", "guest"))
    invitation = host.ask(f"host {game}")
    assert invitation.startswith("127.0.0.1")
    guest.ask(f"join {invitation}")
    guest.ask("ready")
    host.ask("ready")
    guest.tell("play")
    host.ask("play")
    assert guest.hear()["verdicts"] == ["HELD"]
    (ours,), (theirs,) = host.past_games(), guest.past_games()
    assert ours.match.over
    assert written(ours.match) == written(theirs.match)
    assert (ours.person, theirs.person) == (0, 1)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_two_programs_play_a_whole_game_though_the_host_is_killed(start, game):
    host, guest = start("host"), start("guest")
    guest.ask(f"join {host.ask(f'host {game}')}")
    guest.ask("ready")
    host.ask("ready")
    # The guest plays on, and the host stops at a turn of its own.
    guest.tell("play")
    before = host.ask("play 3")
    host.kill()
    host = start("host")
    host.ask("again")
    assert host.ask("where") == before
    ends = host.ask("play"), guest.hear()
    assert ends[0] == ends[1]
    assert ends[1]["verdicts"] == ["HELD"]
    (ours,), (theirs,) = host.past_games(), guest.past_games()
    assert written(ours.match) == written(theirs.match)
    assert (ours.person, theirs.person) == (0, 1)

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
from cardak.storage.records import read_game
from tests.session.host.circle import written

ROOT = Path(__file__).parents[4]
RELEASE = "41dff62"
#: Runs a checkout's own companion on that checkout's code, with a clock that stands still.
COMPANION = """
import importlib, pathlib, time
import cardak

(path,) = pathlib.Path("tests").rglob("companion.py")
companion = importlib.import_module(".".join(path.with_suffix("").parts))
assert pathlib.Path(cardak.__file__).resolve().is_relative_to(pathlib.Path.cwd())
time.monotonic = lambda: 0.0
companion.main()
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
@pytest.mark.parametrize("game", ["okey", "gin", "pineapple"])
def test_a_guest_who_runs_the_first_release_plays_a_whole_game(start, release, game):
    host, guest = start("host"), start("guest", release)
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

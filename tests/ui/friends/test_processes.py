"""Separate programs with real windows, on loopback."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from cardak.engine.games import GAMES
from cardak.storage.records import read_game
from tests.session.party.circle import written


class Program:
    def __init__(self, home):
        self.home = home
        self.process = subprocess.Popen(
            [sys.executable, "-m", "tests.ui.friends.companion"],
            cwd=Path(__file__).parents[3],
            env={**os.environ, "CARDAK_HOME": str(home)},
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

        def start_(name):
            program = Program(tmp_path / name)
            stack.callback(program.kill)
            return program

        yield start_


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

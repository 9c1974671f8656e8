"""Fails every step of every write of a whole evening in turn."""

import errno
import json
import os
import shutil
from itertools import count
from pathlib import Path

import pytest

from cardak.bots.players import choose
from cardak.session.campaign import campaign
from cardak.session.opponents import evening_match
from cardak.storage.places import EVENING
from cardak.storage.profile import PROFILE
from cardak.storage.records import encode_game
from cardak.ui.shell.context import AppContext
from tests.storage.games import contents, saved


class Disk:
    """Refuses every creation, sync, rename and removal once `steps_left` of them have been done."""

    def __init__(self, monkeypatch):
        self.steps_left, self.refusals = None, 0
        for owner, name in (Path, "mkdir"), (os, "fsync"), (Path, "replace"), (Path, "unlink"):
            monkeypatch.setattr(owner, name, self._counted(getattr(owner, name)))

    def _counted(self, step):
        def counted(*args, **more):
            if self.steps_left == 0:
                self.refusals += 1
                raise OSError(errno.ENOSPC, "No space left on device")
            if self.steps_left:
                self.steps_left -= 1
            return step(*args, **more)

        return counted


def whole_evening():
    evening = campaign().evenings[0]
    match = evening_match(evening, "Ayşe", 1)
    while True:
        yield saved(1, match, evening=evening.key)
        if match.over:
            return
        if match.deal_over:
            match = match.next_deal()
        else:
            player = match.to_move[0]
            view, seed = match.view(player), match.bot_seed(player)
            match = match.play(player, choose("okey", "easy", view, match.standings, seed))


def lay_out(home, files):
    shutil.rmtree(home, ignore_errors=True)
    for name, content in files.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_bytes(content)


def current(files):
    return {name: data for name, data in files.items() if not name.endswith(".previous.json")}


def keep(folders, game):
    context = AppContext(folders)
    context.save_queue.queue.retry_seconds = 3600
    context.keep(game)
    context.save_queue.wait()
    return context


def assert_counted_once(context, game):
    filed = json.loads((context.folder.games / f"{game.id}.json").read_bytes())
    assert filed == json.loads(encode_game(game))
    assert PROFILE.read(context.folder.slot.path).evenings[game.evening].tries == 1
    assert not list(context.folder.path.glob("saves/*.json"))


@pytest.mark.slow
def test_whichever_write_of_an_evening_fails_nothing_is_lost(qapp, folders, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    disk, home, before, last, failures = Disk(monkeypatch), folders.data, {}, None, 0
    for game in whole_evening():
        lay_out(home, before)
        keep(folders, game)
        wanted, crashes = contents(home), []
        for steps in count():
            lay_out(home, before)
            disk.steps_left, disk.refusals = steps, 0
            context = keep(folders, game)
            disk.steps_left = None
            if not disk.refusals:
                break
            failures += 1
            paths = [path for path in context.folder.save_slot(EVENING).paths if path.exists()]
            if paths:
                assert paths[0].read_bytes() in (last, encode_game(game))
            elif last:
                assert_counted_once(context, game)
            if game.match.over and paths and paths[0].read_bytes() != last:
                crashes.append(contents(home))
            assert context.save_all()
            assert current(contents(home)) == current(wanted)
        assert steps >= 4
        before, last = wanted, encode_game(game)
    assert_counted_once(context, game)
    # Had the program also ended at a failure after the last move, the next launch settles it.
    assert len(crashes) > 8
    for files in crashes:
        lay_out(home, files)
        context = AppContext(folders)
        assert context.saved(EVENING) is None
        assert context.save_all()
        assert_counted_once(context, game)
    print(f"{failures} failures")

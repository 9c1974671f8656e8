import errno
import json
import os
import subprocess
import sys

import psutil
import pytest
from PySide6.QtGui import QGuiApplication

from cardak.storage.records import read_game
from cardak.ui.shell.crash_reporter import CrashReporter
from cardak.ui.shell.single_instance import SingleInstance
from tests.ui.games.okey.deals import ADDER, NEIGHBOUR, OPENER, TO_ADD
from tests.ui.games.okey.hands import OkeyHands


@pytest.fixture
def me(qtbot, window):
    return OkeyHands(qtbot, window)


@pytest.fixture
def saved(me):
    """The file of a game whose last two moves were an opening and its undoing."""
    me.sit(OPENER)
    me.keys("O", "U")
    me.window.context.save_queue.wait()
    return me.window.context.folder.save_slot("okey").path


def test_continue_resumes_in_mid_turn_with_the_rack_and_the_hints(me, launch):
    table = me.sit(ADDER, NEIGHBOUR, **TO_ADD)
    home = me.slot_of("R10")
    me.by_mouse("add R10 0")
    me.drag(me.tile("K7"), me.slot(31))
    me.keys("V", "H")
    me.wait(lambda: table.controller.hint)
    before = me.rack, table.view
    me.window = launch()
    me.press("Continue")
    assert (me.rack, me.screen.view) == before
    me.keys("H")
    me.wait(lambda: me.screen.controller.hint)
    assert me.screen.controller.hints.left == 2
    me.press("Undo")
    assert me.slot_of("R10") == home


def test_an_opening_undone_after_a_restart_comes_back_as_it_stood(me, launch):
    me.sit(OPENER)
    before = me.rack
    me.keys("O")
    me.window = launch()
    me.press("Continue")
    me.press("Undo")
    assert me.rack == before


def test_a_new_game_asks_before_it_replaces_one(me, saved):
    first = read_game(saved).id
    me.keys("Ctrl+1", "Return")
    me.press("Cancel")
    assert read_game(saved).id == first
    me.keys("Ctrl+1", "Return")
    me.press("Replace it")
    me.window.context.save_queue.wait()
    assert read_game(saved).id != first


@pytest.mark.parametrize(
    ("spoil", "says"),
    [
        (lambda data: data[: len(data) // 2], "is damaged"),
        (lambda data: data.replace(b'"0 undo"', b'"0 draw"'), "is damaged"),
        (lambda data: data + b" " * 9_000_000, "too large"),
        (lambda data: json.dumps({**json.loads(data), "version": 99}).encode(), "newer"),
    ],
)
def test_a_bad_file_is_set_aside_and_the_last_good_copy_offered(me, saved, launch, spoil, says):
    bad = spoil(saved.read_bytes())
    saved.write_bytes(bad)
    me.window = launch()
    me.wait_for_sheet()
    assert says in me.reads()
    me.press("Continue from the copy")
    assert [move.split()[0] for move in me.moves] == ["lay"]
    me.keys("U")
    me.window.context.save_queue.wait()
    assert sum(path.read_bytes() == bad for path in saved.parent.iterdir()) == 1


@pytest.mark.parametrize("cause", [errno.ENOSPC, errno.EROFS])
def test_a_full_or_read_only_disk_warns_once_and_play_goes_on(me, saved, monkeypatch, cause):
    def refuse(_):
        raise OSError(cause, os.strerror(cause))

    good = saved.read_bytes()
    with monkeypatch.context() as broken:
        broken.setattr(os, "fsync", refuse)
        me.keys("O")
        me.wait_for_sheet()
        assert os.strerror(cause) in me.reads()
        me.press("OK")
        me.keys("U", "O")
        me.window.context.save_queue.wait()
        me.wait(lambda: True)
        assert (len(me.moves), me.window.stack.sheets) == (5, [])
        assert saved.read_bytes() == good
    me.keys("U")
    me.window.context.save_queue.wait()
    assert len(read_game(saved).match.round.deal.moves) == 6


@pytest.mark.bot_process
def test_the_bots_process_is_restarted_and_the_game_goes_on(me):
    me.window.context.next_seed = 3
    me.window.navigator.quick_game("okey")
    bot_process, killed = me.window.context.bot_process, set()
    while me.wait_for_turn():
        me.screen.player.play(me.advice())
        if len(killed) < 3 and bot_process.process_id and not me.screen.view.on_turn:
            killed.add(bot_process.process_id)
            psutil.Process(bot_process.process_id).kill()
    assert len(killed) == 3
    assert bot_process.process_id not in {0, *killed}


@pytest.mark.bot_process
def test_closing_the_window_leaves_no_process(me):
    me.sit(OPENER)
    me.wait(lambda: me.window.context.bot_process.process_id)
    child = me.window.context.bot_process.process_id
    me.window.close()
    assert not psutil.pid_exists(child)


def test_an_unexpected_exception_is_logged_and_can_be_copied(me, folders):
    CrashReporter(me.window.stack, folders.logs).report(KeyError, KeyError("<b>çay</b>"), None)
    me.wait_for_sheet()
    me.press("Copy details")
    assert "<b>çay</b>" in QGuiApplication.clipboard().text()
    assert "<b>çay</b>" in (folders.logs / "cardak.log").read_text(encoding="utf-8")


def test_a_second_launch_raises_the_first_and_touches_no_file(me, folders):
    me.window.context.save_queue.wait()
    first, knocks = SingleInstance(folders.data), []
    assert first.claim()
    first.listen(lambda: knocks.append(1))
    files = {path: path.read_bytes() for path in folders.data.rglob("*.json")}
    second = subprocess.Popen([sys.executable, "-m", "cardak", "play", "okey"])
    try:
        me.wait(lambda: knocks and second.poll() is not None)
    finally:
        second.kill()
        first.release()
    assert second.returncode == 0
    assert {path: path.read_bytes() for path in folders.data.rglob("*.json")} == files

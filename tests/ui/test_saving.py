"""The window on a disk that is slow, full or emptied."""

import errno
import os
import shutil
import threading
from pathlib import Path

import pytest
from PySide6.QtWidgets import QFileDialog

from cardak.storage.exports import import_profile
from cardak.storage.notebooks import read_notebook
from cardak.storage.presets import Preset, PresetStore, read_preset
from cardak.storage.profile import PROFILE
from cardak.storage.progress import Progress
from cardak.storage.records import read_game
from cardak.storage.roster import Roster
from cardak.ui.shell.context import AppContext
from tests.storage.games import played, saved
from tests.ui.games.okey.deals import OPENER
from tests.ui.games.okey.hands import OkeyHands
from tests.ui.test_languages import CODES, clipped

SAMPLE_BOOK = Path(__file__).parents[1] / "samples" / "v1" / "notebook-okey.json"


def refuse(*_, **__):
    raise OSError(errno.ENOSPC, "No space left on device")


@pytest.fixture
def me(qtbot, window):
    me = OkeyHands(qtbot, window)
    me.sit(OPENER)
    window.context.save_queue.wait()
    return me


@pytest.fixture
def full(me, folders, monkeypatch):
    """Call it with True to fill the data folder's disk, and with False to free it."""
    state, replace = [False], Path.replace

    def replace_unless_full(source, target):
        return refuse() if state[0] and folders.data in target.parents else replace(source, target)

    monkeypatch.setattr(Path, "replace", replace_unless_full)
    return lambda full: state.__setitem__(0, full)


def moves_saved(folder):
    return len(read_game(folder.save_slot("okey").path).match.round.deal.moves)


def test_a_disk_that_does_not_answer_delays_no_move_and_no_screen(me, monkeypatch):
    answer, context, navigator, late = threading.Event(), me.window.context, me.window.navigator, []
    monkeypatch.setattr(os, "fsync", lambda _: late.append(not answer.wait(100)))
    try:
        me.keys("O", "U", "O")
        context.keep(saved(1, played(game="pineapple", levels=("easy",))))
        context.change_settings(cloth="blue")
        for show in (
            navigator.show_friends,
            navigator.show_notebooks,
            navigator.show_profiles,
            navigator.show_home,
        ):
            show()
        navigator.show_past_games()
        me.wait(lambda: len(me.screen.outcomes) == 1)
        context.load_profile()
        navigator.resume("okey")
        assert (len(me.moves), late) == (3, [])
    finally:
        answer.set()
    assert context.save_all()
    assert moves_saved(context.folder) == 3


def test_each_full_disk_warns_and_shows_until_all_is_written(me, full):
    window = me.window
    window.context.save_queue.queue.retry_seconds = 0.01
    for moves, key in enumerate("OU", 1):
        full(True)
        me.keys(key)
        me.wait_for_sheet()
        me.press("OK")
        assert "Not saved" in window.windowTitle()
        assert window.statusBar().isVisible()
        assert "Not saved" in window.statusBar().accessibleName()
        full(False)
        me.wait(lambda: window.windowTitle() == "Çardak")
        assert moves_saved(window.context.folder) == moves


def test_quitting_writes_what_the_disk_refused_before(me, full):
    me.window.context.save_queue.queue.retry_seconds = 3600
    full(True)
    me.keys("O")
    me.wait_for_sheet()
    full(False)
    assert me.window.close()
    assert moves_saved(me.window.context.folder) == 1


def test_quitting_on_a_full_disk_saves_elsewhere_what_can_be_imported(
    me, full, folders, tmp_path, monkeypatch
):
    context, book, preset = me.window.context, read_notebook(SAMPLE_BOOK), Preset("gin", "Ours", {})
    full(True)
    me.keys("O")
    context.keep(saved(1, played(game="pineapple", levels=("easy",))))
    context.write(context.folder.notebooks.slot("a").saving(book))
    context.save_queue.put(PresetStore(folders.data).saving(preset))
    context.change_profile(name="Ayşe")
    assert not me.window.close()
    me.keys("Escape")
    assert not me.window.close()
    me.press("Try again")
    stick = tmp_path / "stick" / "out.json"
    monkeypatch.setattr(QFileDialog, "exec", lambda dialog: dialog.selectFile(str(stick)) or 1)
    stick.parent.mkdir()
    me.keys("Return")
    me.wait(lambda: "Saved elsewhere" in me.reads())
    me.press("Quit")
    assert not me.window.isVisible()
    roster = Roster(tmp_path / "other")
    folder = roster.folder(import_profile(roster, stick, [], Progress()))
    assert (PROFILE.read(folder.slot.path).name, moves_saved(folder)) == ("Ayşe", 1)
    assert len(list(folder.games.iterdir())) == 1
    assert [slot.load()[0].totals for slot in folder.notebooks.slots()] == [book.totals]
    assert [read_preset(path) for path in stick.parent.glob("*.cardak")] == [preset]


@pytest.mark.parametrize("language", CODES)
def test_the_question_at_quit_fits_and_can_be_overruled(me, full, language):
    me.window.context.change_settings(language=language)
    full(True)
    me.window.context.change_profile(name="Ayşe")
    assert not me.window.close()
    me.wait(lambda: True)
    assert list(clipped(me.window)) == []
    me.keys("Shift+Tab", "Shift+Tab", "Space")
    assert not me.window.isVisible()


def test_a_data_folder_deleted_in_mid_game_comes_back_with_profile_and_settings(me, folders):
    context = me.window.context
    context.change_profile(name="Ayşe")
    context.change_settings(volume=7)
    context.save_queue.wait()
    shutil.rmtree(folders.data)
    me.keys("O")
    context.save_queue.wait()
    again = AppContext(folders)
    assert (again.profile.name, again.settings.volume, moves_saved(again.folder)) == ("Ayşe", 7, 1)

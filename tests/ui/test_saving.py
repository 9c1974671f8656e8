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
from cardak.storage.presets import Preset, Shelf, read_preset
from cardak.storage.profile import PROFILE
from cardak.storage.progress import Progress
from cardak.storage.records import read_game
from cardak.storage.roster import Roster
from cardak.ui.household import Household
from tests.storage.games import played, saved
from tests.ui.okey.deals import OPENER
from tests.ui.okey.hands import OkeyHands
from tests.ui.test_languages import CODES, clipped

SAMPLE_BOOK = Path(__file__).parents[1] / "samples" / "v1" / "notebook-okey.json"


def refuse(*_, **__):
    raise OSError(errno.ENOSPC, "No space left on device")


@pytest.fixture
def me(qtbot, window):
    me = OkeyHands(qtbot, window)
    me.sit(OPENER)
    window.house.keeper.wait()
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
    answer, house, flow, late = threading.Event(), me.window.house, me.window.flow, []
    monkeypatch.setattr(os, "fsync", lambda _: late.append(not answer.wait(100)))
    try:
        me.keys("O", "U", "O")
        house.keep(saved(1, played(game="pineapple", levels=("easy",))))
        house.change_settings(cloth="blue")
        for show in (flow.show_friends, flow.show_notebooks, flow.show_profiles, flow.show_home):
            show()
        flow.show_past_games()
        me.wait(lambda: len(me.screen.outcomes) == 1)
        house.load_profile()
        flow.resume("okey")
        assert (len(me.moves), late) == (3, [])
    finally:
        answer.set()
    assert house.save_all()
    assert moves_saved(house.folder) == 3


def test_each_full_disk_warns_and_shows_until_all_is_written(me, full):
    window = me.window
    window.house.keeper.queue.retry_seconds = 0.01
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
        assert moves_saved(window.house.folder) == moves


def test_quitting_writes_what_the_disk_refused_before(me, full):
    me.window.house.keeper.queue.retry_seconds = 3600
    full(True)
    me.keys("O")
    me.wait_for_sheet()
    full(False)
    assert me.window.close()
    assert moves_saved(me.window.house.folder) == 1


def test_quitting_on_a_full_disk_saves_elsewhere_what_can_be_imported(
    me, full, folders, tmp_path, monkeypatch
):
    house, book, preset = me.window.house, read_notebook(SAMPLE_BOOK), Preset("gin", "Ours", {})
    full(True)
    me.keys("O")
    house.keep(saved(1, played(game="pineapple", levels=("easy",))))
    house.write(house.folder.notebooks.slot("a").saving(book))
    house.keeper.put(Shelf(folders.data).saving(preset))
    house.change_profile(name="Ayşe")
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
    me.window.house.change_settings(language=language)
    full(True)
    me.window.house.change_profile(name="Ayşe")
    assert not me.window.close()
    me.wait(lambda: True)
    assert list(clipped(me.window)) == []
    me.keys("Shift+Tab", "Shift+Tab", "Space")
    assert not me.window.isVisible()


def test_a_data_folder_deleted_in_mid_game_comes_back_with_profile_and_settings(me, folders):
    house = me.window.house
    house.change_profile(name="Ayşe")
    house.change_settings(volume=7)
    house.keeper.wait()
    shutil.rmtree(folders.data)
    me.keys("O")
    house.keeper.wait()
    again = Household(folders)
    assert (again.profile.name, again.settings.volume, moves_saved(again.folder)) == ("Ayşe", 7, 1)

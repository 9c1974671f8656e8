import json

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QLabel

from cardak.present.house_rules import changes, summary
from cardak.storage.presets import Preset, PresetStore, read_preset, write_preset
from cardak.ui.app import show_file
from cardak.ui.shell import file_dialogs
from tests.ui.forms.rules.editing import Editor
from tests.ui.person import LEFT, PLAIN

ODD = '<b>Bizim</b> / "kahve" & {x}'


@pytest.fixture
def picked(monkeypatch, tmp_path):
    """The file that the system's dialogs answer with."""
    path = tmp_path / "shared.cardak"
    monkeypatch.setattr(file_dialogs, "file_to_open", lambda *_: path)
    monkeypatch.setattr(file_dialogs, "file_to_save", lambda *_: path)
    return path


def stored(folders):
    return [one.preset for one in PresetStore(folders.data).read()[0]]


def test_trying_a_preset_does_not_lose_the_rules_in_hand(me):
    editor = me.edit("okey")
    me.choose("show_indicator")
    me.pick("Rising threshold with partners")
    assert editor.model.chosen == {"partners": True, "rising_threshold": True}
    me.choose("rising_threshold")
    assert me.ticked == "Partners"
    assert not me.button("Delete…").isEnabled()
    me.pick("Not saved yet")
    assert editor.model.chosen == {"show_indicator": True}


def test_a_preset_is_saved_replaced_renamed_and_deleted(qtbot, launch, folders):
    me = Editor(qtbot, launch())
    me.edit("gin", big_gin=True)
    me.save_as("classic gin rummy")
    assert "Another preset has this name." in me.reads()
    me.keys("Escape")
    me.save_as(ODD)
    me.choose("spades_double")
    me.press("Save as a preset…")
    assert "Saving replaces your preset of this name." in me.reads()
    me.press("Replace it")
    both = {"spades_double": True, "big_gin": True}
    assert stored(folders) == [Preset("gin", ODD, both)]

    me = Editor(qtbot, launch())
    me.edit("okey")
    assert ODD not in me.presets
    editor = me.edit("gin")
    me.tab_to(editor.presets.list)
    me.keys("End", "Space")
    assert (me.ticked, editor.model.chosen) == (ODD, both)
    me.press("Rename…")
    me.type("ours")
    me.keys("Return")
    assert (me.ticked, stored(folders)) == ("ours", [Preset("gin", "ours", both)])
    me.press("Delete…")
    me.press("Delete")
    assert (me.ticked, editor.model.chosen, stored(folders)) == ("Not saved yet", both, [])


def test_a_disk_that_refuses_is_told_of_and_the_rules_stay(me, folders):
    editor = me.edit("gin", big_gin=True)
    me.window.context.save_queue.wait()
    PresetStore(folders.data).path.write_text("in the way")
    me.save_as("Ours")
    me.wait(lambda: "cannot be saved" in me.reads())
    me.press("OK")
    assert (me.ticked, editor.model.chosen) == ("Ours", {"big_gin": True})
    PresetStore(folders.data).path.unlink()
    me.window.context.save_queue.wait()
    assert [path.name for path in PresetStore(folders.data).path.iterdir()] == [
        "cardak-gin-Ours.cardak"
    ]


def test_a_preset_travels_as_a_file_and_replaces_none(me, picked, folders):
    editor = me.edit("okey", swaps="off", deals=7)
    me.press("Export…")
    me.type("ours")
    me.keys("Return")
    me.press("OK")
    assert read_preset(picked) == Preset("okey", "ours", {"deals": 7, "swaps": "off"})
    me.press("Import…")
    assert len(stored(folders)) == 1
    picked.write_text(picked.read_text().replace('"deals": 7', '"deals": 9, "partners": false'))
    for _ in range(2):
        me.press("Import…")
        assert (me.ticked, editor.model.chosen) == ("ours 2", {"deals": 9, "swaps": "off"})
    assert [one.rules["deals"] for one in stored(folders)] == [7, 9]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"rules": {"deals": 11}}, "deals 11 is no house rule: it is chosen when"),
        ({"game": "gin", "rules": {"target": 150}}, "target 150 is no house rule"),
        ({"game": "gin", "rules": {"pool": 100}}, "pool is no house rule"),
        ({"format": "cardak.record"}, "This file holds one game."),
    ],
)
def test_a_file_that_is_refused_changes_nothing(me, picked, folders, change, cause):
    sound = {"format": "cardak.rules", "version": 1, "game": "okey", "name": "A", "rules": {}}
    picked.write_text(json.dumps(sound | change))
    editor = me.edit("okey", partners=True)
    me.press("Import…")
    assert cause in me.reads().replace("\u200b", "")
    assert (editor.model.chosen, stored(folders)) == ({"partners": True}, [])


def test_a_broken_stored_file_is_told_of(me, folders):
    PresetStore(folders.data).saving(Preset("okey", "Ours", {"partner": True})).apply()
    me.edit("okey")
    me.press("1 file is left out…")
    assert "did you mean partners?" in me.reads().replace("\u200b", "")


def test_an_opened_file_is_imported_and_leads_to_a_game(me, picked, folders):
    write_preset(picked, Preset("gin", ODD, {"big_gin": True}))
    show_file(me.window, str(picked))
    assert f"Preset imported: {ODD}" in me.reads().replace("\u200b", "")
    assert {one.textFormat() for one in me.top.findChildren(QLabel)} == {Qt.TextFormat.PlainText}
    me.press("Set up a game")
    me.press("Start")
    assert me.screen.controller.rules.big_gin
    assert stored(folders) == [read_preset(picked)]


def test_a_dropped_file_is_imported(me, picked, folders):
    write_preset(picked, Preset("gin", "Ours", {"big_gin": True}))
    data, at, copy = QMimeData(), QPointF(500, 300), Qt.DropAction.CopyAction
    data.setUrls([QUrl.fromLocalFile(picked)])
    window = me.window.windowHandle()
    QApplication.sendEvent(window, QDragEnterEvent(at, copy, data, LEFT, PLAIN))
    QApplication.sendEvent(window, QDropEvent(at, copy, data, LEFT, PLAIN))
    me.wait_for_sheet()
    assert stored(folders) == [read_preset(picked)]


@pytest.mark.parametrize(
    ("game", "name", "rules"),
    [
        (
            "okey",
            "Coffee-house 101",
            {"add_on_opening_turn": True, "pairs_for_all": True, "full_group_swap": True},
        ),
        ("gin", "Plain Gin Rummy, classic sheet", {"plain_limit": True, "classic_scoring": True}),
        ("pineapple", "Progressive Pineapple", {"fantasy": "progressive"}),
    ],
)
def test_the_usual_schools_are_built_in_and_say_what_they_hold(me, game, name, rules):
    editor = me.edit(game)
    me.pick(name)
    assert editor.presets.list.currentIndex().data(Qt.ItemDataRole.ToolTipRole) == summary(
        game, rules
    )
    me.press("Done")
    me.press("Start")
    assert changes(game, me.window.context.saved(game).match.rules) == rules

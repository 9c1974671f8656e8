"""The set-up sheet: the house rules that stand on it, and the choice of who plays."""

import json
from pathlib import Path

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication

from cardak.engine.games import find_game
from cardak.present.house_rules import changes
from cardak.present.language import tr
from cardak.session.opponents import opponents
from cardak.ui.games.common.setup import valid_choices
from cardak.ui.games.registry import GAME_UI
from cardak.ui.widgets.buttons import Choice
from tests.ui.forms.rules.editing import Editor, everything
from tests.ui.screens.friends.tour import set_up
from tests.ui.test_languages import clipped, squeezed  # noqa: F401

RELEASED = Path(__file__).parents[2] / "samples/v1-folders/ayse/profiles/default/profile.json"


class Chooser(Editor):
    def row(self, title):
        QApplication.processEvents()
        rows = self.top.findChildren(Choice)
        return next(one for one in rows if one.accessibleName() == title and one.isVisible())

    def answer(self, title, value):
        self.click_on(self.row(title).button(value))
        QApplication.processEvents()


@pytest.fixture
def me(qtbot, window, patient):
    return Chooser(qtbot, window)


def bots(game, remembered, seed=1):
    setup = GAME_UI[game].setup()
    match = setup.game_for(valid_choices(setup, remembered), "A", seed).match
    return [player.bot for player in match.players[1:]]


def levels(game, remembered):
    return [bot.partition(":")[0] for bot in bots(game, remembered)]


def test_rules_on_the_sheet_keep_in_step_with_the_editor_and_its_presets(me):
    me.window.navigator.set_up("okey")
    me.answer("Partners", True)
    me.press("Change the rules…")
    assert me.ticked == "Partners"
    me.pick("Rising threshold")
    me.press("Done")
    assert (me.row("Partners").value, me.row("Rising threshold").value) == (False, True)
    me.answer("Rising threshold", False)
    assert "Default rules" in me.reads()
    me.answer("Partners", True)
    me.press("3 deals")
    me.press("Start")
    assert me.screen.controller.rules == find_game("okey").rules({"deals": 3, "partners": True})


def test_friends_get_the_same_rules_on_their_sheet_but_no_opponents(me):
    set_up(me, "okey", "Set the table")
    assert "Choose who plays…" not in me.reads()
    me.answer("Partners", True)
    me.answer("Rising threshold", True)
    me.top.confirm()
    plan = me.window.navigator.multiplayer.state.plan
    assert changes("okey", plan.options) == {"partners": True, "rising_threshold": True}


def test_the_chosen_partner_sits_opposite_and_is_remembered(me):
    me.window.context.remember_choices("okey", {"partners": True})
    me.window.navigator.set_up("okey")
    me.press("Choose who plays…")
    me.answer("Partner", "bedia")
    me.answer("Partner: Level", "hard")
    me.answer("Opponent 2", "cavit")
    assert "Fond of pairs" in me.reads()
    assert not me.row("Opponent 1").button("bedia").isEnabled()
    me.press("Done")
    assert me.row("Partner and opponents").value == "mixed"
    assert "Anyone (Medium) · Bedia (Hard) · Cavit (Medium)" in me.reads()
    me.press("Start")
    match = me.window.context.saved("okey").match
    assert [player.bot for player in match.players[2:]] == ["hard:bedia", "medium:cavit"]
    assert (0, 2) in match.teams
    me.window.navigator.show_home()
    me.window.navigator.set_up("okey")
    me.answer("Partner and opponents", "easy")
    assert "Anyone (Easy) · Bedia (Easy) · Cavit (Easy)" in me.reads()
    assert "Mixed" not in me.reads()


def test_the_keyboard_skips_a_seated_neighbour_and_a_reader_hears_the_leaning(me):
    me.window.context.remember_choices("okey", {"neighbour_3": "zarife"})
    me.window.navigator.set_up("okey")
    me.tab_to(me.button("Choose who plays…"))
    me.keys("Return", "Right")
    heard = QAccessible.queryAccessibleInterface(QApplication.focusWidget())
    assert heard.text(QAccessible.Text.Name) == "Cavit"
    assert heard.text(QAccessible.Text.Description).startswith("Quick to open")
    me.keys("Tab", "Left")
    me.tab_to(me.button("Done"))
    me.keys("Return")
    assert "Cavit (Easy) · Anyone (Medium) · Zarife (Medium)" in me.reads()
    assert me.button("Choose who plays…").hasFocus()


def test_no_leaning_is_promised_in_a_game_without_them(me):
    me.window.navigator.set_up("gin")
    me.press("Choose who plays…")
    me.answer("Opponent", "bedia")
    assert "The village matchmaker" in me.reads()
    me.press("Cancel")
    assert "Bedia" not in me.reads()


@pytest.mark.parametrize("game", GAME_UI)
def test_every_game_seats_the_chosen_and_draws_the_rest_by_the_seed(game):
    most = {"seats": max(find_game(game).seat_counts)}
    for seed in range(20):
        drawn = opponents(["medium"] * (most["seats"] - 1), seed)
        assert bots(game, most, seed) == [player.bot for player in drawn]
        seated = bots(game, most | {"neighbour_2": "turgut", "level_2": "easy"}, seed)
        assert seated[1] == "easy:turgut"
        seated = bots(game, most | {"neighbour_2": "cavit"}, seed)
        assert len(set(seated)) == len(seated)


def test_a_look_at_the_tournaments_questions_loses_no_answer(me):
    me.window.navigator.set_up("pineapple")
    me.answer("Opponent", "easy")
    me.answer("Sitting", 1)
    me.answer("Play at", "tournament")
    me.answer("Entrants", 4)
    me.answer("Play at", "sitting")
    assert (me.row("Opponent").value, me.row("Sitting").value) == ("easy", 1)
    me.answer("Play at", "tournament")
    assert me.row("Entrants").value == 4


def test_a_seed_seats_the_neighbours_that_it_did_in_the_first_release():
    assert bots("okey", {}, 7) == ["medium:fehmi", "medium:bedia", "medium:cavit"]


def test_the_first_releases_choices_give_the_same_levels():
    remembered = json.loads(RELEASED.read_text(encoding="utf-8"))["choices"]
    assert levels("okey", remembered["okey"]) == ["hard"] * 3
    assert levels("gin", remembered["gin"] | {"seats": 4}) == ["easy", "medium", "hard"]
    assert levels("pineapple", remembered["pineapple"] | {"seats": 3}) == ["easy", "hard"]


def test_unusable_seats_in_a_profile_go_back_to_the_default():
    bad = {"level_1": [], "level_2": "expert", "level_9": "easy", "neighbour_3": {}}
    twice = {"neighbour_1": "cavit", "neighbour_2": "cavit"}
    setup = GAME_UI["okey"].setup()
    assert valid_choices(setup, bad | twice) == {**setup.USUAL, "neighbour_1": "cavit"}


@pytest.mark.parametrize("code", ["tr", "ru", "pl"])
def test_the_fullest_sheets_hold_their_words(qtbot, launch, squeezed, code):  # noqa: F811
    me, faults = Chooser(qtbot, launch((1024, 640), language=code)), []
    who = {"neighbour_1": "zarife", "neighbour_2": "bedia", "neighbour_3": "turgut"}
    for game in GAME_UI:
        most = {"seats": max(find_game(game).seat_counts), "level_2": "master"}
        me.window.context.remember_choices(game, everything(game) | who | most)
        me.window.navigator.set_up(game)
        me.press(tr("Choose who plays…"))
        while me.window.stack.sheets:
            QApplication.processEvents()
            faults += clipped(me.top)
            me.top.dismiss()
    assert (faults, squeezed) == ([], set())

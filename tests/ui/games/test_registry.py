"""The table of games, and the screens with a game that lacks the optional parts."""

import pytest

from cardak.bots.games import GAME_BOTS
from cardak.engine.games import GAMES
from cardak.present.games import labels, titles
from cardak.ui.forms.setup import SetupSheet
from cardak.ui.games.registry import GAME_UI
from cardak.ui.screens.lessons import newcomer
from tests.storage.games import played, saved
from tests.ui.screens.friends.tour import set_up
from tests.ui.screens.scorebook.test_scorebook import Scribe

BARE = "gin"
TITLE = labels(BARE).title


@pytest.fixture(autouse=True)
def no_lesson_is_offered():
    """Here it is, if there is one."""


@pytest.fixture(autouse=True)
def bare(monkeypatch, patient):
    monkeypatch.setitem(GAME_UI, BARE, GAME_UI[BARE]._replace(lesson=None, score_form=None))
    monkeypatch.setitem(GAME_BOTS, BARE, GAME_BOTS[BARE]._replace(master=None))


def test_every_layer_lists_the_same_games_in_the_same_order():
    assert list(GAME_UI) == list(titles()) == list(GAME_BOTS) == list(GAMES)


def test_a_missing_lesson_is_neither_offered_nor_listed(person):
    assert newcomer.should_offer_lesson(person.window.context, "okey")
    person.window.navigator.set_up(BARE)
    assert isinstance(person.top, SetupSheet)
    person.keys("Escape")
    person.press("Learn")
    assert (TITLE in person.reads(), labels("okey").title in person.reads()) == (False, True)


def test_a_game_without_a_score_form_has_no_notebooks(qtbot, window):
    me = Scribe(qtbot, window)
    me.shelve(BARE)
    me.press("Keep score")
    assert "one game: 101 Okey, Classic Okey, Pineapple." in me.reads()
    me.press("New notebook")
    assert (TITLE in me.reads(), labels("okey").title in me.reads()) == (False, True)


def test_without_a_master_there_are_no_hints(person):
    person.window.navigator.quick_game(BARE)
    assert person.wait_for_turn()
    assert not person.button("No hints").isEnabled()
    person.keys("H")
    assert person.screen.note.text == "This table plays without hints."


def test_without_a_master_a_deal_is_replayed_but_not_analysed(person):
    game, navigator = saved(1, played(2, ("easy",), game=BARE)), person.window.navigator
    navigator.show_review(game, own=True)
    person.keys("A", "End")
    assert not person.screen.analyser.busy
    assert not person.screen.side.analyse.isVisible()
    assert person.screen.prompt.text.endswith("The deal is over.")


def test_without_a_master_nobody_is_offered_his_level(person):
    person.window.context.remember_choices(BARE, {"level": "master", "level_1": "master"})
    person.window.navigator.set_up(BARE)
    assert person.button("Medium").isChecked()
    offered = person.reads().splitlines()
    person.press("Choose who plays…")
    offered += person.reads().splitlines()
    person.keys("Escape", "Escape")
    set_up(person, BARE, "Set the table")
    person.top.confirm()
    offered += person.reads().splitlines()
    assert (offered.count("Hard"), offered.count("Master")) == (3, 0)

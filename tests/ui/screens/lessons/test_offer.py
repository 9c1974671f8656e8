"""The offer on first play, skipping, and repeating."""

import pytest

from cardak.session.campaign import Best, campaign
from cardak.storage.history import History
from cardak.storage.progress import Progress
from cardak.ui.forms.setup import SetupSheet
from cardak.ui.screens.book.sheet import RuleBookSheet
from cardak.ui.screens.home.screen import Home
from cardak.ui.screens.lessons.newcomer import should_offer_lesson
from tests.storage.games import archive, saved
from tests.ui.games.adapters import WITH_LESSON, adapter
from tests.ui.person import Person
from tests.ui.test_languages import position


@pytest.fixture
def me(qtbot, window):
    return adapter("gin").Learner(qtbot, window)


def test_it_is_offered_once_for_each_game_and_profile(qtbot, launch, me):
    me.click_on(me.screen.game_buttons["gin"])
    assert "New to Oklahoma Gin?" in me.reads()
    me.press("I know the game")
    assert isinstance(me.top, SetupSheet)
    me = Person(qtbot, launch())
    me.keys("Ctrl+3")
    assert isinstance(me.top, SetupSheet)
    me.keys("Escape", "Ctrl+4")
    assert "New to Pineapple?" in me.reads()
    me.window.context.save_queue.wait()
    me = Person(qtbot, launch(profile="0123456789ab"))
    me.window.context.load_profile()
    me.keys("Ctrl+3")
    assert "New to Oklahoma Gin?" in me.reads()


def test_it_is_not_offered_to_someone_who_has_played(window):
    context = window.context
    assert all(should_offer_lesson(context, game) for game in WITH_LESSON)
    context.change_profile(evenings={campaign().evenings[0].key: Best(2, 300)})
    context.remember_choices("pineapple hosted", {})
    context.remember_choices("classic_okey", {})
    archive(context.folder, saved(0, position("gin", "end")))
    History(context.folder).catch_up(Progress())
    assert not any(should_offer_lesson(context, game) for game in WITH_LESSON)


def test_the_command_line_opens_its_game_at_once(me):
    me.window.navigator.quick_game("gin")
    assert me.top is me.screen
    assert not me.screen.is_practice


def test_skipping_leads_to_the_evening_that_was_asked_for(me):
    me.press("Play evening 1")
    me.press("Deal the tiles")
    me.press("Teach me")
    me.press("Next")
    assert "indicator" in me.told
    me.press("Skip")
    assert me.screen.controller.link.evening == campaign().evenings[0].key
    assert me.window.context.profile.lessons == {"okey": False}


def test_a_finished_lesson_leads_to_its_game_is_marked_and_can_be_repeated(me):
    me.keys("Ctrl+3", "Return")
    me.skim_to("After gin").keys("Return", "Escape")
    me.press("Next")
    me.press("Play a game")
    assert isinstance(me.top, SetupSheet)
    me.keys("Escape")
    me.press("Learn")
    assert me.reads().count("Finished") == 1
    me.press("Once more")
    assert (me.lesson.controller.game_name, me.lesson.number) == ("gin", 0)
    me.skim_to("lay off").press("Skip")
    assert isinstance(me.top, Home)
    assert me.window.context.profile.lessons == {"gin": True}


def test_a_lesson_from_the_menu_leaves_the_game_in_progress_as_it_was(me):
    controller, context = me.sit().controller, me.window.context
    me.keys("D")
    game = context.saved("gin")
    actions = [a for menu in me.window.menuBar().actions() for a in menu.menu().actions()]
    next(action for action in actions if action.text() == "Learn…").trigger()
    me.keys("Return")
    me.skim_to("A new hand").keys("Ctrl+R")
    assert (me.screen.controller, context.saved("gin")) == (controller, game)


def test_the_list_leads_to_the_rules(me):
    me.press("Learn")
    me.press("Rule book")
    assert isinstance(me.top, RuleBookSheet)
    assert me.top.chapter != "advice"

import pytest
from PySide6.QtWidgets import QApplication, QMenu

from cardak.storage.records import SavedGame
from cardak.ui.games.registry import GAME_UI
from cardak.ui.shell.shortcuts import ShortcutsSheet
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.sheet import Sheet
from tests.ui.access.screens import friends
from tests.ui.games.adapters import adapter
from tests.ui.test_languages import position

pytestmark = pytest.mark.usefixtures("unpainted")


@pytest.mark.parametrize("game", GAME_UI)
def test_a_whole_game_from_home_to_the_final_places_by_keys_alone(qtbot, window, game):
    me, setup = adapter(game).Hands(qtbot, window), GAME_UI[game].setup()
    easy = {key: "easy" for key in setup.USUAL if "level" in key}
    window.context.remember_choices(game, {**setup.SHORTEST, **easy})
    window.context.next_seed = 7
    me.tab_to(me.screen.game_buttons[game])
    me.keys("Return", "Return")
    while "Another game" not in me.reads():
        if window.stack.sheets:
            me.keys("Return")
        elif me.wait_for_turn():
            before = me.screen.view
            me.by_keys(me.advice())
            assert window.stack.sheets or me.screen.view != before, me.screen.note.text
        else:
            me.wait_for_sheet()
    assert me.screen.controller.over
    me.tab_to(me.button("Home"))
    me.keys("Space")
    assert "Summer evenings" in me.reads()


def test_the_focus_shows_after_a_key_and_not_after_a_click(person):
    person.press("Settings")
    done = person.button("Done")
    assert done.hasFocus()
    assert not done.ringed
    person.keys("Escape", "Ctrl+1")
    assert person.button("Start").ringed


def test_a_sheet_gives_the_focus_back_to_what_opened_it(person):
    person.tab_to(opener := person.button("More…"))
    person.keys("Return", "Tab", "Escape")
    assert opener.ringed


def test_the_keys_still_go_somewhere_when_the_only_button_goes_away(person):
    sheet = Sheet("Waiting")
    sheet.add(button := Button("Cancel"))
    person.window.stack.open(sheet)
    button.hide()
    QApplication.processEvents()
    person.keys("Escape")
    assert not person.window.stack.sheets


def test_pineapples_cursor_waits_on_the_first_dealt_card(person):
    person.window.navigator.quick_game("pineapple")
    person.keys("Return")
    person.wait_for_turn()
    dealt = person.screen.own.draft.hand
    person.keys(*"33333")
    assert person.screen.own.draft.added.bottom == dealt


def test_the_sheet_of_shortcuts_lists_every_key_of_the_menus(person, window):
    window.navigator.sit_down(SavedGame(position("okey", "turn")))
    person.keys("Ctrl+/")
    listed = {text: keys for part in person.top.parts.values() for keys, text in part}
    menus = window.menuBar().findChildren(QMenu)
    keyed = [action for menu in menus for action in menu.actions() if action.shortcuts()]
    assert {action.text() for action in keyed} < set(listed)
    assert (listed["Ask the Master"], listed["Carry the piece along"]) == ("H", "Shift+Arrows")
    person.keys("Shift+F1")
    assert not isinstance(person.top, ShortcutsSheet)


def test_the_review_opens_beside_the_showdown_and_over_the_final_places(person, window):
    window.navigator.sit_down(SavedGame(position("gin", "end")))
    for leads_on in ("Final places", "Another game"):
        person.wait_for_sheet()
        person.keys("Ctrl+R")
        assert person.screen.is_review
        person.keys("Escape")
        person.wait_for_sheet()
        assert leads_on in person.reads()
        person.keys("Return")


def test_the_chat_opens_over_the_showdown_of_a_hosted_game(person, window):
    window.context.next_seed = 7
    list(friends(person))
    while person.wait_for_turn():
        person.screen.player.play(person.advice())
    person.wait_for_sheet()
    showdown = person.top
    person.keys("Ctrl+T", "H", "I", "Return", "Escape")
    assert [text.lower() for who, text in window.navigator.multiplayer.chat if who] == ["hi"]
    assert person.top is showdown

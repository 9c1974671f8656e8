"""macOS moves an action with no role into its application menu if the text looks like Quit."""

import pytest
from PySide6.QtGui import QAction

from cardak.present.language import tr
from cardak.storage.records import SavedGame
from cardak.ui.games.registry import GAME_UI
from cardak.ui.shell.language import LANGUAGES
from tests.ui.test_languages import position

Role = QAction.MenuRole


def special(menu):
    """The role of each action in this menu or below it that may leave its place, by its text."""
    found = {}
    for action in menu.actions():
        if not action.isSeparator() and action.menuRole() != Role.NoRole:
            found[action.text()] = action.menuRole()
        if action.menu():
            found |= special(action.menu())
    return found


@pytest.mark.parametrize("code", LANGUAGES)
def test_only_quit_settings_and_about_have_a_role(launch, code):
    window = launch(language=code)
    for game in GAME_UI:
        window.navigator.sit_down(SavedGame(position(game, "turn")))
        assert window.stack.current.commands()
        assert special(window.menuBar()) == {
            tr("Quit"): Role.QuitRole,
            tr("Settings…"): Role.PreferencesRole,
            tr("About Çardak"): Role.AboutRole,
        }

"""The menu bar: Game, Help, and a Table menu with the commands of the current screen."""

import sys
from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from cardak.present.games import titles
from cardak.present.language import tr
from cardak.ui.shell.navigator import Action, Navigator
from cardak.ui.widgets.commands import menu_action


class MenuBar(QMenuBar):
    def __init__(self, navigator: Navigator, close_window: Action) -> None:
        super().__init__()
        self._navigator, self._stack = navigator, navigator.stack
        self._close_window = close_window
        self.rebuild()
        self._stack.changed.connect(self._follow_screen)

    def rebuild(self) -> None:
        """Makes the menus in the current language."""
        for menu in self.findChildren(QMenu):
            menu.deleteLater()
        self.clear()
        #: What may not be chosen while a sheet is waiting for its answer.
        self._leading_away: list[QAction] = []
        self._fill_game_menu(self.addMenu(tr("&Game")))
        self._table_menu = self.addMenu(tr("&Table"))
        self._fill_help_menu(self.addMenu(tr("&Help")))
        for title in self.actions():
            title.setMenuRole(QAction.MenuRole.NoRole)
        self._follow_screen()

    def _fill_game_menu(self, menu: QMenu) -> None:
        navigator = self._navigator

        def elsewhere(text: str, go: Action, key: str = "") -> None:
            self._add(menu, text, partial(navigator.unless_with_friends, go), key)

        elsewhere(tr("Home"), navigator.show_home, "Ctrl+Shift+H")
        elsewhere(tr("Summer evenings"), navigator.show_campaign, "Ctrl+E")
        elsewhere(tr("Village league"), navigator.show_league, "Ctrl+G")
        elsewhere(tr("Deal of the day"), navigator.show_daily, "Ctrl+D")
        for number, (game, title) in enumerate(titles().items(), 1):
            text = tr("New game of {title}…", title=title)
            elsewhere(text, partial(navigator.set_up, game), f"Ctrl+{number}")
        elsewhere(tr("Play with friends"), navigator.show_friends)
        elsewhere(tr("Keep score"), navigator.show_notebooks)
        self._add(menu, tr("Analysis board"), navigator.show_analysis, "Ctrl+B")
        elsewhere(tr("Album"), navigator.show_album)
        elsewhere(tr("Past games"), navigator.show_past_games)
        elsewhere(tr("Statistics"), navigator.show_statistics)
        elsewhere(tr("Rating"), navigator.show_rating)
        menu.addSeparator()
        settings = self._add(menu, tr("Settings…"), navigator.show_settings, "Ctrl+,")
        settings.setMenuRole(QAction.MenuRole.PreferencesRole)
        full_key = "Ctrl+Meta+F" if sys.platform == "darwin" else "F11"
        self._add(menu, tr("Full screen"), self._toggle_full_screen, full_key, always=True)
        menu.addSeparator()
        leave = self._add(menu, tr("Quit"), self._close_window, "Ctrl+Q", always=True)
        leave.setMenuRole(QAction.MenuRole.QuitRole)

    def _fill_help_menu(self, menu: QMenu) -> None:
        self._add(menu, tr("How to play"), self._navigator.show_rule_book, "F1", always=True)
        self._add(menu, tr("Learn…"), self._navigator.show_lessons)
        keys = self._add(menu, tr("Keyboard shortcuts"), self._show_shortcuts, always=True)
        keys.setShortcuts([QKeySequence("Ctrl+/"), QKeySequence("Shift+F1")])
        self._add(menu, tr("The screen as text"), self._show_as_text, "F3", always=True)
        about = self._add(menu, tr("About Çardak"), self._show_about)
        about.setMenuRole(QAction.MenuRole.AboutRole)

    def _add(
        self, menu: QMenu, text: str, run: Action, key: str = "", *, always: bool = False
    ) -> QAction:
        action = menu_action(menu, text, [key] if key else [], run)
        menu.addAction(action)
        if not always:
            self._leading_away.append(action)
        return action

    def _follow_screen(self) -> None:
        commands = self._stack.current.commands() if self._stack.current else []
        if commands != self._table_menu.actions():
            self._table_menu.clear()
            self._table_menu.addActions(commands)
        self._table_menu.menuAction().setVisible(bool(commands))
        for action in self._leading_away:
            action.setEnabled(not any(sheet.asks for sheet in self._stack.sheets))

    def _toggle_full_screen(self) -> None:
        context = self._navigator.context
        context.change_settings(full_screen=not context.settings.full_screen)

    def _show_shortcuts(self) -> None:
        from cardak.ui.shell.shortcuts import toggle_shortcuts

        toggle_shortcuts(self._stack, self)

    def _show_as_text(self) -> None:
        from cardak.ui.shell.screen_as_text import toggle_as_text

        toggle_as_text(self._stack)

    def _show_about(self) -> None:
        from cardak.ui.shell.about import AboutSheet

        self._stack.open(AboutSheet())

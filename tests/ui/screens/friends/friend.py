"""Goes through the screens for friends as a person does."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QAbstractButton

from cardak.present.games import labels
from cardak.ui.games.registry import GAME_UI
from cardak.ui.screens.friends.curtain import Curtain
from cardak.ui.screens.friends.lobby import FriendsLobby
from cardak.ui.table.screen import TableScreen
from tests.ui.games.adapters import adapter
from tests.ui.person import Person


class Friend(Person):
    @property
    def multiplayer(self):
        return self.window.navigator.multiplayer

    @property
    def at_table(self):
        return isinstance(self.screen, TableScreen)

    @property
    def behind_curtain(self):
        return isinstance(self.screen, Curtain)

    def open_page(self, name):
        self.window.navigator.show_home()
        self.press("Play with friends")
        self.screen.name.setText(name)

    def set_up(self, game, way, **choices):
        key = f"{game} hosted" if way == "Host" else f"{game} at one computer"
        self.window.context.remember_choices(key, {**GAME_UI[game].setup().SHORTEST, **choices})
        self.open_page("Ayşe")
        self.press(labels(game).title)
        self.press(way)
        self.press("Host" if way == "Host" else "Continue")
        assert isinstance(self.screen, FriendsLobby)

    def set_table(self, game, others=("Boris",), **choices):
        self.set_up(game, "Set the table", **choices)
        for name in others:
            self.press("Person")
            self.top.name.setText(name)
            self.press("Add")
        self.fill()
        self.press("Start")

    def host(self, game, **choices):
        """Opens a table, and returns the invitation as it is copied."""
        self.set_up(game, "Host", **choices)
        self.press("Copy the invitation")
        return QGuiApplication.clipboard().text()

    def join(self, invitation, name="Boris"):
        self.open_page(name)
        self.press("Join")
        self.top.field.setText(invitation)
        self.press("Join")
        self.wait(self._has_an_answer)

    def _has_an_answer(self):
        """It runs no events, in which the sheet could close between two looks at it."""
        buttons = self.top.findChildren(QAbstractButton)
        again = any(button.text() == "Join" and button.isEnabled() for button in buttons)
        return again or not self.window.stack.sheets

    def fill(self):
        self.press("Easy")
        self.press("Fill with computers")

    def step(self, *, by_mouse=False):
        """Does the next thing that is this window's to do. False once the game's end is up."""
        sheets = self.window.stack.sheets
        if sheets:
            if "Another game" in self.reads():
                return False
            sheets[-1].confirm()
        elif self.behind_curtain:
            self.press("I am ready")
        elif self.at_table and (controller := self.screen.controller).me in controller.to_move:
            if by_mouse:
                adapter(controller.game_name).Hands(self.qtbot, self.window).by_mouse(self.advice())
            else:
                assert self.screen.player.play(self.advice("easy"))
        return True

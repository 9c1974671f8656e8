"""The games as the window knows them.

Each has a folder here with the modules `card`, `setup`, `table`, `replay` and `help`.
"""

from dataclasses import dataclass, field
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, cast

from cardak.engine.games import GAMES
from cardak.ui.art.faces import Face
from cardak.ui.shell.navigator import Navigator

if TYPE_CHECKING:
    from cardak.ui.games.common.book import Help
    from cardak.ui.games.common.replay import Board
    from cardak.ui.screens.setup.sheet import Setup
    from cardak.ui.table.controller import TableController
    from cardak.ui.table.screen import TableMode, TableScreen
    from cardak.ui.views.rules import RuleDetails


@dataclass(frozen=True, slots=True)
class GameCard:
    """`faces` are fanned out on the home screen, each `tall` times as high as it is wide."""

    name: str
    faces: tuple[Face, ...]
    tall: float
    #: How much of each fanned piece shows.
    spread: float = 0.5
    #: Makes the widget that edits the numbers behind a house rule, by the rule's key.
    rule_details: "RuleDetails" = field(default_factory=dict)

    @property
    def setup(self) -> "Setup":
        return cast("Setup", self._module("setup"))

    @property
    def help(self) -> "Help":
        return cast("Help", self._module("help"))

    @property
    def table(self) -> "type[TableScreen]":
        table = getattr(self._module("table"), f"{self.name.capitalize()}Table")
        return cast("type[TableScreen]", table)

    @property
    def board(self) -> "type[Board]":
        board = getattr(self._module("replay"), f"{self.name.capitalize()}Board")
        return cast("type[Board]", board)

    def _module(self, name: str) -> ModuleType:
        return import_module(f"{__package__}.{self.name}.{name}")


def game_cards() -> dict[str, GameCard]:
    return {name: import_module(f"{__package__}.{name}.card").card() for name in GAMES}


def show_table(navigator: Navigator, controller: "TableController", mode: "TableMode") -> None:
    table = game_cards()[controller.game_name].table
    navigator.stack.show_screen(lambda: table.for_controller(navigator, controller, mode))

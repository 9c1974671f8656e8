"""The games as the window knows them.

Each has a folder here with the modules `card`, `setup`, `table`, `words` and `help`.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, cast

from cardak.engine.games import GAMES
from cardak.ui.art.faces import Face
from cardak.ui.language import tr

if TYPE_CHECKING:
    from cardak.ui.models.notebook import Explain
    from cardak.ui.screens.help import Help
    from cardak.ui.screens.setup import Setup
    from cardak.ui.screens.table import TableScreen


@dataclass(frozen=True, slots=True)
class GameCard:
    """`faces` are fanned out on the home screen, each `tall` times as high as it is wide."""

    name: str
    title: str
    players: str
    faces: tuple[Face, ...]
    tall: float
    #: The names of the engine's `figures` in the statistics, where each is shown as a rate a deal.
    figures: Mapping[str, str]
    #: How much of each fanned piece shows.
    spread: float = 0.5
    #: A deal's title in the notebook, from its number and whether it is an extra one.
    deal_title: Callable[[int, bool], str] = lambda number, _: tr("Deal {number}", number=number)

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
    def explain(self) -> "Explain":
        return cast("Explain", self._module("words").explain)

    def _module(self, name: str) -> ModuleType:
        return import_module(f"{__package__}.{self.name}.{name}")


def game_cards() -> dict[str, GameCard]:
    return {name: import_module(f"{__package__}.{name}.card").card() for name in GAMES}

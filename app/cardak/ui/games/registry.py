"""The games as the window knows them.

Each has a folder here with the modules `card`, `setup`, `table`, `turns`, `replay`, `words` and
`help`.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any, Protocol, cast

from cardak.engine.games import GAMES
from cardak.present.language import tr
from cardak.ui.art.faces import Face
from cardak.ui.shell.navigator import Navigator

if TYPE_CHECKING:
    from cardak.bots.hint import Hint
    from cardak.engine.errors import IllegalMoveError
    from cardak.storage.settings import Settings
    from cardak.ui.games.common.book import Help
    from cardak.ui.games.common.replay import Board
    from cardak.ui.models.notebook import Explain
    from cardak.ui.screens.setup.sheet import Setup
    from cardak.ui.table.controller import TableController
    from cardak.ui.table.screen import TableMode, TableScreen
    from cardak.ui.views.banner import Phrase


class Turns(Protocol):
    """What a game's `turns` module holds. The views are the game's own."""

    def phrase(self, view: Any, moves: Sequence[str], settings: "Settings") -> "Phrase":
        """Moves that this view's seat could make now, in a few words."""

    def reason(self, view: Any, code: str, facts: Mapping[str, int | str]) -> str:
        """A kept reason of the Master's as his sentence."""

    def told(self, name: str, before: Any, after: Any) -> str:
        """The move between two views as a sentence, with nothing that is not public."""


class Words(Protocol):
    """What a game's `words` module holds."""

    def refusal_text(self, error: "IllegalMoveError") -> str: ...

    def hint_text(self, hint: "Hint") -> str: ...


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
    #: The notice that stays from a time-out until the player's next move.
    time_out_text: Callable[[], str] = lambda: tr(
        "Time ran out, so your last turn was played for you."
    )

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
    def turns(self) -> Turns:
        return cast(Turns, self._module("turns"))

    @property
    def board(self) -> "type[Board]":
        board = getattr(self._module("replay"), f"{self.name.capitalize()}Board")
        return cast("type[Board]", board)

    @property
    def words(self) -> Words:
        return cast(Words, import_module(f"cardak.present.{self.name}.words"))

    @property
    def explain(self) -> "Explain":
        return cast("Explain", import_module(f"cardak.present.{self.name}.words").explain)

    def _module(self, name: str) -> ModuleType:
        return import_module(f"{__package__}.{self.name}.{name}")


def game_cards() -> dict[str, GameCard]:
    return {name: import_module(f"{__package__}.{name}.card").card() for name in GAMES}


def show_table(navigator: Navigator, controller: "TableController", mode: "TableMode") -> None:
    table = game_cards()[controller.game_name].table
    navigator.stack.show_screen(lambda: table.for_controller(navigator, controller, mode))

"""What a game gives the window. Each game's `parts` module fills in one `GameUi`."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from cardak.ui.art.faces import Face

if TYPE_CHECKING:
    # Importing them would load the tables and the engine at launch.
    from cardak.ui.games.common.book import Help
    from cardak.ui.games.common.lesson import Script
    from cardak.ui.games.common.replay import Board
    from cardak.ui.games.common.score_form import ScoreFormParts
    from cardak.ui.games.common.setup import Setup
    from cardak.ui.table.screen import TableScreen


class GameUi(NamedTuple):
    """A game's emblem, and a function for each part that imports it on first use."""

    #: The three pieces of the emblem, each `tall` times as high as it is wide.
    faces: tuple[Face, Face, Face]
    tall: float
    setup: "Callable[[], Setup]"
    table: "Callable[[], type[TableScreen]]"
    replay: "Callable[[], type[Board]]"
    help: "Callable[[], Help]"
    lesson: "Callable[[], Script] | None" = None
    score_form: "Callable[[], ScoreFormParts] | None" = None
    #: How much of each piece of the emblem shows.
    spread: float = 0.5

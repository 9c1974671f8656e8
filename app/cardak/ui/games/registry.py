"""The table of games that the window offers. A game's parts are imported on first use."""

from typing import TYPE_CHECKING

from cardak.ui.games.classic_okey.parts import CLASSIC_OKEY
from cardak.ui.games.gin.parts import GIN
from cardak.ui.games.okey.parts import OKEY
from cardak.ui.games.pineapple.parts import PINEAPPLE
from cardak.ui.shell.navigator import Navigator

if TYPE_CHECKING:
    from cardak.ui.games.common.lesson import Script
    from cardak.ui.games.common.score_form import ScoreFormParts
    from cardak.ui.table.controller import TableController
    from cardak.ui.table.screen import TableMode

GAME_UI = {"okey": OKEY, "classic_okey": CLASSIC_OKEY, "gin": GIN, "pineapple": PINEAPPLE}


def lesson_script(game: str) -> "Script":
    """Returns the lesson of a game that has one."""
    load = GAME_UI[game].lesson
    assert load is not None
    return load()


def games_with_score_form() -> list[str]:
    return [game for game, parts in GAME_UI.items() if parts.score_form]


def score_form_of(game: str) -> "ScoreFormParts":
    """Returns the score form of one of the `games_with_score_form`."""
    load = GAME_UI[game].score_form
    assert load is not None
    return load()


def show_table(navigator: Navigator, controller: "TableController", mode: "TableMode") -> None:
    table = GAME_UI[controller.game_name].table()
    navigator.stack.show_screen(lambda: table(navigator, controller, mode))

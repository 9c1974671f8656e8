"""The table of games. A game is a folder of its name here, and is imported on first use."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from cardak.engine.errors import CardakError, UnreadableError, quoted

# The launch needs only the games' names.
if TYPE_CHECKING:
    from cardak.engine.core import Game
    from cardak.engine.endings import Scorer
    from cardak.engine.questions import Question
    from cardak.engine.setups import Editor


class GameParts(NamedTuple):
    game: "Game"
    #: What `cardak solve` answers, by `ask`.
    questions: "Mapping[str, type[Question]]"
    #: Scores the deals of a real table. None for a game without a score form.
    scorer: "Scorer | None" = None
    #: What `cardak review` says about its figures.
    review_legend: str = "Points are the lead over the average opponent, so more is better."


def _okey() -> GameParts:
    from cardak.engine.okey import game, questions, scorer

    return GameParts(game.Okey(), questions.QUESTIONS, scorer)


def _classic_okey() -> GameParts:
    from cardak.engine.classic_okey import game, questions, scorer

    return GameParts(game.ClassicOkey(), questions.QUESTIONS, scorer)


def _gin() -> GameParts:
    from cardak.engine.gin import game, questions, scorer

    return GameParts(game.Gin(), questions.QUESTIONS, scorer)


def _pineapple() -> GameParts:
    from cardak.engine.pineapple import game, questions, scorer

    return GameParts(game.Pineapple(), questions.QUESTIONS, scorer, game.REVIEW_LEGEND)


def _okey_editor() -> "Editor":
    from cardak.engine.okey import editor

    return editor


def _classic_okey_editor() -> "Editor":
    from cardak.engine.classic_okey import editor

    return editor


def _gin_editor() -> "Editor":
    from cardak.engine.gin import editor

    return editor


def _pineapple_editor() -> "Editor":
    from cardak.engine.pineapple import editor

    return editor


_LOADERS: dict[str, Callable[[], GameParts]] = {
    "okey": cache(_okey),
    "classic_okey": cache(_classic_okey),
    "gin": cache(_gin),
    "pineapple": cache(_pineapple),
}
GAMES = tuple(_LOADERS)
#: The games that the analysis board offers.
EDITORS = {
    "okey": _okey_editor,
    "classic_okey": _classic_okey_editor,
    "gin": _gin_editor,
    "pineapple": _pineapple_editor,
}
#: The game of every tournament. A saved tournament does not name its game.
TOURNAMENT_GAME = "pineapple"


def parts_of(name: str) -> GameParts:
    """Loads a game by its name, in any case. Raises `UnreadableError` for an unknown one."""
    load = _LOADERS.get(name.strip().lower())
    if load is None:
        raise UnreadableError(f"unknown game {quoted(name)}: the games are {', '.join(GAMES)}")
    return load()


def find_game(name: str) -> "Game":
    return parts_of(name).game


def find_scorer(name: str) -> "Scorer":
    """The game's scorer. Raises `CardakError` if it has none."""
    parts = parts_of(name)
    if parts.scorer is None:
        raise CardakError(f"there is no notebook for {parts.game.name}")
    return parts.scorer


def find_editor(name: str) -> "Editor":
    """The game's editor. Raises `CardakError` if it has none."""
    if name not in EDITORS:
        raise CardakError(f"there is no analysis board for {name}")
    return EDITORS[name]()

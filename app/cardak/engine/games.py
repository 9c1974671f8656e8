"""The registry of games.

A game is a folder of its name in `engine`, `bots` and `ui.screens`, and a module of its name in
`cli.questions`. Each is imported on first use.
"""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, cast

from cardak.engine.errors import UnreadableError, quoted

if TYPE_CHECKING:
    from cardak.engine.core import Game

GAMES = ("okey", "gin", "pineapple")


def find_game(name: str) -> "Game":
    wanted = name.strip().lower()
    if wanted not in GAMES:
        raise UnreadableError(f"unknown game {quoted(name)}: the games are {', '.join(GAMES)}")
    return _load(wanted)


@cache
def _load(name: str) -> "Game":
    return cast("Game", getattr(import_module(f"cardak.engine.{name}.game"), name.capitalize())())

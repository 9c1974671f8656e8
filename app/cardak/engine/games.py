"""The registry of games.

A game is a folder of its name in `engine`, `bots` and `ui.screens`, and a module of its name in
`cli.questions`. Each is imported on first use.
"""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, cast

from cardak.engine.errors import UnreadableError, quoted

if TYPE_CHECKING:
    from cardak.engine.core import Game

GAMES = tuple(
    name
    for name in ("okey", "gin", "pineapple")
    if find_spec(f"cardak.engine.{name}") and find_spec(f"cardak.engine.{name}.game")
)


def find_game(name: str) -> "Game":
    wanted = name.strip().lower()
    if wanted not in GAMES:
        raise UnreadableError(f"no game {quoted(name)} in this version: it has {', '.join(GAMES)}")
    return _load(wanted)


@cache
def _load(name: str) -> "Game":
    return cast("Game", getattr(import_module(f"cardak.engine.{name}.game"), name.capitalize())())

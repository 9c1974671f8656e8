"""The one door to the computer players, for the table, the arena and `solve` alike.

Each game has a module `cardak.bots.<game>.player` with `choose` and `advise`. It is imported on
first use, so that a process pays only for the games that it plays.
"""

import random
from importlib import import_module
from typing import Protocol, cast

from cardak.bots.hint import Hint
from cardak.bots.levels import Bot, read_bot
from cardak.engine.core import Standings, View


class _GamePlayer(Protocol):
    def choose(self, view: View, bot: Bot, standings: Standings, rng: random.Random) -> str: ...

    def advise(self, view: View, standings: Standings, rng: random.Random) -> Hint: ...


def choose(game: str, bot: str, view: View, standings: Standings, seed: int) -> str:
    """One move. The same arguments give the same move on any machine."""
    return _player(game).choose(view, read_bot(bot), standings, random.Random(seed))


def advise(game: str, view: View, standings: Standings, seed: int) -> Hint:
    """The Master's move for this seat, with its reason."""
    return _player(game).advise(view, standings, random.Random(seed))


def _player(game: str) -> _GamePlayer:
    return cast(_GamePlayer, import_module(f"cardak.bots.{game}.player"))

"""The one door to the computer players, for the table, the arena and `solve` alike.

Each game has a module `cardak.bots.<game>.player` with `choose`, for the levels below the Master,
who is in `cardak.bots.master`. Each is imported on first use, so that a process pays only for the
games and the levels that it plays.
"""

import random
from importlib import import_module
from typing import Protocol, cast

from cardak.bots.hint import Hint
from cardak.bots.levels import Bot, Level, read_bot
from cardak.engine.core import Standings, View


class _GamePlayer(Protocol):
    def choose(self, view: View, bot: Bot, standings: Standings, rng: random.Random) -> str: ...


def choose(game: str, bot: str, view: View, standings: Standings, seed: int) -> str:
    """One move. The same arguments give the same move on any machine."""
    who = read_bot(bot)
    if who.level is Level.MASTER:
        from cardak.bots import master

        return master.choose(game, view, standings, seed, who.leaning)
    player = cast(_GamePlayer, import_module(f"cardak.bots.{game}.player"))
    return player.choose(view, who, standings, random.Random(seed))


def advise(game: str, view: View, standings: Standings, seed: int) -> Hint:
    """The Master's turn for this seat, with its reason and the next best choices."""
    from cardak.bots import master

    return master.advise(game, view, standings, seed)

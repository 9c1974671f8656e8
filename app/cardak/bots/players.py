"""The entry points to the bots, for the table, the arena and `solve` alike."""

import random

from cardak.bots.games import GAME_BOTS
from cardak.bots.hint import Hint
from cardak.bots.levels import Level, read_bot
from cardak.bots.outlook import RankedOption
from cardak.engine.core import Standings, View


def choose(game: str, bot: str, view: View, standings: Standings, seed: int) -> str:
    """Chooses one move. The same arguments give the same move on any machine."""
    who = read_bot(bot)
    if who.level is Level.MASTER:
        from cardak.bots import master

        return master.choose(game, view, standings, seed, who.leaning)
    return GAME_BOTS[game].levels()(view, who, standings, random.Random(seed))


def advise(game: str, view: View, standings: Standings, seed: int) -> Hint:
    """Gives the Master's hint: a whole turn, its reason and the next best alternatives."""
    from cardak.bots import master

    return master.advise(game, view, standings, seed)


def rank(game: str, view: View, count: int, seed: int, effort: int = 1) -> list[RankedOption]:
    """Gives the Master's best `count` options, each with its value and what follows it."""
    from cardak.bots import master

    return master.rank(game, view, count, seed, effort)

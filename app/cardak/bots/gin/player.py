"""The move of a level below the Master in Oklahoma Gin. Hard alone needs kernels."""

import random

from cardak.bots.gin import easy, medium
from cardak.bots.levels import Bot, Level
from cardak.engine.core import Standings
from cardak.engine.gin.moves import Move, Step
from cardak.engine.gin.table import Phase
from cardak.engine.gin.view import GinView


def choose(view: GinView, bot: Bot, standings: Standings, rng: random.Random) -> str:
    return str(_move(view, bot.level, standings, rng))


def _move(view: GinView, level: Level, standings: Standings, rng: random.Random) -> Move:
    if view.table.phase is Phase.MUST_DRAW:
        return Step.DRAW
    picking = view.table.may_take
    if level is Level.EASY:
        # A seat has one seed for a whole deal, and would otherwise err always or never.
        rng = random.Random(rng.getrandbits(64) + len(view.table.history))
        return easy.pick_up(view, rng) if picking else easy.put_down(view, rng)
    if level is Level.MEDIUM:
        return medium.pick_up(view) if picking else medium.put_down(view)
    from cardak.bots.gin import hard

    return hard.pick_up(view) if picking else hard.put_down(view, standings)

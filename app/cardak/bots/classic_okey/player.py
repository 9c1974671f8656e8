"""The move of a level below the Master in Classic Okey."""

import random

from cardak.bots.levels import Bot
from cardak.engine.classic_okey.moves import Discard, Step
from cardak.engine.classic_okey.solver import meld_distance
from cardak.engine.classic_okey.view import ClassicView
from cardak.engine.core import Standings
from cardak.engine.tiles import without


def choose(view: ClassicView, bot: Bot, standings: Standings, rng: random.Random) -> str:
    if view.may_show:
        return Step.SHOW.value
    if not view.table.has_tile:
        if not view.table.stock:
            return str(Step.PASS if view.why_illegal(Step.TAKE) else Step.TAKE)
        nearer = meld_distance(view.with_offered()) < meld_distance(view.hand)
        return str(Step.TAKE if nearer else Step.DRAW)
    if finish := view.best_finish():
        return str(finish)
    tiles = view.discards()
    rng.shuffle(tiles)
    return str(Discard(min(tiles, key=lambda tile: meld_distance(without(view.hand, [tile])))))

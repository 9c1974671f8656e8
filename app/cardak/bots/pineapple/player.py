"""The move of a level below the Master in Pineapple. Easy alone needs no kernels."""

import random

from cardak.bots.levels import Bot, Level
from cardak.bots.pineapple.easy import easy_move
from cardak.engine.core import Standings
from cardak.engine.pineapple.moves import PlaceCards
from cardak.engine.pineapple.solver import most_royalties
from cardak.engine.pineapple.view import PineappleView


def choose(view: PineappleView, bot: Bot, standings: Standings, rng: random.Random) -> str:
    if bot.level is Level.HARD:
        from cardak.bots.pineapple.position import PineapplePosition

        return PineapplePosition(view, rng.getrandbits(62)).first_choice().moves[0]
    if bot.level is Level.MEDIUM:
        from cardak.bots.pineapple.medium import medium_move

        return str(medium_move(view))
    if view.in_fantasy:
        return str(PlaceCards(most_royalties(view.dealt, view.rules.royalty_table)))
    return str(easy_move(view, rng))

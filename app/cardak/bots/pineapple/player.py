"""The move of a level below the Master in Pineapple."""

import random

from cardak.bots.levels import Bot, Level
from cardak.bots.pineapple.arranging import Arranger
from cardak.bots.pineapple.beginner import beginners_move
from cardak.bots.pineapple.mind import Mind
from cardak.bots.pineapple.outcomes import FANTASY_WORTH
from cardak.bots.pineapple.search import weighed
from cardak.bots.pineapple.style import STYLES
from cardak.engine.core import Standings
from cardak.engine.pineapple.moves import Place
from cardak.engine.pineapple.solver import most_royalties
from cardak.engine.pineapple.view import PineappleView


def choose(view: PineappleView, bot: Bot, standings: Standings, rng: random.Random) -> str:
    if bot.level is Level.EASY:
        if view.in_fantasy:
            return str(Place(most_royalties(view.dealt, view.rules.royalty_table)))
        return str(beginners_move(view, rng))
    mind = Mind(view, STYLES[bot.level], rng)
    if view.in_fantasy:
        return str(Place(Arranger(view, mind.rivals, FANTASY_WORTH[view.rules.fantasy]).best()))
    return str(weighed(mind).move)

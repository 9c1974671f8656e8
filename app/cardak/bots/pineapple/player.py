"""The move of a level below the Master in Pineapple."""

import random

from cardak.bots.levels import Bot, Level
from cardak.bots.pineapple.agent import STYLES, PineappleAgent
from cardak.bots.pineapple.easy import easy_move
from cardak.bots.pineapple.fantasy import FantasySolver
from cardak.bots.pineapple.outcomes import FANTASY_WORTH
from cardak.bots.pineapple.search import best_move
from cardak.engine.core import Standings
from cardak.engine.pineapple.moves import PlaceCards
from cardak.engine.pineapple.solver import most_royalties
from cardak.engine.pineapple.view import PineappleView


def choose(view: PineappleView, bot: Bot, standings: Standings, rng: random.Random) -> str:
    if bot.level is Level.EASY:
        if view.in_fantasy:
            return str(PlaceCards(most_royalties(view.dealt, view.rules.royalty_table)))
        return str(easy_move(view, rng))
    agent = PineappleAgent(view, STYLES[bot.level], rng)
    if view.in_fantasy:
        return str(
            PlaceCards(
                FantasySolver(view, agent.opponents, FANTASY_WORTH[view.rules.fantasy]).best()
            )
        )
    return str(best_move(agent).move)

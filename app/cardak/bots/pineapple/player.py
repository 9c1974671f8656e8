"""The computer's move in Pineapple, and the Master's advice."""

import random

from cardak.bots.hint import Hint
from cardak.bots.levels import Bot, Level
from cardak.bots.pineapple.advice import explained, explained_fantasy
from cardak.bots.pineapple.arranging import arranged
from cardak.bots.pineapple.beginner import beginners_move
from cardak.bots.pineapple.mind import Mind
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
    return str(Place(arranged(mind)) if view.in_fantasy else weighed(mind)[0].move)


def advise(view: PineappleView, standings: Standings, rng: random.Random) -> Hint:
    mind = Mind(view, STYLES[Level.MASTER], rng)
    if view.in_fantasy:
        return explained_fantasy(view, arranged(mind))
    return explained(view, weighed(mind))

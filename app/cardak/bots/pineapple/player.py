"""The computer's move in Pineapple, and the Master's advice."""

import random

from cardak.bots.hint import Hint
from cardak.bots.levels import Bot, Level
from cardak.bots.pineapple.reasons import Why
from cardak.engine.core import Standings
from cardak.engine.pineapple.dead import certainly_dead
from cardak.engine.pineapple.moves import Place
from cardak.engine.pineapple.solver import most_royalties
from cardak.engine.pineapple.view import PineappleView


def choose(view: PineappleView, bot: Bot, standings: Standings, rng: random.Random) -> str:
    if view.in_fantasy:
        return str(Place(most_royalties(view.dealt, view.rules.royalty_table)))
    moves, unseen = list(view.placements()), view.unseen()
    moves.sort(key=lambda move: (len(move.added.top), len(move.added.middle), rng.random()))
    alive = (move for move in moves if not certainly_dead(view.board.plus(move.added), unseen))
    return str(next(alive, moves[0]))


def advise(view: PineappleView, standings: Standings, rng: random.Random) -> Hint:
    return Hint(choose(view, Bot(Level.MASTER), standings, rng), Why.SAFEST, {"alive": 50})

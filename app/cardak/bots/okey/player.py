"""The computer's move in 101 Okey."""

import random

from cardak.bots.hint import Hint
from cardak.bots.levels import Bot, Level
from cardak.bots.okey.reasons import Why
from cardak.engine.core import Standings
from cardak.engine.okey.moves import Discard, Lay, Move, Step
from cardak.engine.okey.planning import best_shedding
from cardak.engine.okey.solver import best_melds
from cardak.engine.okey.view import OkeyView


def choose(view: OkeyView, bot: Bot, standings: Standings, rng: random.Random) -> str:
    return str(_greedy(view))


def advise(view: OkeyView, standings: Standings, rng: random.Random) -> Hint:
    return Hint(choose(view, Bot(Level.MASTER), standings, rng), Why.FINISH)


def _greedy(view: OkeyView) -> Move:
    table = view.table
    if not table.turn.has_tile:
        return Step.DRAW if view.objection(Step.TAKE) else Step.TAKE
    best = best_melds(view.hand, holding=table.owed)
    if table.mover.opened is None:
        if not view.objection(Lay(best.melds)):
            return Lay(best.melds)
    elif (plan := best_shedding(table, view.hand)) and plan.moves:
        return plan.moves[0]
    return Discard(min(best.left, key=lambda tile: (table.is_penalised(tile), tile.number)))

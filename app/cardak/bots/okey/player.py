"""The move of a level below the Master in Okey: draw or take, table moves, then the discard."""

import random

from cardak.bots.levels import Bot, Level
from cardak.bots.okey.agent import OkeyAgent
from cardak.bots.okey.discarding import discard
from cardak.bots.okey.laying import back_out, is_free, table_moves, waits_rather_than_takes
from cardak.bots.okey.style import style_of
from cardak.engine.core import Standings
from cardak.engine.okey.moves import Discard, Move, Step
from cardak.engine.okey.planning import best_shedding
from cardak.engine.okey.view import OkeyView


def choose(view: OkeyView, bot: Bot, standings: Standings, rng: random.Random) -> str:
    if bot.level is Level.HARD:
        # Easy and Medium load no kernels.
        from cardak.bots.okey import hard

        return hard.choose(view, bot.leaning)
    return str(_next_move(OkeyAgent.of(view, style_of(bot), rng)))


def _next_move(agent: OkeyAgent) -> Move:
    if agent.view.may_show:
        return Step.SHOW
    if not agent.table.turn.has_tile:
        return Step.TAKE if _takes(agent) else Step.DRAW
    moves = table_moves(agent)
    if moves is None:
        return back_out(agent.table)
    return moves[0] if moves else Discard(discard(agent))


def _takes(agent: OkeyAgent) -> bool:
    """Whether to take the discard: yes, unless that forces a penalty or wastes an okey."""
    if not agent.view.can_use_take() or agent.errs("take", agent.style.misses_take):
        return False
    if agent.style.always_takes:
        return True
    taken = agent.after(Step.TAKE)
    if not agent.table.mover.opened:
        if waits_rather_than_takes(taken):
            return False
        return not taken.draws_left or is_free(taken, table_moves(taken) or ())
    return is_free(taken, table_moves(taken) or ()) and not _wastes_okey(agent, taken)


def _wastes_okey(agent: OkeyAgent, taken: OkeyAgent) -> bool:
    """Whether the take leaves more tiles stranded than the hand has now."""
    return _stranded(taken) > _stranded(agent.after(Step.DRAW))


def _stranded(agent: OkeyAgent) -> int:
    plan = best_shedding(agent.table, agent.hand)
    return len(plan.left if plan else agent.hand)

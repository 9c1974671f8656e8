"""The next move of a turn: draw or take, then the table, then the discard."""

from cardak.bots.okey.discarding import discard
from cardak.bots.okey.laying import is_free, table_moves
from cardak.bots.okey.mind import Mind
from cardak.engine.okey.moves import Discard, Move, Step
from cardak.engine.okey.planning import best_shedding
from cardak.engine.okey.table import Table


def next_move(mind: Mind) -> Move:
    if mind.view.may_show:
        return Step.SHOW
    if not mind.table.turn.has_tile:
        return Step.TAKE if _takes(mind) else Step.DRAW
    moves = table_moves(mind)
    if moves is None:
        return way_back(mind.table)
    return moves[0] if moves else Discard(discard(mind))


def way_back(table: Table) -> Step:
    """Out of a turn in which an owed tile has no place."""
    return Step.RETURN if table.owed else Step.UNDO


def _takes(mind: Mind) -> bool:
    """A taken tile is sure to go down, so only a penalty or a wasted okey speaks against it."""
    if not mind.view.can_use_take() or mind.slips("take", mind.style.misses_take):
        return False
    if mind.style.always_takes:
        return True
    taken = mind.after(Step.TAKE)
    if not mind.table.mover.opened:
        return not taken.draws_left or is_free(taken, table_moves(taken) or ())
    return is_free(taken, table_moves(taken) or ()) and not _wastes_okey(mind, taken)


def _wastes_okey(mind: Mind, taken: Mind) -> bool:
    """Whether the take leaves more tiles stranded than the hand has now."""
    return _stranded(taken) > _stranded(mind.after(Step.DRAW))


def _stranded(mind: Mind) -> int:
    plan = best_shedding(mind.table, mind.hand)
    return len(plan.left if plan else mind.hand)

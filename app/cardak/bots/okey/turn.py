"""The next move of a turn: draw or take, then the table, then the discard."""

from cardak.bots.okey.discarding import discard
from cardak.bots.okey.laying import is_free, table_moves
from cardak.bots.okey.mind import Mind
from cardak.bots.okey.style import Sight
from cardak.engine.okey.moves import Discard, Move, Step


def next_move(mind: Mind) -> Move:
    if not mind.table.turn.has_tile:
        return Step.TAKE if _takes(mind) else Step.DRAW
    moves = table_moves(mind)
    if moves is None:
        return Step.RETURN
    return moves[0] if moves else Discard(discard(mind))


def _takes(mind: Mind) -> bool:
    """A take brings a tile that is sure to go down, so only a penalty speaks against it."""
    if mind.view.objection(Step.TAKE) or mind.slips("take", mind.style.misses_take):
        return False
    if mind.style.sight is Sight.GLANCE:
        return True
    taken = mind.after(Step.TAKE)
    last_chance = not mind.table.mover.opened and not taken.draws_left
    return last_chance or is_free(taken, table_moves(taken) or ())

"""Chooses the table talk that follows a move, from the public state alone."""

from cardak.engine.classic_okey.moves import Step
from cardak.engine.classic_okey.scoring import Ending
from cardak.engine.classic_okey.table import ClassicPublicState
from cardak.present.remarks import LOW_STOCK, Remark


def remark_on(table: ClassicPublicState, me: int) -> Remark | None:
    mover, move = table.history[-1]
    # A partner has no cause to grumble.
    silent = (me, *table.rules.team_of(mover))
    others = tuple(seat for seat in range(len(table.seats)) if seat not in silent)
    if table.finish:
        return Remark("you_finish", others) if mover == me else Remark("i_finish", (mover,))
    if table.ending is Ending.STOCK_OUT:
        return Remark("stock_out", (*others, mover))
    if move is Step.TAKE and mover != me:
        return Remark("i_take", (mover,))
    if move is Step.DRAW and table.stock == LOW_STOCK:
        return Remark("stock_low", (*others, mover))
    return None

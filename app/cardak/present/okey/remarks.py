"""Chooses the table talk that follows a move, from the public state alone."""

from cardak.engine.okey.moves import Discard, Lay, Step, Swap
from cardak.engine.okey.scoring import Opening
from cardak.engine.okey.table import OkeyPublicState
from cardak.present.remarks import LOW_STOCK, Remark


def remark_on(before: OkeyPublicState, after: OkeyPublicState, me: int) -> Remark | None:
    mover, move = after.history[-1]
    # A partner has no cause to grumble.
    others = tuple(seat for seat in after.rules.opponents_of(mover) if seat != me)

    def by_whoever(mine: str, theirs: str) -> Remark:
        return Remark(mine, others) if mover == me else Remark(theirs, (mover,))

    if after.finish:
        alone = sum(seat.opened is not None for seat in after.seats) == 1
        if after.finish.in_one_turn and (alone or after.rules.any_one_turn_finish):
            return Remark("from_hand", others)
        return by_whoever("you_finish", "i_finish")
    if is_penalty(before, after):
        return by_whoever("you_penalty", "i_penalty")
    if after.over:
        return Remark("stock_out", others) if isinstance(move, Discard) else None
    if is_opening(before, after):
        pairs = after.mover.opened is Opening.PAIRS
        return by_whoever("you_open", "i_open_pairs" if pairs else "i_open")
    if isinstance(move, Swap):
        return by_whoever("you_swap", "i_swap")
    if move is Step.TAKE and mover != me:
        return Remark("i_take", (mover,))
    if move is Step.DRAW and after.stock == LOW_STOCK:
        return Remark("stock_low", others)
    return None


def is_opening(before: OkeyPublicState, after: OkeyPublicState) -> bool:
    return isinstance(after.history[-1][1], Lay) and before.mover.opened is None


def is_penalty(before: OkeyPublicState, after: OkeyPublicState) -> bool:
    return after.rack(before.turn.seat).extras > before.rack(before.turn.seat).extras

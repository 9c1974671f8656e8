"""What kind of mistake a turn was, beside a better one."""

from cardak.bots.search.position import Moves
from cardak.bots.slips import Slip
from cardak.engine.okey.moves import Step
from cardak.engine.okey.view import OkeyView


def view_after(view: OkeyView, moves: Moves) -> OkeyView:
    for move in moves:
        view = view.after(view.table.read(move))
    return view


def okeys_held(view: OkeyView) -> int:
    return sum(tile.is_okey for tile in view.hand)


def slip(view: OkeyView, played: Moves, best: Moves) -> Slip:
    after, better = view_after(view, played), view_after(view, best)
    own, could = after.table.seats[view.seat], better.table.seats[view.seat]
    if better.table.finish and not after.table.finish:
        return Slip.MISSED_FINISH
    if not view.table.turn.has_tile:
        return Slip.BAD_TAKE if played[0] == Step.TAKE else Slip.MISSED_TAKE
    if better.table.shown_by != after.table.shown_by:
        return Slip.MISSED_SHOW
    if own.bad_discards > could.bad_discards:
        return Slip.PENALTY
    if own.opened != could.opened:
        return Slip.EARLY_OPENING if own.opened else Slip.MISSED_OPENING
    if okeys_held(after) != okeys_held(better) or after.table.finish:
        return Slip.OKEY
    return Slip.DISCARD if own.tiles == could.tiles and played[-1] != best[-1] else Slip.LAYING

"""Classifies a mistake in Okey by comparing the played turn with the better one."""

from cardak.bots.grades import MistakeKind
from cardak.bots.search.position import Moves
from cardak.engine.okey.moves import Step
from cardak.engine.okey.view import OkeyView


def view_after(view: OkeyView, moves: Moves) -> OkeyView:
    for move in moves:
        view = view.after(view.table.read(move))
    return view


def okeys_held(view: OkeyView) -> int:
    return sum(tile.is_okey for tile in view.hand)


def classify_mistake(view: OkeyView, played: Moves, best: Moves) -> MistakeKind:
    after, better = view_after(view, played), view_after(view, best)
    own, could = after.table.seats[view.seat], better.table.seats[view.seat]
    if better.table.finish and not after.table.finish:
        return MistakeKind.MISSED_FINISH
    if not view.table.turn.has_tile:
        return MistakeKind.BAD_TAKE if played[0] == Step.TAKE else MistakeKind.MISSED_TAKE
    if better.table.shown_by != after.table.shown_by:
        return MistakeKind.MISSED_SHOW
    if own.bad_discards > could.bad_discards:
        return MistakeKind.PENALTY
    if own.opened != could.opened:
        return MistakeKind.EARLY_OPENING if own.opened else MistakeKind.MISSED_OPENING
    if okeys_held(after) != okeys_held(better) or after.table.finish:
        return MistakeKind.OKEY
    return (
        MistakeKind.DISCARD
        if own.tiles == could.tiles and played[-1] != best[-1]
        else MistakeKind.LAYING
    )

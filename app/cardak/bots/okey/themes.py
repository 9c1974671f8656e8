"""The drills of 101 Okey."""

from cardak.bots.grades import MistakeKind as Kind
from cardak.bots.okey.reasons import Why
from cardak.bots.themes import DISCARDING, Moves, Theme
from cardak.engine.okey.planning import best_shedding, finishing
from cardak.engine.okey.table import OkeyPublicState
from cardak.engine.okey.view import OkeyView


def _table_after(view: OkeyView, moves: Moves) -> OkeyPublicState:
    for move in moves:
        view = view.after(view.table.read(move))
    return view.table


def _has_tile(view: OkeyView) -> bool:
    return view.table.turn.has_tile


def _may_open(view: OkeyView) -> bool:
    closed = _has_tile(view) and not view.table.mover.opened
    return closed and best_shedding(view.table, view.hand) is not None


def _may_finish(view: OkeyView) -> bool:
    return _has_tile(view) and len(view.hand) > 1 and finishing(view.table, view.hand) is not None


def _opens(view: OkeyView, moves: Moves) -> bool:
    return _table_after(view, moves).seats[view.seat].opened is not None


def _finishes(view: OkeyView, moves: Moves) -> bool:
    return _table_after(view, moves).finish is not None


_UNSAFE = Kind.FEEDING, Kind.PENALTY, *DISCARDING

THEMES = {
    "open": Theme(4, _may_open, _opens, _opens, mistakes=(Kind.MISSED_OPENING,)),
    "finish": Theme(4, _may_finish, _finishes, _finishes, mistakes=(Kind.MISSED_FINISH,)),
    "safe_discard": Theme(4, _has_tile, reason=Why.DISCARD_SAFE, mistakes=_UNSAFE),
}

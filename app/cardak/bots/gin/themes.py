"""The drills of Gin."""

from cardak.bots.gin.reasons import Why
from cardak.bots.grades import MistakeKind as Kind
from cardak.bots.themes import DISCARDING, TAKING, Moves, Theme, takes
from cardak.engine.gin.moves import Knock, read_move
from cardak.engine.gin.table import Phase
from cardak.engine.gin.view import GinView


def _discarding(view: GinView) -> bool:
    return view.table.phase is Phase.DISCARD


def _may_knock(view: GinView) -> bool:
    return _discarding(view) and bool(view.knocks()) and view.gin() is None


def _knocks(view: GinView, moves: Moves) -> bool:
    return isinstance(read_move(moves[-1]), Knock)


_KNOCKING = Kind.EARLY_KNOCK, Kind.MISSED_KNOCK

THEMES = {
    "knock": Theme(2, _may_knock, _knocks, answers=(True, False), mistakes=_KNOCKING),
    "take": Theme(
        2, lambda view: view.table.may_take, takes, answers=(True, False), mistakes=TAKING
    ),
    "safe_discard": Theme(2, _discarding, reason=Why.DISCARD_SAFE, mistakes=(Kind.FEEDING,)),
    "discard": Theme(2, lambda view: _discarding(view) and not view.knocks(), mistakes=DISCARDING),
}

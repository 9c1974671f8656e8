"""The drills of Classic Okey."""

from cardak.bots.grades import MistakeKind as Kind
from cardak.bots.themes import DISCARDING, TAKING, Moves, Theme, takes
from cardak.engine.classic_okey.moves import Discard
from cardak.engine.classic_okey.view import ClassicView


def _has_tile(view: ClassicView) -> bool:
    return view.table.has_tile and not view.may_show


def _must_fetch(view: ClassicView) -> bool:
    return not (view.table.has_tile or view.may_show)


def _discards(view: ClassicView, moves: Moves) -> bool:
    return isinstance(view.table.read(moves[-1]), Discard)


THEMES = {
    "take": Theme(4, _must_fetch, takes, answers=(True, False), mistakes=TAKING),
    "discard": Theme(4, _has_tile, suits=_discards, mistakes=(*DISCARDING, Kind.FEEDING)),
}

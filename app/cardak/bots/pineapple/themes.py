"""The drills of Pineapple."""

from cardak.bots.grades import MistakeKind as Kind
from cardak.bots.themes import Theme

_PLACING = Kind.PLACEMENT, Kind.TOO_RISKY, Kind.TOO_SAFE, Kind.DEAD_HAND

THEMES = {
    "first_five": Theme(2, lambda view: not (view.board.cards or view.in_fantasy)),
    "placement": Theme(2, lambda view: bool(view.board.cards), mistakes=_PLACING),
    "fantasy": Theme(2, lambda view: view.in_fantasy, mistakes=(Kind.FANTASY_BOARD,)),
}

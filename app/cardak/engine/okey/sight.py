"""A seat's view as text: the indicator, the moves and the hand."""

from cardak.engine.okey.moves import Step
from cardak.engine.okey.pieces import write_tiles
from cardak.engine.okey.view import OkeyView, view_from_history
from cardak.engine.sight import Foreseen, Sight

ONE_MOVE_TURNS = False


def write(view: OkeyView) -> Sight:
    moves = tuple(f"{seat} {move}" for seat, move in view.table.history)
    return Sight(str(view.table.tile_set.indicator), moves, write_tiles(view.hand))


def read(blank: OkeyView, sight: Sight) -> OkeyView:
    return view_from_history(blank.table.rules, sight.shown, blank.seat, sight.hand, sight.moves)


def to_move(view: OkeyView) -> tuple[int, ...]:
    return () if view.table.over else (view.table.turn.seat,)


def foresee(view: OkeyView, move: str) -> Foreseen:
    made = view.table.read(move)
    after, shows = view.after(made), made is not Step.DRAW
    return Foreseen(after, shows, whole=shows and not after.table.over)


def when_late(view: OkeyView, unconfirmed: str | None = None) -> None:
    return None

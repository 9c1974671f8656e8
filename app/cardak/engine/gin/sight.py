"""A seat's view as text: the first card, the moves and the hand."""

from cardak.engine.cards import write_cards
from cardak.engine.gin.moves import Step, read_move
from cardak.engine.gin.view import GinView, view_from_history
from cardak.engine.sight import Foreseen, Sight

ONE_MOVE_TURNS = False


def write(view: GinView) -> Sight:
    moves = tuple(f"{seat} {move}" for seat, move in view.table.history)
    return Sight(str(view.table.upcard), moves, write_cards(view.hand))


def read(blank: GinView, sight: Sight) -> GinView:
    rules, seats = blank.table.rules, len(blank.table.seats)
    return view_from_history(rules, seats, sight.shown, blank.seat, sight.hand, sight.moves)


def to_move(view: GinView) -> tuple[int, ...]:
    return () if view.table.over else (view.table.turn,)


def foresee(view: GinView, move: str) -> Foreseen:
    made = read_move(move)
    after = view.after(made)
    if made is Step.DRAW:
        return Foreseen(after, shows=False, whole=False)
    return Foreseen(after, whole=not after.table.over)


def when_late(view: GinView, unconfirmed: str | None = None) -> None:
    return None

"""A seat's view as text: the first card, the moves and the hand."""

from dataclasses import replace

from cardak.engine.cards import write_cards
from cardak.engine.core import Prediction, Snapshot
from cardak.engine.gin.moves import Step, read_move
from cardak.engine.gin.table import GinPublicState
from cardak.engine.gin.view import GinView, public_from_history, view_from_history


def write(view: GinView) -> Snapshot:
    return replace(write_public(view), hand=write_cards(view.hand))


def write_public(view: GinView) -> Snapshot:
    moves = tuple(f"{seat} {move}" for seat, move in view.table.history)
    return Snapshot(str(view.table.upcard), moves, "")


def read_public(blank: GinView, snapshot: Snapshot) -> GinPublicState:
    return public_from_history(
        blank.table.rules, len(blank.table.seats), snapshot.shown, snapshot.moves
    )


def read(blank: GinView, snapshot: Snapshot) -> GinView:
    rules, seats = blank.table.rules, len(blank.table.seats)
    return view_from_history(
        rules, seats, snapshot.shown, blank.seat, snapshot.hand, snapshot.moves
    )


def to_move(view: GinView) -> tuple[int, ...]:
    return () if view.table.over else (view.table.turn,)


def predict(view: GinView, move: str) -> Prediction:
    made = read_move(move)
    after = view.after(made)
    if made is Step.DRAW:
        return Prediction(after, visible=False, complete=False)
    return Prediction(after, complete=not after.table.over)


def timeout_move(view: GinView, unconfirmed: str | None = None) -> None:
    return None

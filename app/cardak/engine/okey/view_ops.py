"""A seat's view as text: the indicator, the moves and the hand."""

from dataclasses import replace

from cardak.engine.core import Prediction, Snapshot
from cardak.engine.okey.moves import Step
from cardak.engine.okey.table import OkeyPublicState
from cardak.engine.okey.view import OkeyView, public_from_history, view_from_history
from cardak.engine.tiles import write_tiles


def write(view: OkeyView) -> Snapshot:
    return replace(write_public(view), hand=write_tiles(view.hand))


def write_public(view: OkeyView) -> Snapshot:
    moves = tuple(f"{seat} {move}" for seat, move in view.table.history)
    return Snapshot(str(view.table.tile_set.indicator), moves, "")


def read_public(blank: OkeyView, snapshot: Snapshot) -> OkeyPublicState:
    return public_from_history(blank.table.rules, snapshot.shown, snapshot.moves)


def read(blank: OkeyView, snapshot: Snapshot) -> OkeyView:
    return view_from_history(
        blank.table.rules, snapshot.shown, blank.seat, snapshot.hand, snapshot.moves
    )


def to_move(view: OkeyView) -> tuple[int, ...]:
    return () if view.table.over else (view.table.turn.seat,)


def predict(view: OkeyView, move: str) -> Prediction:
    made = view.table.read(move)
    after, visible = view.after(made), made is not Step.DRAW
    return Prediction(after, visible, complete=visible and not after.table.over)


def timeout_move(view: OkeyView, unconfirmed: str | None = None) -> None:
    return None

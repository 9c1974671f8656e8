"""A seat's view as text: the indicator, the moves and the hand."""

from dataclasses import replace

from cardak.engine.classic_okey.moves import Step
from cardak.engine.classic_okey.table import ClassicPublicState
from cardak.engine.classic_okey.view import ClassicView, public_from_history, view_from_history
from cardak.engine.core import Prediction, Snapshot
from cardak.engine.tiles import write_tiles


def write(view: ClassicView) -> Snapshot:
    return replace(write_public(view), hand=write_tiles(view.hand))


def write_public(view: ClassicView) -> Snapshot:
    moves = tuple(f"{seat} {move}" for seat, move in view.table.history)
    return Snapshot(str(view.table.tile_set.indicator), moves, "")


def read_public(blank: ClassicView, snapshot: Snapshot) -> ClassicPublicState:
    return public_from_history(
        blank.table.rules, len(blank.table.seats), snapshot.shown, snapshot.moves
    )


def read(blank: ClassicView, snapshot: Snapshot) -> ClassicView:
    rules, seats = blank.table.rules, len(blank.table.seats)
    return view_from_history(
        rules, seats, snapshot.shown, blank.seat, snapshot.hand, snapshot.moves
    )


def to_move(view: ClassicView) -> tuple[int, ...]:
    return () if view.table.over else (view.table.turn,)


def predict(view: ClassicView, move: str) -> Prediction:
    made = view.table.read(move)
    after, visible = view.after(made), made is not Step.DRAW
    return Prediction(after, visible, complete=visible and not after.table.over)


def timeout_move(view: ClassicView, unconfirmed: str | None = None) -> None:
    return None

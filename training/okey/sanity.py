"""Obvious errors in Okey."""

from collections import Counter

from cardak.engine.okey.moves import Discard, Step
from cardak.engine.okey.planning import finishing


def count_errors(turns, end):
    """Counts them in a seat's views and moves. `end` is its last view."""
    counts, finish = Counter(), end.table.finish
    for view, text in turns:
        move = view.table.read(text)
        if isinstance(move, Discard) and view.table.is_penalised(move.tile):
            counts["NEEDLESS 101"] += not all(map(view.table.is_penalised, view.hand))
        start = (
            view.after(Step.TAKE) if move is Step.DRAW and not view.why_illegal(Step.TAKE) else view
        )
        if start.table.turn.has_tile and finishing(start.table, start.hand):
            counts["MISSED FINISH"] += move is Step.DRAW or not finish or finish.seat != end.seat
    if end.table.seats[end.seat].opened and any(tile.is_okey for tile in end.hand):
        counts["okey caught by a finish" if finish else "OKEY HELD TO THE END"] += 1
    counts["finished on the okey"] += bool(
        finish and finish.seat == end.seat and finish.last_tile.is_okey
    )
    return counts

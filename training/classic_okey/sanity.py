"""Obvious errors in Classic Okey."""


def count_errors(turns, end):
    """Counts them in a seat's views and moves. `end` is its last view."""
    okey = end.table.tile_set.okey
    passed = [view.best_finish() for view, move in turns if move.startswith("discard")]
    return {
        "MISSED SHOW": sum(view.may_show and move != "show" for view, move in turns),
        "OKEY DISCARDED": sum(move == f"discard {okey}" for _, move in turns),
        "MISSED OKEY FINISH": sum(finish.tile.is_okey for finish in passed if finish),
        "waited for the okey": sum(map(bool, passed)),
    }

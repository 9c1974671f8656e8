"""Obvious errors in Gin."""


def count_errors(turns, end):
    """Counts them in a seat's views and moves. `end` is its last view."""
    return {"MISSED GIN": sum(bool(view.gin()) and "knock" not in move for view, move in turns)}

"""Obvious errors in Pineapple."""

from cardak.engine.pineapple.dead import certainly_dead
from cardak.engine.pineapple.moves import read_move


def count_errors(turns, end):
    """Counts them in a seat's views and moves. `end` is its last view."""

    def kills(view, move):
        return certainly_dead(view.board.plus(move.added), view.unseen())

    dead = end.showdown.hands[end.seat].dead
    return {
        "NEEDLESS DEAD HAND": sum(
            view.in_fantasy or not all(kills(view, other) for other in view.placements())
            for view, move in turns
            if dead and kills(view, read_move(move))
        )
    }

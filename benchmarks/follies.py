"""What a club player would frown at in one seat's play of a finished deal, and what it achieved."""

from collections import Counter

from cardak.engine.okey.moves import Discard, Step
from cardak.engine.okey.planning import finishing
from cardak.engine.pineapple.dead import certainly_dead
from cardak.engine.pineapple.moves import read_move as read_placement


def follies(match, played, seat):
    """Counts by name, without those that are zero."""
    earlier = match.rounds[: match.rounds.index(played)]
    deal, turns = match.game.deal(match.rules, played.seating, played.shuffles, earlier), []
    for mover, move in played.deal.moves:
        if mover == seat:
            turns.append((deal.view(seat), move))
        deal = deal.play(mover, move)
    counter = {"okey": _okey, "gin": _gin, "pineapple": _pineapple}[match.game.name]
    figures = match.game.figures(deal, seat)
    return +Counter({"hands": 1, **figures, **counter(turns, deal.view(seat))})


def _okey(turns, end):
    counts, finish = Counter(), end.table.finish
    for view, text in turns:
        move = view.table.read(text)
        if isinstance(move, Discard) and view.table.is_penalised(move.tile):
            counts["NEEDLESS 101"] += not all(map(view.table.is_penalised, view.hand))
        start = (
            view.after(Step.TAKE) if move is Step.DRAW and not view.objection(Step.TAKE) else view
        )
        if start.table.turn.has_tile and finishing(start.table, start.hand):
            counts["MISSED FINISH"] += move is Step.DRAW or not finish or finish.seat != end.seat
    if end.table.seats[end.seat].opened and any(tile.is_okey for tile in end.hand):
        counts["okey caught by a finish" if finish else "OKEY HELD TO THE END"] += 1
    counts["finished on the okey"] += bool(
        finish and finish.seat == end.seat and finish.last_tile.is_okey
    )
    return counts


def _gin(turns, end):
    return {"MISSED GIN": sum(bool(view.gin()) and "knock" not in move for view, move in turns)}


def _pineapple(turns, end):
    def kills(view, move):
        return certainly_dead(view.board.plus(move.added), view.unseen())

    dead = end.showdown.hands[end.seat].dead
    return {
        "NEEDLESS DEAD HAND": sum(
            view.in_fantasy or not all(kills(view, other) for other in view.placements())
            for view, move in turns
            if dead and kills(view, read_placement(move))
        )
    }

"""Works out the figures of Classic Okey's reasons from the engine. See `training.claims`."""

from cardak.bots.differences import Difference
from cardak.engine.classic_okey.moves import Finish
from cardak.engine.classic_okey.solver import finish_with, meld_distance, pair_distance


def _distance(hand):
    return min(meld_distance(hand), pair_distance(hand))


def _go_together(tile, other):
    if tile.is_okey or other.is_okey or tile.face == other.face:
        return False
    runs = [{(low + step - 1) % 13 + 1 for step in range(3)} for low in range(1, 13)]
    in_a_run = any({tile.number, other.number} <= run for run in runs)
    return in_a_run if tile.colour == other.colour else tile.number == other.number


def measure(code, facts, view, moves, beside):
    end, turn = view, [view.table.read(move) for move in moves]
    for move in turn:
        end = end.after(move)
    hand, okey, unseen = end.hand, view.table.tile_set.okey, list(view.unseen().elements())
    tile, finishes = getattr(turn[-1], "tile", None), isinstance(turn[-1], Finish)
    following = view.table.seats[(view.seat + 1) % len(view.table.seats)]
    taken = {one.tile for one in view.table.discards if one.taken and one.seat == view.seat}

    def nearer():
        return sum(_distance((*hand, one)) < _distance(hand) for one in unseen)

    return {
        Difference.SHOWS: lambda: end.table.shown_by == view.seat,
        Difference.FINISHES: lambda: bool(end.table.finish),
        Difference.FINISHES_WITH_OKEY: lambda: finishes and tile == okey,
        Difference.OKEYS_HELD: lambda: hand.count(okey),
        Difference.PAIRS: lambda: 7 - pair_distance(hand),
        Difference.DISTANCE: lambda: _distance(hand),
        Difference.TAKE_DISTANCE: lambda: _distance(hand),
        Difference.NEARER_OUTS: nearer,
        Difference.TAKE_NEARER_OUTS: nearer,
        Difference.NEARER_TILES: lambda: (
            _distance(view.hand) - _distance(hand) if moves == ("take",) else nearer()
        ),
        Difference.OKEY_OUTS: lambda: (
            not finishes and sum(bool(finish_with((*hand, one), okey)) for one in unseen)
        ),
        Difference.FEEDS_TAKEN: lambda: any(
            _go_together(tile, one) for one in taken & {*following.known}
        ),
        Difference.TILE_PARTNERS: lambda: sum(_go_together(tile, one) for one in hand),
    }[code]()

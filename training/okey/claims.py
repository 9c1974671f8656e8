"""Works out the figures of Okey's reasons from the engine. See `training.claims`."""

from dataclasses import replace
from itertools import combinations

from cardak.bots.differences import Difference
from cardak.engine.okey.moves import Discard, Swap
from cardak.engine.okey.pieces import penalty
from cardak.engine.okey.planning import finishing
from cardak.engine.okey.position import Turn
from cardak.engine.okey.scoring import Opening
from cardak.engine.okey.solver import best_melds, best_pairs


def measure(code, facts, view, moves, beside):
    end, rules, needed = view, view.table.rules, view.threshold
    turn = [view.table.read(move) for move in moves]
    for move in turn:
        end = end.after(move)
    own, unseen = end.table.seats[view.seat], end.unseen()
    tile = turn[-1].tile if isinstance(turn[-1], Discard) else None
    takes = moves[0] == "take"
    with_offer = tuple(sorted((*view.hand, view.table.offered))) if view.table.offered else ()
    fetched = with_offer if takes else view.hand

    swaps = sum(isinstance(move, Swap) for move in turn)

    def on_table(seen):
        return sum(len(meld.tiles) for meld in seen.table.melds)

    def total(hand):
        return best_melds(tuple(sorted(hand)), rules, keep_one=False).total

    def opens(hand, keep_one=True):
        runs = best_melds(hand, rules, keep_one=keep_one).melds
        pairs = best_pairs(hand, keep_one=keep_one).melds
        return len(pairs) >= needed.pairs or view.table.may_open_with(runs)

    def outs(works):
        return sum(count for one, count in unseen.items() if works(tuple(sorted((*end.hand, one)))))

    def ways(tiles):
        plain = {one.face: one for one in tiles if not one.is_okey}
        pairs = combinations(plain.values(), 2)
        return [pair for pair in pairs if near(*pair) and total((tile, *pair))]

    def near(*tiles):
        return all(one.colour == tile.colour or one.number == tile.number for one in tiles)

    def goes_with(one):
        thirds = (one._replace(colour=c, number=n) for c in type(one.colour) for n in range(1, 14))
        return not one.is_okey and near(one) and any(total((tile, one, x)) for x in thirds)

    next_turn = replace(end.table, turn=Turn(view.seat, has_tile=True))
    return {
        Difference.FINISHES: lambda: end.table.finish is not None,
        Difference.FINISHES_WITH_OKEY: lambda: bool(end.table.finish and tile and tile.is_okey),
        Difference.SHOWS: lambda: end.table.shown_by == view.seat,
        Difference.PENALTY: lambda: own.bad_discards - view.table.mover.bad_discards,
        Difference.OPENS: lambda: own.opened is not None,
        Difference.OKEYS_HELD: lambda: end.hand.count(view.table.tile_set.okey),
        Difference.PAIRS: lambda: len(best_pairs(end.hand, keep_one=False).melds),
        Difference.MELD_SUM: lambda: total(end.hand),
        Difference.POINTS_LEFT: lambda: penalty(end.hand) * (1 + (own.opened is Opening.PAIRS)),
        Difference.TAKE_OPENS: lambda: opens(fetched, keep_one=takes),
        Difference.TAKE_RAISES: lambda: total(fetched),
        Difference.TAKE_PLAYS: lambda: takes and on_table(end) - on_table(view) + swaps,
        Difference.BETTER_TILES: lambda: (
            not takes and outs(lambda hand: total(hand) > total(with_offer))
        ),
        Difference.FINISH_OUTS: lambda: outs(lambda hand: finishing(next_turn, hand)),
        Difference.OPENING_OUTS: lambda: outs(opens),
        Difference.TILE_OUTS: lambda: outs(lambda hand: total(hand) > total(end.hand)),
        Difference.ROOM: lambda: sum(
            any(way.face == one.face for meld in end.table.melds for way in meld.extensions(rules))
            for one in unseen.elements()
            if not one.is_okey
        ),
        Difference.HIGH_DISCARD: lambda: tile.number,
        Difference.FEEDS: lambda: len(ways(unseen)),
        Difference.TILE_PARTNERS: lambda: not tile.is_okey and sum(map(goes_with, end.hand)),
    }[code]()

"""The reason for a turn of the Master's: something true of it that a player can check."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from cardak.bots.hint import Choice, Reason
from cardak.bots.okey.feeding import gifts
from cardak.bots.okey.keeping import loose_tiles
from cardak.bots.okey.mind import Mind
from cardak.bots.okey.position import OkeyPosition
from cardak.bots.okey.reasons import Why
from cardak.bots.okey.slips import okeys_held, view_after
from cardak.bots.search.position import Option
from cardak.engine.okey.moves import Add, Lay, Move, Step, Swap, read_move
from cardak.engine.okey.pieces import Hand, Tile, penalty, without
from cardak.engine.okey.planning import finishing
from cardak.engine.okey.rules import OPENING_PAIRS, OPENING_SUM
from cardak.engine.okey.scoring import Opening
from cardak.engine.okey.solver import best_melds, best_pairs
from cardak.engine.okey.table import Turn
from cardak.engine.okey.view import OkeyView

# The points by which a discard must give the next seat less, to be called safer.
_SAFER = 1.0


def explain(position: OkeyPosition, best: Option, others: Sequence[Choice]) -> Reason:
    view = position.view
    moves = [read_move(move, view.table.tile_set) for move in best.moves]
    after = view_after(view, best.moves)
    if after.table.finish:
        return Why.FINISH, {}
    if isinstance(moves[0], Step):
        return _for_step(view, moves)
    if held := _for_holding(view, after, [view_after(view, one.moves) for one in position.options]):
        return held
    gives = view.table.exchange(moves[0]).gives
    match moves[0]:
        case Lay(melds) as opening if not view.table.mover.opened:
            if after.table.seats[view.seat].opened is Opening.PAIRS:
                return Why.OPEN_PAIRS, {"count": len(melds)}
            return Why.OPEN_RUNS, {"total": opening.total}
        case Lay():
            return Why.LAY, {"points": _points(view, gives)}
        case Add():
            return Why.ADD, {"tile": gives[0], "points": _points(view, gives)}
        case Swap(tile):
            return Why.SWAP, {"tile": tile}
    rivals = (view_after(view, one.moves) for one in others if len(one.moves) == 1)
    other = next((rival.table.seats[view.seat].pile[-1] for rival in rivals), None)
    return _for_discard(Mind.plain(view), gives[0], other)


def _for_step(view: OkeyView, moves: Sequence[Move]) -> Reason:
    table = view.table
    if moves[0] is Step.RETURN:
        return Why.RETURN, {"tile": table.turn.taken}
    if moves[0] is Step.DRAW:
        if view.objection(Step.TAKE):
            return Why.DRAW_NO_TAKE, {}
        return Why.DRAW_RATHER, {"tile": table.offered}
    if not table.mover.opened and isinstance(opening := moves[1], Lay):
        return Why.TAKE_TO_OPEN, {"tile": table.offered, "total": opening.total}
    return Why.TAKE_TO_PLAY, {"tile": table.offered}


def _for_holding(view: OkeyView, after: OkeyView, endings: list[OkeyView]) -> Reason | None:
    """What a player would wonder at: that the turn puts down less than it could, at no penalty."""
    own = after.table.seats[view.seat]
    free = [end for end in endings if end.table.seats[view.seat].bad_discards <= own.bad_discards]
    if not own.opened:
        could = any(end.table.seats[view.seat].opened for end in free)
        return (Why.WAIT_TO_OPEN, {"tile": own.pile[-1]}) if could else None
    if not view.table.mover.opened or okeys_held(after) > okeys_held(view):
        return None
    if okeys_held(after) > min(map(okeys_held, free)):
        return Why.KEEP_OKEY, {}
    spare = len(after.hand) - min(len(end.hand) for end in free)
    return (Why.HOLD_BACK, {"count": spare}) if spare else None


def _for_discard(mind: Mind, tile: Tile, other: Tile | None) -> Reason:
    """`other` is the next best discard."""
    view, opened = mind.view, mind.table.mover.opened
    if mind.table.is_penalised(tile):
        return Why.DISCARD_FORCED, {"tile": tile}
    if mind.draws_left and not opened and (count := _openers(view, tile)):
        if other and (fewer := _openers(view, other)) < count:
            return Why.DISCARD_MORE_OPENERS, {
                "tile": tile,
                "count": count,
                "other": other,
                "fewer": fewer,
            }
        return Why.DISCARD_KEEPS_CHANCES, {"tile": tile, "count": count}
    if opened and tile.number == max(free.number for free in mind.free_discards()):
        return Why.DISCARD_COSTLY, {"tile": tile, "points": _points(view, (tile,))}
    if mind.draws_left and opened and (count := _finishers(view, tile)):
        return Why.DISCARD_KEEPS_FINISH, {"tile": tile, "count": count}
    if other and gifts(mind, [tile])[0] + _SAFER < gifts(mind, [other])[0]:
        return Why.DISCARD_SAFE, {"tile": tile}
    return Why.DISCARD_USELESS if tile in loose_tiles(mind) else Why.DISCARD_BEST, {"tile": tile}


def _points(view: OkeyView, tiles: Hand) -> int:
    return penalty(tiles) * (2 if view.table.mover.opened is Opening.PAIRS else 1)


def _openers(view: OkeyView, discarded: Tile) -> int:
    """How many unseen tiles would open the hand, of those ways in which it cannot open yet."""
    has_pairs = len(best_pairs(without(view.hand, [discarded])).melds) >= OPENING_PAIRS

    def opens(hand: Hand) -> bool:
        by_pairs = not has_pairs and len(best_pairs(hand).melds) >= OPENING_PAIRS
        return by_pairs or best_melds(hand).total >= OPENING_SUM

    return _draws_that(opens, view, discarded)


def _finishers(view: OkeyView, discarded: Tile) -> int:
    """How many unseen tiles would finish in the next turn, on the melds that are there now."""
    table = replace(view.table, turn=Turn(view.seat, has_tile=True))
    return _draws_that(lambda hand: bool(finishing(table, hand)), view, discarded)


def _draws_that(works: Callable[[Hand], bool], view: OkeyView, discarded: Tile) -> int:
    rest, unseen = without(view.hand, [discarded]), view.unseen().items()
    return sum(count for tile, count in unseen if works(tuple(sorted((*rest, tile)))))

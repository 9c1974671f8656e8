"""The reason for a turn of the Master's: something true of it that a player can check."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from cardak.bots.hint import Reason
from cardak.bots.okey.feeding import gifts
from cardak.bots.okey.mind import Mind
from cardak.bots.okey.position import OkeyPosition
from cardak.bots.okey.reasons import Why
from cardak.bots.okey.shapes import faces_of, waits
from cardak.bots.okey.slips import okeys_held, view_after
from cardak.bots.search.position import Master, Moves, Option
from cardak.bots.slips import Slip
from cardak.engine.okey.moves import Add, Lay, Move, Step, Swap
from cardak.engine.okey.pieces import Hand, Tile, penalty, without
from cardak.engine.okey.planning import finishing
from cardak.engine.okey.position import Turn
from cardak.engine.okey.rules import SEATS
from cardak.engine.okey.scoring import Opening
from cardak.engine.okey.solver import best_melds, best_pairs
from cardak.engine.okey.view import OkeyView

_DISCARD_SLIPS: dict[str, Slip] = {
    Why.DISCARD_MORE_OPENERS: Slip.FEWER_CHANCES,
    Why.DISCARD_MORE_OUTS: Slip.FEWER_CHANCES,
    Why.DISCARD_KEEPS_PAIRS: Slip.FEWER_CHANCES,
    Why.DISCARD_COSTLY: Slip.KEPT_HIGH,
    Why.DISCARD_SAFE: Slip.FEEDING,
}
# The points by which a discard must give the next seat less, to be called safer.
_SAFER = 1.0


def explain(position: OkeyPosition, best: Option, others: Sequence[Moves]) -> Reason:
    view = position.view
    moves = [view.table.read(move) for move in best.moves]
    after = view_after(view, best.moves)
    if after.table.finish:
        return Why.FINISH_FOR_BOTH if view.table.rules.partners else Why.FINISH, {}
    if isinstance(moves[0], Step):
        return _for_step(view, moves)
    if held := _for_holding(view, after, [view_after(view, one.moves) for one in position.options]):
        return held
    gives = view.table.exchange(moves[0]).gives
    routine = (
        view.table.mover.opened and not isinstance(moves[0], Swap) and view.table.stock >= SEATS
    )
    if routine and others and others[0][:-1] == best.moves[:-1]:
        return _for_discard(view, best.moves, others[0])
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
    plain = (one for one in others if one[0].startswith("discard"))
    return _for_discard(view, best.moves, next(plain, None))


def contrast(position: OkeyPosition, best: Option, others: Sequence[Moves]) -> Reason:
    """Where two turns put down as much and differ in the discard, that is what needs a reason."""
    view, played = position.view, others[0]
    if position.slip(position.option(played), best) is not Slip.DISCARD:
        return explain(position, best, others)
    return _for_discard(view, best.moves, played)


def _discarded(view: OkeyView, moves: Moves) -> Tile:
    return view.table.tile_set.read(moves[-1].split()[-1])


def _for_step(view: OkeyView, moves: Sequence[Move]) -> Reason:
    table = view.table
    if moves[0] is Step.RETURN:
        return Why.RETURN, {"tile": table.turn.taken}
    if moves[0] is Step.UNDO:
        return Why.UNDO, {}
    if moves[0] is Step.SHOW:
        return Why.SHOW, {"tile": table.tile_set.indicator}
    if moves[0] is Step.DRAW:
        if not view.can_use_take():
            return Why.DRAW_NO_TAKE, {}
        return Why.DRAW_RATHER, {"tile": table.offered}
    opening = next((move for move in moves if isinstance(move, Lay)), None)
    if opening and not table.mover.opened:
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


def _for_discard(start: OkeyView, best: Moves, beside: Moves | None) -> Reason:
    """For the discard that ends these moves, beside the one that ends those."""
    view, tile = view_after(start, best[:-1]), _discarded(start, best)
    mind, opened = Mind.plain(view), view.table.mover.opened
    if view.table.is_penalised(tile):
        return Why.DISCARD_FORCED, {"tile": tile}
    other = beside and _discarded(start, beside)
    if other and other in view.hand and (reason := _beside(mind, tile, other)):
        return reason
    if mind.draws_left and (count := (_finishers if opened else _openers)(view, tile)):
        why = Why.DISCARD_KEEPS_FINISH if opened else Why.DISCARD_KEEPS_CHANCES
        return why, {"tile": tile, "count": count}
    if opened and tile.number == max(free.number for free in mind.free_discards()):
        return Why.DISCARD_COSTLY, {"tile": tile, "points": _points(view, (tile,))}
    alone = view.hand.count(tile) == 1 and not waits(tile.face, faces_of(view.hand), mind.rules)
    return Why.DISCARD_USELESS if alone else Why.DISCARD_BEST, {"tile": tile}


def _beside(mind: Mind, tile: Tile, other: Tile) -> Reason | None:
    """What can be counted in favour of one discard over another."""
    view, opened = mind.view, mind.table.mover.opened
    counters = {Why.DISCARD_MORE_OPENERS: _openers} if not opened else {}
    if not opened and len(best_pairs(view.hand).melds) >= view.threshold.pairs - 1:
        counters[Why.DISCARD_KEEPS_PAIRS] = _pairs
    if opened is not Opening.PAIRS:
        counters[Why.DISCARD_MORE_OUTS] = _outs
    for why, counted in counters.items() if mind.draws_left else ():
        if (count := counted(view, tile)) > (fewer := counted(view, other)):
            return why, {"tile": tile, "count": count, "other": other, "fewer": fewer}
    if opened and tile.number > other.number:
        return Why.DISCARD_COSTLY, {"tile": tile, "points": _points(view, (tile,))}
    given, instead = gifts(mind, [tile, other])
    return (Why.DISCARD_SAFE, {"tile": tile}) if given + _SAFER < instead else None


def _pairs(view: OkeyView, discarded: Tile) -> int:
    return len(best_pairs(without(view.hand, [discarded])).melds)


def _outs(view: OkeyView, discarded: Tile) -> int:
    """How many unseen tiles would take the hand's melds above what they come to now."""
    best = partial(best_melds, rules=view.table.rules, keep_one=False)
    total = best(view.hand).total
    return _draws_that(lambda hand: best(hand).total > total, view, discarded)


def _points(view: OkeyView, tiles: Hand) -> int:
    return penalty(tiles) * (2 if view.table.mover.opened is Opening.PAIRS else 1)


def _openers(view: OkeyView, discarded: Tile) -> int:
    """How many unseen tiles would open the hand, of those ways in which it cannot open yet."""
    needed = view.threshold
    has_pairs = _pairs(view, discarded) >= needed.pairs

    def opens(hand: Hand) -> bool:
        by_pairs = not has_pairs and len(best_pairs(hand).melds) >= needed.pairs
        return by_pairs or best_melds(hand, view.table.rules).total >= needed.total

    return _draws_that(opens, view, discarded)


def _finishers(view: OkeyView, discarded: Tile) -> int:
    """How many unseen tiles would finish in the next turn, on the melds that are there now."""
    table = replace(view.table, turn=Turn(view.seat, has_tile=True))
    return _draws_that(lambda hand: bool(finishing(table, hand)), view, discarded)


def _draws_that(works: Callable[[Hand], bool], view: OkeyView, discarded: Tile) -> int:
    rest, unseen = without(view.hand, [discarded]), view.unseen().items()
    return sum(count for tile, count in unseen if works(tuple(sorted((*rest, tile)))))


MASTER = Master(OkeyPosition, explain, contrast, _DISCARD_SLIPS)

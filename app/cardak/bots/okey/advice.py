"""Explains the Master's turn in Okey by a fact that a player can check."""

from collections.abc import Callable, Sequence
from functools import partial

from cardak.bots.hint import Reason
from cardak.bots.okey.agent import OkeyAgent
from cardak.bots.okey.contrast import differences
from cardak.bots.okey.feeding import next_seat_gains
from cardak.bots.okey.mistakes import okeys_held, view_after
from cardak.bots.okey.outs import draws_that, finishers, meld_sum
from cardak.bots.okey.position import OkeyPosition
from cardak.bots.okey.reasons import Why
from cardak.bots.okey.shapes import faces_of, waits
from cardak.bots.search.position import Candidate, Master, Moves
from cardak.engine.okey.moves import Add, Lay, Move, Step, Swap
from cardak.engine.okey.pieces import penalty
from cardak.engine.okey.rules import SEATS
from cardak.engine.okey.scoring import Opening
from cardak.engine.okey.solver import best_melds, best_pairs
from cardak.engine.okey.view import OkeyView
from cardak.engine.tile_melds import MeldKind
from cardak.engine.tiles import Hand, Tile, without

# The points by which a discard must give the next seat less, to be called safer.
_SAFER = 1.0


def explain(position: OkeyPosition, best: Candidate, others: Sequence[Moves]) -> Reason:
    view = position.view
    moves = [view.table.read(move) for move in best.moves]
    after = view_after(view, best.moves)
    if after.table.finish:
        return Why.FINISH_FOR_BOTH if view.table.rules.partners else Why.FINISH, {}
    if isinstance(moves[0], Step):
        return _for_step(view, moves)
    if held := _for_holding(
        view, after, [view_after(view, one.moves) for one in position.candidates]
    ):
        return held
    gives = view.table.exchange(moves[0]).gives
    routine = (
        view.table.mover.opened and not isinstance(moves[0], Swap) and view.table.stock >= SEATS
    )
    rivals = [one for one in position.rivals(best, others) if one[:-1] == best.moves[:-1]]
    if routine and others and others[0][:-1] == best.moves[:-1]:
        return _for_discard(view, best.moves, rivals)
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
    return _for_discard(view, best.moves, rivals)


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
        # A hand that opens without the tile is not opened by it.
        if opening.melds[0].kind is MeldKind.PAIR:
            if len(best_pairs(view.hand, keep_one=False).melds) < view.threshold.pairs:
                return Why.TAKE_FOR_PAIRS, {"tile": table.offered}
        elif meld_sum(view, view.hand) < view.threshold.total:
            return Why.TAKE_TO_OPEN, {"tile": table.offered, "total": opening.total}
    return Why.TAKE_TO_PLAY, {"tile": table.offered}


def _for_holding(view: OkeyView, after: OkeyView, endings: list[OkeyView]) -> Reason | None:
    """Explains a turn that puts down less than it could have without a penalty."""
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


def _for_discard(start: OkeyView, best: Moves, rivals: Sequence[Moves]) -> Reason:
    """Explains the discard that ends `best`, compared with those that end the `rivals`."""
    view, tile = view_after(start, best[:-1]), _discarded(start, best)
    agent, opened = OkeyAgent.medium(view), view.table.mover.opened
    if view.table.is_penalised(tile):
        return Why.DISCARD_FORCED, {"tile": tile}
    others = [_discarded(start, one) for one in rivals if one[-1].startswith("discard")]
    other = next(iter(others), None)
    if other and (reason := _beside(agent, tile, other)):
        return reason
    if agent.draws_left and (count := (_finishers if opened else _openers)(view, tile)):
        why = Why.DISCARD_KEEPS_FINISH if opened else Why.DISCARD_KEEPS_CHANCES
        return why, {"tile": tile, "count": count}
    if opened and tile.number == max(free.number for free in agent.free_discards()):
        return Why.DISCARD_COSTLY, {"tile": tile, "points": _points(view, (tile,))}
    if _is_alone(view, tile) and not (other and _is_alone(view, other)):
        return Why.DISCARD_USELESS, {"tile": tile}
    # Beside a later rival, only a reason that names it says what is compared.
    later = filter(None, (_beside(agent, tile, one) for one in others[1:]))
    named = next((one for one in later if "other" in one[1]), None)
    return named or (Why.DISCARD_BEST, {"tile": tile})


def _beside(agent: OkeyAgent, tile: Tile, other: Tile) -> Reason | None:
    """Finds a count in which one discard beats another."""
    view, opened = agent.view, agent.table.mover.opened
    counters = {Why.DISCARD_MORE_OPENERS: _openers} if not opened else {}
    if not opened and len(best_pairs(view.hand).melds) >= view.threshold.pairs - 1:
        counters[Why.DISCARD_KEEPS_PAIRS] = _pairs
    if opened is not Opening.PAIRS:
        counters[Why.DISCARD_MORE_OUTS] = _outs
    for why, counted in counters.items() if agent.draws_left else ():
        if (count := counted(view, tile)) > (fewer := counted(view, other)):
            return why, {"tile": tile, "count": count, "other": other, "fewer": fewer}
    if opened and tile.number > other.number:
        return Why.DISCARD_COSTLY, {"tile": tile, "points": _points(view, (tile,))}
    given, instead = next_seat_gains(agent, [tile, other])
    return (Why.DISCARD_SAFE, {"tile": tile}) if given + _SAFER < instead else None


def _pairs(view: OkeyView, discarded: Tile) -> int:
    return len(best_pairs(without(view.hand, [discarded])).melds)


def _outs(view: OkeyView, discarded: Tile) -> int:
    """Counts the unseen tiles that would raise the sum of the hand's melds."""
    best = partial(best_melds, rules=view.table.rules, keep_one=False)
    total = best(view.hand).total
    return _draws_that(lambda hand: best(hand).total > total, view, discarded)


def _points(view: OkeyView, tiles: Hand) -> int:
    flat = penalty(tuple(tile for tile in tiles if tile.is_okey and view.table.rules.flat_okey))
    return (penalty(tiles) - flat) * (2 if view.table.mover.opened is Opening.PAIRS else 1) + flat


def _openers(view: OkeyView, discarded: Tile) -> int:
    """Counts the unseen tiles that would open the hand in a way in which it cannot open yet."""
    needed = view.threshold
    has_pairs = _pairs(view, discarded) >= needed.pairs

    def opens(hand: Hand) -> bool:
        by_pairs = not has_pairs and len(best_pairs(hand).melds) >= needed.pairs
        return by_pairs or view.table.may_open_with(best_melds(hand, view.table.rules).melds)

    return _draws_that(opens, view, discarded)


def _finishers(view: OkeyView, discarded: Tile) -> int:
    return len(finishers(view, without(view.hand, [discarded])))


def _draws_that(works: Callable[[Hand], bool], view: OkeyView, discarded: Tile) -> int:
    return len(draws_that(works, view, without(view.hand, [discarded])))


def _is_alone(view: OkeyView, tile: Tile) -> bool:
    return view.hand.count(tile) == 1 and not waits(
        tile.face, faces_of(view.hand), view.table.rules
    )


MASTER = Master(OkeyPosition, explain, differences)

"""The true reason for a move of the Master's, with the facts that its sentence needs."""

from dataclasses import replace

from cardak.bots.hint import Hint
from cardak.bots.okey.discarding import discard
from cardak.bots.okey.mind import Mind
from cardak.bots.okey.reasons import Why
from cardak.bots.okey.turn import next_move
from cardak.engine.okey.melds import Kind
from cardak.engine.okey.moves import Add, Discard, Lay, Move, Step, Swap
from cardak.engine.okey.pieces import Hand, Tile, penalty, without
from cardak.engine.okey.planning import finishing
from cardak.engine.okey.rules import OPENING_PAIRS, OPENING_SUM
from cardak.engine.okey.scoring import Opening
from cardak.engine.okey.solver import best_melds, best_pairs

_Reason = tuple[Why, dict[str, object]]


def explained(mind: Mind, move: Move) -> Hint:
    return Hint(str(move), *_reason(mind, move))


def _reason(mind: Mind, move: Move) -> _Reason:
    table = mind.table
    if isinstance(move, Step):
        return _for_step(mind, move)
    if finishing(table, mind.hand):
        return Why.FINISH, {}
    gives = table.exchange(move).gives
    match move:
        case Lay() if table.mover.opened:
            return Why.LAY, {"points": _points(mind, gives)}
        case Lay() if move.melds[0].kind is Kind.PAIR:
            return Why.OPEN_PAIRS, {"count": len(move.melds)}
        case Lay():
            return Why.OPEN_RUNS, {"total": move.total}
        case Add():
            return Why.ADD, {"tile": gives[0], "points": _points(mind, gives)}
        case Swap():
            return Why.SWAP, {"tile": move.tile}
        case Discard():
            return _for_discard(mind, move.tile)


def _for_step(mind: Mind, step: Step) -> _Reason:
    table = mind.table
    if step is Step.RETURN:
        return Why.RETURN, {"tile": table.turn.taken}
    if step is Step.DRAW:
        if mind.view.objection(Step.TAKE):
            return Why.DRAW_NO_TAKE, {}
        return Why.DRAW_RATHER, {"tile": table.offered}
    if not table.mover.opened and isinstance(opening := next_move(mind.after(step)), Lay):
        return Why.TAKE_TO_OPEN, {"tile": table.offered, "total": opening.total}
    return Why.TAKE_TO_PLAY, {"tile": table.offered}


def _for_discard(mind: Mind, tile: Tile) -> _Reason:
    if mind.table.is_penalised(tile):
        return Why.DISCARD_FORCED, {"tile": tile}
    opened = mind.table.mover.opened
    if opened and tile.number == max(free.number for free in mind.free_discards()):
        return Why.DISCARD_COSTLY, {"tile": tile, "points": _points(mind, (tile,))}
    if not opened and mind.draws_left and (count := _openers(mind, tile)):
        return Why.DISCARD_KEEPS_CHANCES, {"tile": tile, "count": count}
    if discard(replace(mind, style=replace(mind.style, wariness=0))) != tile:
        return Why.DISCARD_SAFE, {"tile": tile}
    return Why.DISCARD_USELESS, {"tile": tile}


def _points(mind: Mind, tiles: Hand) -> int:
    return penalty(tiles) * (2 if mind.table.mover.opened is Opening.PAIRS else 1)


def _openers(mind: Mind, discarded: Tile) -> int:
    """How many unseen tiles would open the hand, of those ways in which it cannot open yet."""
    rest = without(mind.hand, [discarded])
    has_pairs = len(best_pairs(rest).melds) >= OPENING_PAIRS

    def opens(hand: Hand) -> bool:
        by_pairs = not has_pairs and len(best_pairs(hand).melds) >= OPENING_PAIRS
        return by_pairs or best_melds(hand).total >= OPENING_SUM

    unseen = mind.view.unseen().items()
    return sum(count for tile, count in unseen if opens(tuple(sorted((*rest, tile)))))

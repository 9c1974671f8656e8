"""Explains the Master's move in Classic Okey by a fact that a player can check."""

from collections.abc import Sequence

from cardak.bots.classic_okey.contrast import differences
from cardak.bots.classic_okey.position import ClassicPosition
from cardak.bots.classic_okey.reasons import Why
from cardak.bots.classic_okey.shapes import (
    best_wait,
    distance,
    link,
    links,
    loss_of,
    okey_outs,
    outs,
    partners,
    taken_by_next,
)
from cardak.bots.hint import Reason
from cardak.bots.search.position import Candidate, Master, Moves
from cardak.engine.classic_okey.moves import Discard, Finish, Move, Step
from cardak.engine.classic_okey.rules import SHOW_LOSS
from cardak.engine.classic_okey.solver import PAIRS, meld_distance, pair_distance
from cardak.engine.classic_okey.view import ClassicView
from cardak.engine.tiles import Tile, without

_PLAYED_OUT: Reason = Why.PLAYED_OUT, {}


def explain(position: ClassicPosition, best: Candidate, others: Sequence[Moves]) -> Reason:
    view, table = position.view, position.view.table
    match table.read(best.moves[0]):
        case Step.SHOW:
            return Why.SHOW, {"tile": table.tile_set.indicator, "loss": SHOW_LOSS * table.factor}
        case Step.PASS:
            return Why.PASS, {"tile": table.offered}
        case Step.DRAW:
            return _for_draw(view)
        case Step.TAKE:
            return _for_take(view, table.read(best.moves[-1]))
        case Finish(tile) as finish:
            why = Why.FINISH_NOW if best_wait(view) else Why.FINISH
            return why, {"tile": tile, "loss": loss_of(view, finish)}
        case Discard(tile):
            moves = (table.read(other[0]) for other in position.rivals(best, others))
            return _for_discard(view, tile, [one.tile for one in moves if isinstance(one, Discard)])


def _for_draw(view: ClassicView) -> Reason:
    facts: dict[str, object] = {"tile": view.table.offered}
    after = distance(view.with_offered())
    if not after:
        return (Why.DRAW_FOR_OKEY, facts) if view.table.tile_set.okey in view.hand else _PLAYED_OUT
    return (Why.DRAW_NO_USE, facts) if after == distance(view.hand) else _PLAYED_OUT


def _for_take(view: ClassicView, then: Move) -> Reason:
    tile, taken = view.table.offered, view.after(Step.TAKE)
    kept = taken.after(then).hand
    if not distance(kept):
        return Why.TAKE_FINISHES, {"tile": tile}
    if distance(kept) < distance(view.hand):
        return Why.TAKE_NEARER, {"tile": tile, "distance": distance(kept)}
    more, fewer = outs(view, kept), outs(view, view.hand)
    if distance(kept) == distance(view.hand) and more > fewer:
        return Why.TAKE_MORE_OUTS, {"tile": tile, "outs": more, "other_outs": fewer}
    return _PLAYED_OUT


def _for_discard(view: ClassicView, tile: Tile, others: Sequence[Tile]) -> Reason:
    """Explains a discard beside the first of the others that it beats in some count."""
    kept = without(view.hand, [tile])
    if not distance(kept):
        return Why.WAIT_FOR_OKEY, {"tile": tile, "outs": okey_outs(view, kept)}
    return next(filter(None, (_beside(view, tile, other) for other in others)), _PLAYED_OUT)


def _beside(view: ClassicView, tile: Tile, other: Tile) -> Reason | None:
    kept, worse = without(view.hand, [tile]), without(view.hand, [other])
    facts: dict[str, object] = {"tile": tile, "other": other}
    if pair_distance(kept) < pair_distance(worse) and pair_distance(kept) <= meld_distance(kept):
        return Why.KEEPS_PAIRS, facts | {"pairs": PAIRS - pair_distance(kept)}
    if distance(kept) < distance(worse):
        return Why.NEARER, facts | {"distance": distance(kept), "other_distance": distance(worse)}
    more, fewer = outs(view, kept), outs(view, worse)
    if distance(kept) == distance(worse) and more > fewer:
        return Why.MORE_OUTS, facts | {"outs": more, "other_outs": fewer}
    fed = taken_by_next(view)
    if links(other, fed) and not links(tile, fed):
        return Why.SAFER, facts | {"taken": max(fed, key=lambda taken: link(other, taken))}
    few, many = len(partners(tile, kept)), len(partners(other, worse))
    return (Why.LOOSER, facts | {"count": many, "fewer": few}) if few < many else None


MASTER = Master(ClassicPosition, explain, differences)

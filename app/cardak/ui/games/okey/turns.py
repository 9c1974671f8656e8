"""A turn of 101 Okey as routes across a table."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF

from cardak.engine.okey.moves import Add, Discard, Lay, Move, Step, Swap
from cardak.engine.okey.view import OkeyView
from cardak.engine.tiles import Tile
from cardak.ui.art.brush import grown
from cardak.ui.theme import px
from cardak.ui.views.guide import Route
from cardak.ui.views.melds import MeldsView
from cardak.ui.views.pieces import Spot


class OkeyPlaces(NamedTuple):
    """Where a seat's moves begin and end. `lane` is its own on the cloth."""

    hand: QRectF
    stock: QRectF
    offer: QRectF
    pile: QRectF
    cloth: MeldsView
    lane: int


def routes(
    view: OkeyView, moves: Sequence[Move], given: Sequence[Sequence[Spot]], places: OkeyPlaces
) -> list[Route]:
    """`given` holds, for each move, the tiles now in the hand that it gives away."""
    held, found = view.table.tile_set.held, []
    taken = [view.table.offered] if Step.TAKE in moves else []
    for move, spots in zip(moves, map(list, given), strict=True):
        groups: Sequence[Sequence[Tile]] = ()
        if not isinstance(move, Step):
            groups = [m.tiles for m in move.melds] if isinstance(move, Lay) else [[move.tile]]
        sources: list[list[QRectF]] = [[] for _ in groups]
        for rects, group in zip(sources, groups, strict=True):
            for tile in map(held, group):
                if spot := next((spot for spot in spots if spot.piece.what == tile), None):
                    spots.remove(spot)
                    rects.append(spot.rect)
                elif tile in taken and not isinstance(move, Lay):
                    # A meld is marked on the rack alone, so that no second tag hides the offer.
                    taken.clear()
                    rects.append(places.offer)
        if move in (Step.DRAW, Step.TAKE):
            sources = [[places.stock if move is Step.DRAW else places.offer]]
        found.append(Route(sources, _goal(view, move, places)))
    return found


def _goal(view: OkeyView, move: Move, places: OkeyPlaces) -> QRectF | None:
    match move:
        case Step.DRAW | Step.TAKE:
            return places.hand
        case Step.RETURN:
            return places.offer
        case Discard():
            return places.pile
        case Add() | Swap() if move.meld < len(view.table.melds):
            return grown(places.cloth.meld_place(move.meld), px(3))
        case Lay() | Add() | Swap():
            return _free_part(view, places)
    return None


def _free_part(view: OkeyView, places: OkeyPlaces) -> QRectF:
    """The seat's lane beyond its last meld, so that an arrow to it points at no tile."""
    lane = grown(places.cloth.lane_place(places.lane), -px(4))
    own = [meld for meld, owner in enumerate(view.table.owners) if owner == view.seat]
    if own:
        last = max(map(places.cloth.meld_place, own), key=lambda at: (at.top(), at.right()))
        left = min(last.right() + px(14), lane.right() - last.height())
        return QRectF(left, last.top(), lane.right() - left, last.height())
    return lane

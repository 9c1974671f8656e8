"""A turn of Okey in a few words, and as routes across a table."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QRectF

from cardak.bots.hint import Hint
from cardak.engine.okey.moves import Add, Discard, Lay, Move, Step, Swap
from cardak.engine.okey.view import OkeyView
from cardak.engine.tile_melds import MeldKind
from cardak.engine.tiles import Role, Tile
from cardak.present.language import tr, tr_n
from cardak.present.okey.legal_moves import LegalMoves
from cardak.present.okey.words import hint_text, move_text, tile_name
from cardak.storage.settings import Settings
from cardak.ui.art.brush import grown
from cardak.ui.art.chips import Chip
from cardak.ui.art.tiles import tile_chip
from cardak.ui.theme import px
from cardak.ui.views.banner import Phrase
from cardak.ui.views.guide import Route
from cardak.ui.views.melds import MeldsView
from cardak.ui.views.pieces import Spot


class Places(NamedTuple):
    """Where a seat's moves begin and end. `lane` is its own on the cloth."""

    hand: QRectF
    stock: QRectF
    offer: QRectF
    pile: QRectF
    cloth: MeldsView
    lane: int


def read_turn(view: OkeyView, moves: Sequence[str]) -> list[Move]:
    return [view.table.read(move) for move in moves]


def phrase(view: OkeyView, moves: Sequence[str], settings: Settings) -> Phrase:
    parts: list[str | Chip] = []
    turn = read_turn(view, moves)
    lays = [move for move in turn if isinstance(move, Lay)]
    opening = lays[0] if lays and not view.table.seats[view.seat].opened else None
    if not lays and _passes_up_opening(view, turn):
        parts += ["·", tr("stay closed")]
    for kind, run in groupby(turn, type):
        alike = list(run)
        if kind is Add and len(alike) > 1:
            parts += ["·", tr_n("add %n tile", "add %n tiles", len(alike))]
        else:
            parts += [part for move in alike for part in ("·", *_words(view, move, opening))]
    return parts[1:]


def _passes_up_opening(view: OkeyView, turn: Sequence[Move]) -> bool:
    ends = any(isinstance(move, Discard) for move in turn)
    return ends and not view.table.mover.opened and LegalMoves(view).enough_to_open


def reason(view: OkeyView, code: str, facts: Mapping[str, int | str]) -> str:
    read = view.table.tile_set.read
    return hint_text(
        Hint("", code, {k: read(v) if isinstance(v, str) else v for k, v in facts.items()})
    )


def told(name: str, before: OkeyView, after: OkeyView) -> str:
    return move_text(name, after.table)


def routes(
    view: OkeyView, moves: Sequence[Move], given: Sequence[Sequence[Spot]], places: Places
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
                elif tile in taken:
                    taken.clear()
                    rects.append(places.offer)
        if move in (Step.DRAW, Step.TAKE):
            sources = [[places.stock if move is Step.DRAW else places.offer]]
        found.append(Route(sources, _goal(view, move, places)))
    return found


def _goal(view: OkeyView, move: Move, places: Places) -> QRectF | None:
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


def _free_part(view: OkeyView, places: Places) -> QRectF:
    """The seat's lane beyond its last meld, so that an arrow to it points at no tile."""
    lane = grown(places.cloth.lane_place(places.lane), -px(4))
    own = [meld for meld, owner in enumerate(view.table.owners) if owner == view.seat]
    if own:
        last = places.cloth.meld_place(own[-1])
        left = min(last.right() + px(14), lane.right() - last.height())
        return QRectF(left, last.top(), lane.right() - left, last.height())
    return lane


def _words(view: OkeyView, move: Move, opening: Lay | None) -> Phrase:
    public = view.table
    match move:
        case Step.DRAW:
            return [tr("draw from the stock")]
        case Step.RETURN:
            return [tr("return it")]
        case Step.SHOW:
            return [tr("show", "a piece follows"), _chip(public.tile_set.indicator)]
        case Step.TAKE if public.offered:
            return [tr("take", "a piece follows"), _chip(public.offered)]
        case Lay() if move is not opening:
            return [tr_n("lay %n tile", "lay %n tiles", len(move.tiles))]
        case Lay() if move.melds[0].kind is MeldKind.PAIR:
            return [tr_n("open with %n pair", "open with %n pairs", len(move.melds))]
        case Lay():
            return [tr("open with {total}", total=move.total)]
        case Add():
            return [tr("add", "a piece follows"), _chip(move.tile)]
        case Swap():
            return [tr("swap", "a piece follows"), _chip(move.tile)]
        case Discard():
            return [tr("discard", "a piece follows"), _chip(move.tile)]
    return [tr("take it back")]


def _chip(tile: Tile) -> str | Chip:
    name = tile_name(tile)
    return tile_chip(name, int(tile.colour), tile.number) if tile.role is Role.PLAIN else name

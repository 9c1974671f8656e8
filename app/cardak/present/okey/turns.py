"""The moves of 101 Okey in words: those that could be made, and the one just made."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from cardak.engine.okey.moves import Add, Discard, Lay, Move, Step, Swap
from cardak.engine.okey.view import OkeyView
from cardak.engine.tile_melds import MeldKind
from cardak.present.language import tr, tr_n
from cardak.present.okey.legal_moves import LegalMoves
from cardak.present.okey.remarks import is_opening, is_penalty
from cardak.present.okey.words import hint_text, move_text
from cardak.present.phrases import InlinePiece, Phrase, with_piece
from cardak.present.tile_reasons import reason_text
from cardak.present.tiles import inline_tile, tile_name


def read_turn(view: OkeyView, moves: Sequence[str]) -> list[Move]:
    return [view.table.read(move) for move in moves]


def phrase(view: OkeyView, moves: Sequence[str]) -> Phrase:
    parts: list[str | InlinePiece] = []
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


def reason(view: OkeyView, code: str, facts: Mapping[str, int | str]) -> str:
    return reason_text(view.table.tile_set, code, facts, hint_text)


def told(name: str, before: OkeyView, after: OkeyView) -> str:
    return move_text(name, after.table)


def told_you(before: OkeyView, after: OkeyView) -> str:
    table = after.table
    match move := table.history[-1][1]:
        case Step.DRAW:
            return tr("You draw from the stock.")
        case Step.TAKE if table.turn.taken:
            return tr("You take the {piece}.", piece=tile_name(table.turn.taken))
        case Step.SHOW:
            return tr("You show the indicator's twin.")
        case Lay(melds) if before.table.mover.opened:
            return tr_n("You lay %n meld.", "You lay %n melds.", len(melds))
        case Lay(melds) if melds[0].kind is MeldKind.PAIR:
            return tr("You open with pairs.")
        case Lay():
            return tr("You open with {total}.", total=move.total)
        case Add(tile):
            return tr("You add the {piece}.", piece=tile_name(tile))
        case Swap(tile):
            return tr("You swap the {piece} for an okey.", piece=tile_name(tile))
        case Discard(tile):
            return tr("You discard the {piece}.", piece=tile_name(tile))
    return tr("You take a move back.")


def sound(earlier: OkeyView, later: OkeyView, /) -> str:
    before, after, me = earlier.table, later.table, later.seat
    if is_penalty(before, after):
        return "penalty"
    if is_opening(before, after) or after.shown_by != before.shown_by:
        return "open"
    if not after.over and before.turn.seat != me == after.turn.seat:
        return "turn"
    return "tile"


def _passes_up_opening(view: OkeyView, turn: Sequence[Move]) -> bool:
    ends = any(isinstance(move, Discard) for move in turn)
    return ends and not view.table.mover.opened and LegalMoves(view).enough_to_open


def _words(view: OkeyView, move: Move, opening: Lay | None) -> Phrase:
    public = view.table
    match move:
        case Step.DRAW:
            return [tr("draw from the stock")]
        case Step.RETURN:
            return [tr("return it")]
        case Step.SHOW:
            return with_piece(tr("show {piece}"), inline_tile(public.tile_set.indicator))
        case Step.TAKE if public.offered:
            return with_piece(tr("take {piece}"), inline_tile(public.offered))
        case Lay() if move is not opening:
            return [tr_n("lay %n tile", "lay %n tiles", len(move.tiles))]
        case Lay() if move.melds[0].kind is MeldKind.PAIR:
            return [tr_n("open with %n pair", "open with %n pairs", len(move.melds))]
        case Lay():
            return [tr("open with {total}", total=move.total)]
        case Add():
            return with_piece(tr("add {piece}"), inline_tile(move.tile))
        case Swap():
            return with_piece(tr("swap {piece}"), inline_tile(move.tile))
        case Discard():
            return with_piece(tr("discard {piece}"), inline_tile(move.tile))
    return [tr("take it back")]

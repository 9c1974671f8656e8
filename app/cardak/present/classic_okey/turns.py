"""The moves of Classic Okey in words: those that could be made, and the one just made."""

from collections.abc import Mapping, Sequence

from cardak.engine.classic_okey.moves import Discard, Finish, Move, Step
from cardak.engine.classic_okey.view import ClassicView
from cardak.present.classic_okey.words import hint_text, move_text
from cardak.present.language import tr
from cardak.present.phrases import Phrase, with_piece
from cardak.present.tile_reasons import reason_text
from cardak.present.tiles import inline_tile, tile_name


def read_turn(view: ClassicView, moves: Sequence[str]) -> list[Move]:
    return [view.table.read(move) for move in moves]


def phrase(view: ClassicView, moves: Sequence[str]) -> Phrase:
    return [part for move in read_turn(view, moves) for part in ("·", *_words(view, move))][1:]


def reason(view: ClassicView, code: str, facts: Mapping[str, int | str]) -> str:
    return reason_text(view.table.tile_set, code, facts, hint_text)


def told(name: str, before: ClassicView, after: ClassicView) -> str:
    return move_text(name, after.table)


def told_you(before: ClassicView, after: ClassicView) -> str:
    table = after.table
    match table.history[-1][1]:
        case Step.DRAW:
            return tr("You draw from the stock.")
        case Step.TAKE if table.taken:
            return tr("You take the {piece}.", piece=tile_name(table.taken))
        case Step.SHOW:
            return tr("You show the indicator's twin.")
        case Discard(tile):
            return tr("You discard the {piece}.", piece=tile_name(tile))
        case Finish():
            return tr("You finished!")
    return tr("You pass.")


def sound(before: ClassicView, after: ClassicView, /) -> str:
    if after.table.shown_by != before.table.shown_by:
        return "open"
    return "turn" if after.on_turn and not before.on_turn else "tile"


def _words(view: ClassicView, move: Move) -> Phrase:
    public = view.table
    match move:
        case Step.DRAW:
            return [tr("draw from the stock")]
        case Step.TAKE if public.offered:
            return with_piece(tr("take {piece}"), inline_tile(public.offered))
        case Step.SHOW:
            return with_piece(tr("show {piece}"), inline_tile(public.tile_set.indicator))
        case Discard(tile):
            return with_piece(tr("discard {piece}"), inline_tile(tile))
        case Finish(tile):
            return with_piece(tr("finish with {piece}"), inline_tile(tile))
    return [tr("pass")]

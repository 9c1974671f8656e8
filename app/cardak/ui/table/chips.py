"""Turns the pieces of a phrase into chips, in the look that the settings ask for."""

from functools import partial

from msgspec.structs import replace

from cardak.present.phrases import InlinePiece, Phrase
from cardak.storage.settings import Settings
from cardak.ui.art.chips import Chip
from cardak.ui.art.suits import suit_ink, suit_path
from cardak.ui.art.tiles import tile_chip


def with_chips(phrase: Phrase, settings: Settings) -> list[str | Chip]:
    return [part if isinstance(part, str) else _chip(part, settings) for part in phrase]


def _chip(piece: InlinePiece, settings: Settings) -> Chip:
    if piece.is_tile:
        return replace(tile_chip(piece.name, piece.suit, piece.sign), suffix=piece.suffix)
    ink = suit_ink(piece.suit, settings.four_colours)
    return Chip(piece.name, piece.sign, ink, partial(suit_path, piece.suit), piece.suffix)

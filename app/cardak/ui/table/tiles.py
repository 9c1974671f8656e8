"""Turns the tiles of a view into pieces for the item models."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import cast

from PySide6.QtCore import QSizeF

from cardak.engine.okey.moves import Discard
from cardak.engine.okey.rules import STOCK
from cardak.engine.okey.table import OkeyPublicState
from cardak.engine.tile_melds import Meld
from cardak.engine.tiles import Role, Tile, TileSet
from cardak.present.language import tr
from cardak.present.rack import SLOTS
from cardak.present.tiles import face_name, tile_name
from cardak.storage.settings import Settings
from cardak.ui.art.tiles import TALL, TileBack, TileFace
from cardak.ui.models.pieces import Mark, Piece, PieceModel
from cardak.ui.views.piles import StripView


def tile_size(width: float) -> QSizeF:
    return QSizeF(width, width * TALL)


class Tiles:
    """Makes pieces in the look that the settings ask for."""

    def __init__(self, settings: Settings) -> None:
        self._large = settings.large_pieces
        self.piece = lru_cache(maxsize=512)(self._piece)
        self.hidden = lru_cache(maxsize=STOCK)(self._hidden)
        self.back = TileBack(settings.back)

    def _piece(self, key: Hashable, tile: Tile, mark: Mark = Mark.NONE, dot: bool = False) -> Piece:
        is_false = tile.role is Role.FALSE
        face = TileFace(int(tile.colour), tile.number, tile.is_okey, is_false, dot, self._large)
        return Piece(key, tile, face, tile_name(tile), mark, _tip(tile))

    def _hidden(self, key: Hashable) -> Piece:
        return Piece(key, None, self.back, tr("hidden tile"))

    def cloth(self, table: OkeyPublicState, fresh: frozenset[Hashable]) -> list[list[Piece]]:
        """A row for each meld on the table."""

        def laid(key: Hashable, tile: Tile) -> Piece:
            mark = Mark.FRESH if key in fresh else Mark.NONE
            piece = self.piece(key, table.tile_set.held(tile), mark)
            if not tile.is_okey:
                return piece
            face = replace(cast(TileFace, piece.face), stands_for=tile.number)
            tip = tr("This okey stands for the {tile}.", tile=face_name(tile))
            return replace(piece, face=face, tip=tip)

        return [
            list(map(laid, meld_keys(n, meld), meld.tiles)) for n, meld in enumerate(table.melds)
        ]

    def strip(self, tiles: Sequence[Tile | None], width: float = 42) -> StripView:
        """A row of tiles to look at, with a gap for each None."""
        model = PieceModel(max(SLOTS, len(tiles)))
        model.set_rows([[tile and self.piece(n, tile) for n, tile in enumerate(tiles)]])
        return StripView(model, tile_size(width))


def _tip(tile: Tile) -> str | None:
    if tile.role is Role.FALSE:
        return tr("A false joker plays as the {tile}.", tile=face_name(tile))
    return (
        tr("The okey is wild. On your rack, a right click turns it over.") if tile.is_okey else None
    )


def with_gaps(melds: Iterable[Meld], tile_set: TileSet) -> list[Tile | None]:
    return [tile for meld in melds for tile in (*map(tile_set.held, meld.tiles), None)]


def meld_keys(number: int, meld: Meld) -> list[Hashable]:
    """A key for each tile of a meld, which it keeps when the meld grows or loses an okey."""
    names = [("okey", tile.number) if tile.is_okey else tile for tile in meld.tiles]
    return [(number, name, names[:place].count(name)) for place, name in enumerate(names)]


def laid_keys(table: OkeyPublicState) -> frozenset[Hashable]:
    """The keys of all tiles on the cloth."""
    return frozenset(key for n, meld in enumerate(table.melds) for key in meld_keys(n, meld))


def played_by_others(table: OkeyPublicState, seat: int) -> frozenset[Hashable]:
    """The keys of the tiles that the others have played since this seat's last discard."""
    replayed, fresh = OkeyPublicState(table.tile_set, table.rules), frozenset[Hashable]()
    for mover, move in table.history:
        before, replayed = replayed, replayed.after(mover, move)
        fresh = still_fresh(fresh, before, replayed, seat)
    return fresh


def still_fresh(
    fresh: frozenset[Hashable], before: OkeyPublicState, after: OkeyPublicState, seat: int
) -> frozenset[Hashable]:
    """`played_by_others`, carried on by one move."""
    mover, move = after.history[-1]
    if mover == seat:
        return frozenset() if isinstance(move, Discard) else fresh
    return fresh if before.melds is after.melds else fresh | (laid_keys(after) - laid_keys(before))

"""Turns tiles into pieces for the item models, for every tile game."""

from collections.abc import Hashable, Sequence
from functools import lru_cache

from msgspec.structs import replace
from PySide6.QtCore import QSizeF

from cardak.engine.tiles import Role, Tile
from cardak.present.display import Mark, PieceData
from cardak.present.language import tr
from cardak.present.rack import SLOTS
from cardak.present.tiles import tile_name, tile_tip
from cardak.storage.settings import Settings
from cardak.ui.art.tiles import TALL, TileBack, TileFace
from cardak.ui.models.pieces import Piece, PieceModel
from cardak.ui.views.piles import StripView


def tile_size(width: float) -> QSizeF:
    return QSizeF(width, width * TALL)


class Tiles:
    """Makes pieces in the look that the settings ask for."""

    def __init__(self, settings: Settings) -> None:
        self._large, self._traditional = settings.large_pieces, settings.tiles == "traditional"
        self.make = lru_cache(maxsize=512)(self._make)
        self.back = TileBack(settings.back, tile_set=settings.tile_set)

    def piece(self, key: Hashable, tile: Tile, mark: Mark = Mark.NONE) -> Piece:
        return self.make(PieceData(key, tile, mark))

    def hidden(self, key: Hashable) -> Piece:
        return self.make(PieceData(key))

    def rows(self, rows: Sequence[Sequence[PieceData | None]]) -> list[list[Piece | None]]:
        return [[data and self.make(data) for data in row] for row in rows]

    def strip(self, tiles: Sequence[Tile | None], width: float = 42) -> StripView:
        """A row of tiles to look at, with a gap for each None."""
        model = PieceModel(max(SLOTS, len(tiles)))
        model.set_rows([[tile and self.piece(n, tile) for n, tile in enumerate(tiles)]])
        return StripView(model, tile_size(width))

    def _make(self, data: PieceData) -> Piece:
        key, tile, mark, face_down, dot, stands_for = data
        if tile is None:
            return Piece(key, None, self.back, tr("hidden tile"))
        is_false = tile.role is Role.FALSE
        front = TileFace(int(tile.colour), tile.number, tile.is_okey, is_false, dot, self._large)
        meant = stands_for.number if stands_for else 0
        front = replace(
            front, stands_for=meant, traditional=self._traditional, tile_set=self.back.tile_set
        )
        face = replace(self.back, golden=True) if face_down else front
        return Piece(key, tile, face, tile_name(tile), mark, tile_tip(tile, stands_for))

"""The tiles of the book's pictures, and what a picture can claim."""

from dataclasses import replace
from enum import Enum, auto
from typing import cast

from cardak.engine.tiles import TileSet
from cardak.present.language import tr
from cardak.present.tiles import face_name
from cardak.storage.settings import Settings
from cardak.ui.art.tiles import TileFace
from cardak.ui.games.common.book import HIDDEN, Pieces, Shown
from cardak.ui.table.tiles import Tiles

#: In every picture the okey is the blue 10.
TILES = TileSet("B9")


class Claim(Enum):
    #: "indicator → okey"
    OKEY = auto()
    RUN = auto()
    GROUP = auto()
    PAIR = auto()
    #: These melds open. The figure is their sum, or the number of pairs.
    OPENS = auto()
    #: "a rack that has not opened + tile": the tile may be taken.
    TAKES = auto()
    #: "meld + tiles": they can be added in this order.
    FITS = auto()
    #: "meld + tile → okey"
    SWAPS = auto()
    #: "melds / tile": the tile can be discarded with no penalty.
    FREE = auto()
    #: Left in the hand of one who opened with runs and groups, or with pairs, they cost the figure.
    COSTS = auto()
    COSTS_AFTER_PAIRS = auto()
    #: "two tiles + all that make a meld of them"
    WAITS = auto()


def pieces(settings: Settings) -> Pieces:
    tiles = Tiles(settings)

    def shown(word: str) -> Shown:
        if word == HIDDEN:
            return Shown(tiles.back, tr("hidden tile"))
        laid = TILES.read_laid(word)
        piece = tiles.piece(word, TILES.held(laid))
        if not word.startswith("*"):
            return Shown(piece.face, piece.name)
        face = replace(cast(TileFace, piece.face), stands_for=laid.number)
        return Shown(face, f"{piece.name} ({face_name(laid)})")

    return shown

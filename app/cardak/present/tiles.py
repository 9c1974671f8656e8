"""Tiles in words, for every tile game."""

from cardak.engine.tiles import Colour, Role, Tile
from cardak.present.language import tr
from cardak.present.phrases import InlinePiece


def face_name(tile: Tile) -> str:
    names = {
        Colour.YELLOW: tr("yellow {number}"),
        Colour.BLUE: tr("blue {number}"),
        Colour.BLACK: tr("black {number}"),
        Colour.RED: tr("red {number}"),
    }
    return names[tile.colour].format(number=tile.number)


def tile_name(tile: Tile) -> str:
    if tile.role is Role.PLAIN:
        return face_name(tile)
    return tr("okey") if tile.is_okey else tr("false joker")


def inline_tile(tile: Tile) -> str | InlinePiece:
    """A tile for a phrase. An okey or a false joker is only named."""
    name = tile_name(tile)
    if tile.role is not Role.PLAIN:
        return name
    return InlinePiece(name, str(tile.number), int(tile.colour), is_tile=True)

"""Tiles in words, for every tile game."""

from collections.abc import Iterable, Mapping
from typing import Any

from cardak.engine.tile_melds import Meld
from cardak.engine.tiles import COPIES, FALSE_JOKER, Colour, Role, Tile, TileSet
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


def named_facts(facts: Mapping[str, object]) -> dict[str, Any]:
    return {key: tile_name(fact) if isinstance(fact, Tile) else fact for key, fact in facts.items()}


def written_names(tiles: str) -> str:
    """Names tiles that are given in the notation, each by what is printed on it."""
    return ", ".join(
        tr("false joker") if word == FALSE_JOKER else face_name(TileSet(word).indicator)
        for word in tiles.split()
    )


def inline_tile(tile: Tile) -> str | InlinePiece:
    """A tile for a phrase. An okey or a false joker is only named."""
    name = tile_name(tile)
    if tile.role is not Role.PLAIN:
        return name
    return InlinePiece(name, str(tile.number), int(tile.colour), is_tile=True)


def with_gaps(melds: Iterable[Meld], tile_set: TileSet) -> list[Tile | None]:
    return [tile for meld in melds for tile in (*map(tile_set.held, meld.tiles), None)]


def tile_tip(tile: Tile, stands_for: Tile | None = None) -> str | None:
    """Explains an okey or a false joker, for a tooltip."""
    if stands_for:
        return tr("This okey stands for the {tile}.", tile=face_name(stands_for))
    if tile.role is Role.FALSE:
        return tr("A false joker plays as the {tile}.", tile=face_name(tile))
    wild = tr("The okey is wild. On your rack, a right click turns it over.")
    return wild if tile.is_okey else None


def seen_text(seen: int) -> str:
    return tr("{seen} of {copies} seen", seen=seen, copies=COPIES)

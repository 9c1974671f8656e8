"""What tiles cost when they are left in hand."""

from collections.abc import Iterable

from cardak.engine.tiles import Role, Tile

OKEY_PENALTY = 101


def tile_penalty(tile: Tile) -> int:
    return OKEY_PENALTY if tile.role is Role.OKEY else tile.number


def penalty(tiles: Iterable[Tile]) -> int:
    return sum(map(tile_penalty, tiles))

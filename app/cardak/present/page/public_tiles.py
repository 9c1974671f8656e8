"""The piles of the tile games, for those who watch."""

from collections.abc import Sequence

from cardak.engine.tiles import Tile, TileSet
from cardak.present.display import PieceData
from cardak.present.language import tr
from cardak.present.page.public import top_of
from cardak.present.page.scene import Zone, pile_zone
from cardak.present.tile_display import indicator_pile, pile_pieces


def middle(stock: int, tile_set: TileSet) -> list[Zone]:
    hidden = top_of([PieceData(0)] * stock, tr("Stock", "tiles"), str(stock))
    return [hidden, pile_zone(indicator_pile(tile_set))]


def discards(pile: Sequence[Tile]) -> Zone:
    return top_of(pile_pieces(pile, fresh=False), tr("Discards"))

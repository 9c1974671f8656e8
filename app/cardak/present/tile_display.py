"""What the table of any tile game shows: the piles, the stock and the indicator."""

from collections.abc import Sequence

from cardak.engine.tiles import Tile, TileSet
from cardak.present.display import PieceData, PileData, fresh_if, stock_pile
from cardak.present.language import tr
from cardak.present.people import Person
from cardak.present.prompts import last_draw_warning
from cardak.present.tiles import face_name


def pile_pieces(pile: Sequence[Tile], *, fresh: bool) -> list[PieceData]:
    """Returns a pile of discards. If it is `fresh`, its top tile is marked."""
    return [PieceData(n, t, fresh_if(fresh and n == len(pile) - 1)) for n, t in enumerate(pile)]


def own_pile(pieces: Sequence[PieceData], *, lit: bool) -> PileData:
    return PileData(pieces, tr("Discard here") if lit else tr("Your discards"), lit)


def neighbour_pile(pieces: Sequence[PieceData], person: Person) -> PileData:
    return PileData(pieces, tr("{name}'s discards", name=person.short_name))


def hidden_stock(count: int, seats: int, *, may_draw: bool) -> PileData:
    pile = stock_pile([PieceData(n) for n in range(count)], tr("Stock", "tiles"), may_draw=may_draw)
    last = may_draw and last_draw_warning(count, seats)
    return pile._replace(caption=tr("Last draw")) if last else pile


def indicator_pile(tile_set: TileSet) -> PileData:
    return PileData([PieceData(0, tile_set.indicator)], tr("Indicator"))


def okey_text(tile_set: TileSet) -> str:
    return tr("Okey is {tile}", tile=face_name(tile_set.okey))

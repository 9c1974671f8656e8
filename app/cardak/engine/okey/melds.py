"""Reading melds, and swapping the okeys out of those on the table."""

from cardak.engine.errors import UnreadableError, refusal
from cardak.engine.notation import words
from cardak.engine.okey.refusals import Reason
from cardak.engine.okey.rules import USUAL, Rules
from cardak.engine.tile_melds import Meld, MeldKind, meld_of
from cardak.engine.tiles import Colour, Tile, TileSet


def read_meld(text: str, tile_set: TileSet, rules: Rules = USUAL) -> Meld:
    """A meld from its notation.

    >>> read_meld("k11 *k10 k9", TileSet("Y1"))
    K9 *K10 K11
    """
    tiles = [tile_set.read_laid(word) for word in words(text)]
    if not tiles:
        raise UnreadableError("a meld has no tiles")
    meld = meld_of(tiles, rules)
    if meld is None:
        raise refusal(Reason.NOT_A_MELD, tiles=" ".join(tile.in_meld for tile in tiles[:14]))
    return meld


def okey_freed(meld: Meld, tile: Tile, rules: Rules = USUAL) -> int | None:
    """The place of the okey that this tile could be swapped for."""
    return None if _why_no_swap(meld, rules) else meld.okey_for(tile)


def swapped(meld: Meld, tile: Tile, rules: Rules) -> Meld:
    """The meld with this tile in place of the okey that stands for it."""
    place = meld.okey_for(tile)
    if place is None:
        raise refusal(Reason.NO_SWAP, tile=tile, meld=meld)
    if reason := _why_no_swap(meld, rules):
        raise refusal(reason)
    return meld.replaced(place, tile)


def _why_no_swap(meld: Meld, rules: Rules) -> Reason | None:
    if rules.swaps == "off":
        return Reason.SWAPS_OFF
    is_short = meld.kind is MeldKind.GROUP and len(meld.tiles) < len(Colour)
    return Reason.GROUP_NOT_FULL if is_short and rules.full_group_swap else None

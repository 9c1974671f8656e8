"""The best melds of a hand, exactly."""

from collections.abc import Iterable
from typing import NamedTuple

from cardak.engine.okey import plays
from cardak.engine.okey.packing import Packer, Play
from cardak.engine.okey.pieces import OKEY_PENALTY, tile_penalty
from cardak.engine.okey.rules import USUAL, Rules
from cardak.engine.tile_melds import Meld, MeldKind
from cardak.engine.tiles import Hand, Role, Tile, without

#: More than any hand's penalty or sum, so that a first aim outweighs a second.
FIRST_AIM = 1024


class Arrangement(NamedTuple):
    melds: tuple[Meld, ...]
    left: Hand

    @property
    def total(self) -> int:
        return sum(meld.total for meld in self.melds)


def best_melds(
    hand: Hand, rules: Rules = USUAL, *, holding: Tile | None = None, keep_one: bool = True
) -> Arrangement:
    """The runs and groups of the highest sum; among equals, those that leave the least penalty.

    They keep a tile back unless `keep_one` is off. With `holding`, only melds that hold that tile
    count, and there may be none.

    >>> from cardak.engine.tiles import TileSet
    >>> best_melds(TileSet("Y1").read_hand("R12 R13 Y2 K5"))
    Arrangement(melds=(*R11 R12 R13,), left=(K5,))
    """
    packer = Packer(hand, plays.runs_and_groups(hand, rules), _sum_then_shed)
    return _best(hand, packer, holding, keep_one)


def best_pairs(hand: Hand, *, holding: Tile | None = None, keep_one: bool = True) -> Arrangement:
    """The most pairs; among equals, those that leave the least penalty. See `best_melds`."""
    packer = Packer(hand, plays.pairs(hand), lambda play: FIRST_AIM + shed(play))
    return _best(hand, packer, holding, keep_one)


def arranged(hand: Hand, rules: Rules, *, pairs: bool) -> Arrangement:
    """A whole hand sorted into its best pairs, or its best runs and groups."""
    return best_pairs(hand, keep_one=False) if pairs else best_melds(hand, rules, keep_one=False)


def shed(play: Play) -> int:
    """The penalty that a play takes out of the hand."""
    return sum([tile_penalty(tile) for tile in play.tiles])


def new_melds(chosen: Iterable[Play]) -> tuple[Meld, ...]:
    """The new melds of these plays as a person lays them: highest first, touching runs joined."""
    melds = [Meld(play.place, play.tiles) for play in chosen if isinstance(play.place, MeldKind)]
    joined: list[Meld] = []
    for meld in sorted(melds, key=lambda meld: meld.tiles[0].number):
        for place, lower in enumerate(joined):
            colour, start = lower.tiles[0].face
            touches = meld.tiles[0].face == (colour, start + len(lower.tiles))
            if touches and lower.kind is meld.kind is MeldKind.RUN:
                joined[place] = Meld(MeldKind.RUN, lower.tiles + meld.tiles)
                break
        else:
            joined.append(meld)
    return tuple(sorted(joined, key=lambda meld: -meld.total))


def left_after(hand: Hand, laid: Iterable[Tile]) -> Hand:
    """The hand less tiles as they lie in melds."""
    okey = next((tile for tile in hand if tile.is_okey), None)
    return without(hand, (okey if okey and tile.is_okey else tile for tile in laid))


def _sum_then_shed(play: Play) -> int:
    relief = 0
    for _, number, role in play.tiles:
        relief += OKEY_PENALTY if role is Role.OKEY else number
    return play.total * FIRST_AIM + relief


def _best(hand: Hand, packer: Packer, holding: Tile | None, keep_one: bool) -> Arrangement:
    packing = packer.best_keeping_a_tile(use=holding) if keep_one else packer.best(use=holding)
    melds = new_melds(packing.plays) if packing else ()
    return Arrangement(melds, left_after(hand, (tile for meld in melds for tile in meld.tiles)))

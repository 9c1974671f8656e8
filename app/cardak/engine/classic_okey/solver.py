"""The exact solver: how far a hand is from finishing, its best melds, and its best finish.

A hand without its okeys is two bit masks: the faces that it holds, and those that it holds twice.
Dynamic programming covers them with *patterns*, the runs of 3 to 5 and the groups, of which every
longer run is made. A pattern may have gaps, for an okey or a tile still to come. It always takes
every tile that it can, as a tile fills one gap wherever it goes.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache, reduce
from itertools import combinations
from operator import or_
from typing import NamedTuple

from cardak.engine.classic_okey.moves import Finish
from cardak.engine.classic_okey.rules import HAND, USUAL
from cardak.engine.classic_okey.scoring import finish_loss
from cardak.engine.tile_melds import SHORTEST, Meld, MeldKind
from cardak.engine.tiles import NUMBERS, Colour, Hand, Role, Tile, printed, without

#: The bits that a colour takes in a mask, and that one size takes in a set of covers.
LANE = 16
PAIRS = HAND // 2


class Arrangement(NamedTuple):
    """A hand as melds, and the tiles in none."""

    melds: tuple[Meld, ...]
    loose: Hand


class Masks(NamedTuple):
    once: int
    twice: int
    okeys: int


def bit_of(tile: Tile) -> int:
    return 1 << LANE * tile.colour + tile.number - 1


def masks_of(hand: Iterable[Tile]) -> Masks:
    once = twice = okeys = 0
    for tile in hand:
        if tile.is_okey:
            okeys += 1
        else:
            bit = bit_of(tile)
            once, twice = once | bit, twice | once & bit
    return Masks(once, twice, okeys)


def _patterns() -> Iterator[Meld]:
    for size in range(2 * SHORTEST - 1, SHORTEST - 1, -1):
        for colour in Colour:
            for low in range(1, USUAL.top - size + 2):
                run = (Tile(colour, printed(low + step)) for step in range(size))
                yield Meld(MeldKind.RUN, tuple(run))
        for colours in combinations(Colour, size):
            for number in NUMBERS:
                yield Meld(MeldKind.GROUP, tuple(Tile(colour, number) for colour in colours))


#: Each pattern by its mask.
PATTERNS = {sum(map(bit_of, meld.tiles)): meld for meld in _patterns()}
#: By a face's bit: the masks of the patterns that hold it, and their union.
HOLDING = {
    bit: [mask for mask in PATTERNS if mask & bit]
    for bit in (bit_of(Tile(colour, number)) for colour in Colour for number in NUMBERS)
}
REACH = {bit: reduce(or_, masks) for bit, masks in HOLDING.items()}
_ALL_COVERS = (1 << LANE * LANE) - 1


def meld_distance(hand: Iterable[Tile]) -> int:
    """The fewest tiles that the hand must still get to finish with runs and groups.

    >>> from cardak.engine.tiles import TileSet
    >>> meld_distance(TileSet("Y4").read_hand("B1 B2 B3 B4 K7 R7 Y7 B7 K9 K10 R12 R13 Y5 Y9"))
    1
    """
    once, twice, okeys = masks_of(hand)
    covers = _covers(once, twice)
    # What the patterns leave of the 14 places must be a meld, too.
    sizes = (HAND, *range(HAND - SHORTEST + 1))
    held = max((covers >> LANE * size & (1 << LANE) - 1).bit_length() - 1 for size in sizes)
    return max(0, HAND - held - okeys)


def pair_distance(hand: Iterable[Tile]) -> int:
    """The fewest tiles that a hand of 14 or 15 must still get to finish with seven pairs."""
    _, twice, okeys = masks_of(hand)
    return max(0, PAIRS - twice.bit_count() - okeys)


def best_melds(hand: Hand, most: int = HAND + 1) -> Arrangement:
    """The runs and groups that hold the most tiles, up to `most`, and then the fewest okeys.

    >>> from cardak.engine.tiles import TileSet
    >>> best_melds(TileSet("Y4").read_hand("R12 R1 Y5 K7 R7 Y7 B2"))
    Arrangement(melds=(Y7 K7 R7, R12 *R13 R1), loose=(B2,))
    """
    once, twice, okeys = masks_of(hand)
    covers = _covers(once, twice)
    goals = (
        LANE * size + size - gaps
        for size in range(most, -1, -1)
        for gaps in range(min(okeys, size) + 1)
    )
    goal = next(goal for goal in goals if covers >> goal & 1)
    real = {tile.face: tile for tile in hand if not tile.is_okey}
    melds, left = [], list(hand)
    for pattern, held in _cover(once, twice, goal):
        tiles = tuple(
            real[tile.face] if bit_of(tile) & held else tile._replace(role=Role.OKEY)
            for tile in pattern.tiles
        )
        melds.append(Meld(pattern.kind, tiles))
        for tile in tiles:
            left.remove(next(one for one in left if one.is_okey) if tile.is_okey else tile)
    return Arrangement(_joined(melds), tuple(left))


def best_pairs(hand: Hand) -> Arrangement:
    """The most pairs. Each okey joins a single tile, while there is one."""
    counts = Counter(tile for tile in sorted(hand) if not tile.is_okey)
    pairs = [(tile, tile) for tile, count in counts.items() if count > 1]
    singles = [tile for tile, count in counts.items() if count == 1]
    okeys = [tile for tile in hand if tile.is_okey]
    while okeys and singles:
        okeys.pop()
        pairs.append((singles[-1], singles.pop()._replace(role=Role.OKEY)))
    if len(okeys) > 1:
        pairs.append((okeys.pop(), okeys.pop()))
    melds = tuple(Meld(MeldKind.PAIR, pair) for pair in sorted(pairs))
    return Arrangement(melds, tuple(sorted(singles + okeys)))


def closest(hand: Hand) -> Arrangement:
    """The pairs or the runs and groups, whichever leave fewer tiles loose. Pairs win a tie."""
    return min(best_pairs(hand), best_melds(hand), key=lambda found: len(found.loose))


def finish_with(hand: Hand, tile: Tile) -> Finish | None:
    """The higher finish of 15 tiles with this last discard, if there is one."""
    kept = without(hand, [tile])
    if pair_distance(kept) and meld_distance(kept):
        return None
    return Finish(tile, closest(kept).melds)


def finishes(hand: Hand) -> list[Finish]:
    """The higher finish of 15 tiles for each last discard that has one, the best first."""
    if pair_distance(hand) and meld_distance(hand):
        return []
    found = filter(None, (finish_with(hand, tile) for tile in dict.fromkeys(hand)))
    return sorted(found, key=lambda one: -finish_loss(one.tile.is_okey, one.pairs))


def best_finish(hand: Hand) -> Finish | None:
    return next(iter(finishes(hand)), None)


# Room for a hand and those a tile or two away. A larger cache is no faster, and fills the memory.
@lru_cache(maxsize=1 << 12)
def _covers(once: int, twice: int) -> int:
    """The set of all covers: bit `LANE * size + held` for patterns of `size` that hold `held`."""
    if not once:
        return 1
    found = 0
    for held, shifts in _steps(once & REACH[once & -once]):
        rest = _covers(once ^ held & ~twice, twice & ~held)
        for shift in shifts:
            found |= rest << shift
    return found & _ALL_COVERS


@lru_cache(maxsize=1 << 9)
def _steps(faces: int) -> list[tuple[int, set[int]]]:
    """The faces that can leave a hand with its lowest, and what they may add to a cover."""
    steps = {faces & -faces: {0}}
    for mask in HOLDING[faces & -faces]:
        held = mask & faces
        steps.setdefault(held, set()).add(LANE * mask.bit_count() + held.bit_count())
    return list(steps.items())


def _cover(once: int, twice: int, goal: int) -> Iterator[tuple[Meld, int]]:
    """The patterns of one of the `_covers`, each with the faces that the hand gives it."""
    while goal:
        held = once & -once
        for mask in HOLDING[held]:
            own = mask & once
            rest = goal - LANE * mask.bit_count() - own.bit_count()
            if rest >= 0 and _covers(once ^ own & ~twice, twice & ~own) >> rest & 1:
                yield PATTERNS[mask], own
                held, goal = own, rest
                break
        once, twice = once ^ held & ~twice, twice & ~held


def _joined(melds: list[Meld]) -> tuple[Meld, ...]:
    """The melds in order, with a run that continues another joined to it."""
    joined: list[Meld] = []
    for meld in sorted(melds, key=lambda meld: meld.tiles):
        for place, low in enumerate(joined):
            follows = (low.tiles[0].colour, low.tiles[0].number + len(low.tiles))
            if low.kind is meld.kind is MeldKind.RUN and meld.tiles[0].face == follows:
                joined[place] = Meld(MeldKind.RUN, low.tiles + meld.tiles)
                break
        else:
            joined.append(meld)
    return tuple(joined)

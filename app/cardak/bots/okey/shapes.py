"""The combinations of faces that form melds, whoever holds them."""

from collections import Counter
from collections.abc import Collection, Iterable
from functools import cache
from itertools import combinations

from cardak.engine.okey.rules import Rules
from cardak.engine.tile_melds import SHORTEST
from cardak.engine.tiles import HIGHEST, NUMBERS, Colour, Tile, printed

Face = tuple[Colour, int]
Shape = tuple[Face, ...]

FACES: tuple[Face, ...] = tuple((colour, number) for number in NUMBERS for colour in Colour)


@cache
def shapes(rules: Rules) -> tuple[Shape, ...]:
    # Any longer run is two shorter ones.
    runs = [
        tuple((colour, printed(number)) for number in range(low, low + length))
        for length in range(SHORTEST, 2 * SHORTEST)
        for colour in Colour
        for low in range(1, rules.top - length + 2)
    ]
    groups = [
        tuple((colour, number) for colour in colours)
        for size in (SHORTEST, len(Colour))
        for colours in combinations(Colour, size)
        for number in NUMBERS
    ]
    return (*runs, *groups)


@cache
def partners(rules: Rules) -> dict[Face, list[Shape]]:
    """For each face, every two faces that make a meld of three with it."""
    found: dict[Face, list[Shape]] = {face: [] for face in FACES}
    for shape in shapes(rules):
        for face in shape if len(shape) == SHORTEST else ():
            found[face].append(tuple(other for other in shape if other != face))
    return found


def sum_of(shape: Shape) -> int:
    """Adds up a meld's numbers. A 1 after a 13 counts 14."""
    is_high = shape[-1][1] < shape[0][1]
    return sum([number for _, number in shape]) + HIGHEST * is_high


def faces_of(tiles: Iterable[Tile]) -> Counter[Face]:
    """How many there are of each face, the okeys left out."""
    return Counter(tile.face for tile in tiles if not tile.is_okey)


def waits(face: Face, held: Collection[Face], rules: Rules) -> int:
    """How many different faces would make a meld of this one and another that is held.

    >>> [waits((Colour.RED, 7), [(Colour.RED, other)], Rules()) for other in (8, 9)]
    [2, 1]
    """
    both = partners(rules)[face]
    return len({b for one, two in both for a, b in ((one, two), (two, one)) if a in held})

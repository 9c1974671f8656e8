"""The combinations of faces that form melds, whoever holds them."""

from collections import Counter
from collections.abc import Collection, Iterable
from functools import cache
from itertools import combinations

from cardak.engine.okey.rules import Rules
from cardak.engine.tile_melds import SHORTEST
from cardak.engine.tiles import NUMBERS, Colour, Tile, printed

Face = tuple[Colour, int]
Shape = tuple[Face, ...]


@cache
def partners(rules: Rules) -> dict[Face, list[Shape]]:
    """For each face, every two faces that make a meld of three with it."""
    runs = [
        tuple((colour, printed(number)) for number in range(low, low + SHORTEST))
        for colour in Colour
        for low in range(1, rules.top - SHORTEST + 2)
    ]
    groups = [
        tuple((colour, number) for colour in colours)
        for colours in combinations(Colour, SHORTEST)
        for number in NUMBERS
    ]
    found: dict[Face, list[Shape]] = {(c, number): [] for number in NUMBERS for c in Colour}
    for shape in (*runs, *groups):
        for face in shape:
            found[face].append(tuple(other for other in shape if other != face))
    return found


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

"""The faces that make melds together, whatever anyone holds."""

from collections import Counter
from collections.abc import Collection, Iterable
from itertools import combinations

from cardak.engine.okey.melds import SHORTEST
from cardak.engine.okey.pieces import HIGHEST, NUMBERS, Colour, Tile

Face = tuple[Colour, int]
Shape = tuple[Face, ...]

FACES: tuple[Face, ...] = tuple((colour, number) for number in NUMBERS for colour in Colour)

# Any longer run is two shorter ones.
_RUNS = [
    tuple((colour, number) for number in range(low, low + length))
    for length in range(SHORTEST, 2 * SHORTEST)
    for colour in Colour
    for low in range(1, HIGHEST - length + 2)
]
_GROUPS = [
    tuple((colour, number) for colour in colours)
    for size in (SHORTEST, len(Colour))
    for colours in combinations(Colour, size)
    for number in NUMBERS
]
SHAPES: tuple[Shape, ...] = (*_RUNS, *_GROUPS)

#: For each face, every two faces that make a meld of three with it.
PARTNERS: dict[Face, list[Shape]] = {face: [] for face in FACES}
for _shape in SHAPES:
    if len(_shape) == SHORTEST:
        for _face in _shape:
            PARTNERS[_face].append(tuple(other for other in _shape if other != _face))


def faces_of(tiles: Iterable[Tile]) -> Counter[Face]:
    """How many there are of each face, the okeys left out."""
    return Counter(tile.face for tile in tiles if not tile.is_okey)


def waits(face: Face, held: Collection[Face]) -> int:
    """How many different faces would make a meld of this one and another that is held.

    >>> waits((Colour.RED, 7), [(Colour.RED, 8)]), waits((Colour.RED, 7), [(Colour.RED, 9)])
    (2, 1)
    """
    wanted = {b for one, two in PARTNERS[face] for a, b in ((one, two), (two, one)) if a in held}
    return len(wanted)

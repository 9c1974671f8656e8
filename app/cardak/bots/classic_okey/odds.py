"""A hand's *promise*: a smooth measure of its chance to finish, by which Hard compares hands.

It is a sum over every way to complete the hand, each weighted by the product of the chances of
the tiles that it lacks. So it counts distance, outs and the outs after those at once. The solver's
dynamic programming gives it, with sums in place of maxima. The Master's kernel has the same.
"""

from collections import Counter
from functools import lru_cache
from math import prod

from cardak.engine.bits import bits
from cardak.engine.classic_okey.rules import HAND
from cardak.engine.classic_okey.solver import HOLDING, PAIRS, REACH, bit_of, masks_of
from cardak.engine.tiles import Hand, Tile

#: A lacking tile weighs `2 * unseen copies + 1` parts in so many. The 1 is for an okey to come.
PARTS = 64
#: What an okey in the hand multiplies the promise by.
OKEY_FACTOR = 16
#: What the promise of seven pairs counts beside that of runs and groups.
PAIRS_WEIGHT = 8
#: A discard is taken if it multiplies the promise by so much.
TAKE_GAIN = 2.0
#: A pattern with more gaps adds next to nothing.
MOST_GAPS = 2

# A polynomial in the patterns' size is one whole number, with so many bits a coefficient.
_WIDTH = 112
_SIZES = (1 << _WIDTH * (HAND + 1)) - 1


@lru_cache(maxsize=1 << 14)
def _patterns(faces: int) -> list[tuple[int, int, tuple[int, ...]]]:
    """For each pattern of the lowest face: the faces that it holds, their weight, and its gaps."""
    found = []
    for mask in HOLDING[faces & -faces]:
        held = mask & faces
        if (mask ^ held).bit_count() <= MOST_GAPS:
            weight = PARTS ** held.bit_count() << _WIDTH * mask.bit_count()
            found.append((held, weight, tuple(bits(mask ^ held))))
    return found


class Promise:
    """Weighs hands of 14 while these tiles are unseen."""

    def __init__(self, unseen: Counter[Tile], pairs_weight: float = PAIRS_WEIGHT) -> None:
        copies = {bit_of(tile): count for tile, count in unseen.items() if not tile.is_okey}
        self._weights = {bit: 2 * copies.get(bit, 0) + 1 for bit in HOLDING}
        self._pairs_weight = pairs_weight
        self._sums = {(0, 0): 1}
        self._steps: dict[int, dict[int, int]] = {}

    def __call__(self, hand: Hand) -> float:
        once, twice, okeys = masks_of(hand)
        melds = (self._sum(once, twice) >> _WIDTH * HAND) / PARTS**HAND
        return float((melds + self._pairs_weight * self._pairs(once, twice)) * OKEY_FACTOR**okeys)

    def _pairs(self, once: int, twice: int) -> float:
        """The sum over every choice of the single tiles that are still to be paired."""
        sums = [1.0] + [0.0] * (PAIRS - twice.bit_count())
        for bit in bits(once & ~twice):
            for count in range(len(sums) - 1, 0, -1):
                sums[count] += sums[count - 1] * self._weights[bit] / PARTS
        return sums[-1]

    def _sum(self, once: int, twice: int) -> int:
        found = self._sums.get((once, twice))
        if found is None:
            found = 0
            for held, weight in self._steps_from(once & REACH[once & -once]).items():
                found += weight * self._sum(once ^ held & ~twice, twice & ~held)
            found = self._sums[once, twice] = found & _SIZES
        return found

    def _steps_from(self, faces: int) -> dict[int, int]:
        """The weight of each set of faces that the lowest one can leave the hand with."""
        if faces not in self._steps:
            steps = self._steps[faces] = {faces & -faces: 1}
            for held, weight, gaps in _patterns(faces):
                gapped = weight * prod(map(self._weights.__getitem__, gaps))
                steps[held] = steps.get(held, 0) + gapped
        return self._steps[faces]

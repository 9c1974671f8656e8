"""Monte Carlo samples of the order in which the unseen tiles will come."""

import random

import numpy as np
from numpy.typing import NDArray

from cardak.bots.okey.shapes import FACES, Face
from cardak.engine.okey.view import OkeyView

#: All samples are worked on at once as arrays, so hundreds cost little more than ten.
SAMPLES = 768

#: One number, or one yes or no, for each sample.
Values = NDArray[np.int16]
Flags = NDArray[np.bool_]

_ROWS = {face: row for row, face in enumerate(FACES)}
_OKEY_ROW = len(FACES)
_BYTE = 256


class SampledDraws:
    """A random order of the unseen tiles for each sample."""

    def __init__(self, view: OkeyView, rng: random.Random, depth: int) -> None:
        self._rng = rng
        unseen = sorted(view.unseen().elements())
        rows = np.array([_OKEY_ROW if tile.is_okey else _ROWS[tile.face] for tile in unseen])
        # NumPy's own generators may change between versions; these bytes do not.
        bits = np.frombuffer(rng.randbytes(2 * SAMPLES * depth), "<u2").reshape(depth, SAMPLES)
        order = np.tile(rows.astype(np.int8), (SAMPLES, 1))
        each = np.arange(SAMPLES)
        self._arrival = np.full((_OKEY_ROW + 1, SAMPLES), depth, np.int8)
        for step in range(min(depth, len(unseen))):
            picks = step + bits[step] % (len(unseen) - step)
            drawn = order[each, picks]
            order[each, picks] = order[:, step]
            self._arrival[drawn, each] = np.minimum(self._arrival[drawn, each], step)

    def within(self, tiles: Values) -> dict[Face, Flags]:
        """Flags, for each face, the samples in which it is among the first so many tiles."""
        return dict(zip(FACES, self._arrival[:_OKEY_ROW] < tiles, strict=True))

    def okey_within(self, tiles: Values) -> Flags:
        flags: Flags = self._arrival[_OKEY_ROW] < tiles
        return flags

    def by_chance(self, chance: float) -> Flags:
        """Flags each sample with this probability."""
        bits = np.frombuffer(self._rng.randbytes(SAMPLES), np.uint8)
        return bits < min(int(chance * _BYTE), _BYTE - 1)

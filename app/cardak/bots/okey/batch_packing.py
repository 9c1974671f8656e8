"""Finds the most that a hand can put on the table, in all sampled draw orders at once.

This is the engine's packing search with an array in place of each number. A *play* is a meld or
an addition that may lack a tile or two; it counts only in the samples that bring them. Tiles in
hand, awaited tiles and okeys are counters in one integer.
"""

from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import NamedTuple

import numpy as np

from cardak.bots.okey.draws import SAMPLES, Flags, Values
from cardak.bots.okey.shapes import FACES, Face, Shape, faces_of, sum_of
from cardak.engine.tile_melds import SHORTEST
from cardak.engine.tiles import Hand, Tile

# The second objective is kept as tiles times this, plus their numbers, which stay below it.
_A_TILE = 512

# Three missing tiles come too seldom to matter, and a long meld that lacks two holds a shorter one.
_MOST_GAPS = 2
# A counter holds 0 to 3. Its third bit is a guard, which a subtraction that goes below 0 clears.
_BITS = 3
_GUARD = 0b100
_HELD = {face: 1 << _BITS * place for place, face in enumerate(FACES)}
_AWAITED = {face: unit << _BITS * len(FACES) for face, unit in _HELD.items()}
_OKEY = 1 << _BITS * 2 * len(FACES)
_GUARDS = _GUARD * (sum(_HELD.values()) + sum(_AWAITED.values()) + _OKEY)
_ALL_HELD = (1 << _BITS * len(FACES)) - 1
_ALWAYS = np.ones(SAMPLES, np.bool_)
_COUNTER = (1 << _BITS) - 1


class Packing(NamedTuple):
    """The best result for two separate objectives, with one number for each sample."""

    #: The highest sum of new melds.
    total: Values
    #: The most tiles that can go on the table, okeys apart, and the numbers of those now held.
    tiles: Values
    numbers: Values


class BatchPacker:
    """A packing search: add the possible plays, then solve for the hand less one tile."""

    def __init__(self, hand: Hand) -> None:
        self._faces = faces_of(hand)
        self._okeys = len(hand) - self._faces.total()
        self._plays: dict[int, Values] = {}
        self._memo: dict[int, Values] = {}
        self._starting: dict[int, list[tuple[int, Values]]] = {}
        self._needed: dict[int, int] = {}

    def add_meld(self, shape: Shape, coming: Mapping[Face, Flags]) -> None:
        """Adds every way to make this meld from the hand, its okeys and tiles that may come."""
        total = sum_of(shape)
        for held, gaps in self._splits(shape):
            for okeys in range(min(self._okeys, len(gaps)) + 1):
                if len(gaps) - okeys == _MOST_GAPS and len(shape) > SHORTEST:
                    continue
                for awaited in combinations(gaps, len(gaps) - okeys):
                    values = _worth(total, held, len(awaited)) * _ALWAYS
                    for face in awaited:
                        values *= coming[face]
                    # Long shots are not charged for their tiles: it keeps the search small.
                    shared = _AWAITED[awaited[0]] if len(awaited) == len(gaps) == 1 else 0
                    self._add(_need(held) + okeys * _OKEY + shared, values)

    def add_addition(
        self, row: Shape, filled: Mapping[Face, Flags], available: Flags | None
    ) -> None:
        """Adds a row of faces that a meld would take, in the samples where it is `available`."""
        held = tuple([face for face in row if face in self._faces])
        gaps = [face for face in row if face not in held]
        values = _worth(0, held, 0) * (_ALWAYS if available is None else available)
        if 0 < len(gaps) <= self._okeys:
            self._add(_need(held) + len(gaps) * _OKEY, values)
        for face in gaps:
            values = values * filled[face]
        self._add(_need(held), values)

    def add_pair(self, face: Face, coming: Mapping[Face, Flags]) -> None:
        self._add(_need((face,)), _worth(0, (face,), 1) * coming[face])
        self._add(_need((face,)) + _OKEY, _worth(0, (face,), 0) * _ALWAYS)
        self._add(_need((face, face)), _worth(0, (face, face), 0) * _ALWAYS)

    def without(self, tile: Tile | None) -> Packing:
        """Solves every sample for the hand without this tile, which is no okey."""
        if not self._memo:
            self._index()
        have = sum([_HELD[face] * count for face, count in self._faces.items()])
        have += self._okeys * _OKEY + sum(_AWAITED.values())
        total, shed = self._search(have - (_HELD[tile.face] if tile else 0))
        return Packing(total, shed // _A_TILE, shed % _A_TILE)

    def _splits(self, shape: Shape) -> Iterator[tuple[Shape, Shape]]:
        """Splits a meld into held faces and gaps. A whole meld may lend a tile to another."""
        held = tuple([face for face in shape if face in self._faces])
        if held and len(shape) - len(held) <= _MOST_GAPS:
            yield held, tuple([face for face in shape if face not in held])
        if len(held) == len(shape):
            for lent in shape:
                yield tuple([face for face in shape if face != lent]), (lent,)

    def _add(self, need: int, values: Values) -> None:
        known = self._plays.get(need)
        self._plays[need] = values if known is None else np.maximum(known, values)

    def _index(self) -> None:
        """Indexes the plays by lowest tile, with the counters that matter from there up."""
        for need, values in self._plays.items():
            if values.any():
                self._starting.setdefault(_lowest(need), []).append((need, values))
        needed = 0
        for unit in reversed(_HELD.values()):
            for need, _ in self._starting.get(unit, ()):
                needed |= ((need | need >> 1) & _GUARDS >> 2) * _COUNTER
            self._needed[unit] = needed
        self._memo[0] = _worth(0, (), 0) * _ALWAYS

    def _search(self, have: int) -> Values:
        while have & _ALL_HELD:
            unit = _lowest(have)
            have &= self._needed[unit]
            if have & unit * _COUNTER:
                break
        else:
            return self._memo[0]
        best = self._memo.get(have)
        if best is None:
            best = self._search(have - unit)
            for need, values in self._starting[unit]:
                if ((have | _GUARDS) - need) & _GUARDS == _GUARDS:
                    best = np.maximum(best, values + self._search(have - need))
            self._memo[have] = best
        return best


def _need(held: Shape) -> int:
    return sum([_HELD[face] for face in held])


def _worth(total: int, held: Shape, awaited: int) -> Values:
    """Gives a play's value under both objectives, as a column."""
    shed = (len(held) + awaited) * _A_TILE + sum([number for _, number in held])
    return np.array([[total], [shed]], np.int16)


def _lowest(counters: int) -> int:
    """The unit of the lowest counter that is not zero."""
    return 1 << ((counters & -counters).bit_length() - 1) // _BITS * _BITS

"""The evaluator for NumPy batches. Its tables are built on first use.

Every card has a *key*, and the keys of a box add up to the key of the box, so a search can fill
a box with one addition. The low bits of a sum tell its ranks apart, and the high bits its suits.
"""

from functools import cache
from itertools import combinations, combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from cardak.engine.cards import DECK, RANKS
from cardak.engine.pineapple.boards import SIZES, Box
from cardak.engine.pineapple.hands import FIVE, KIND_SHIFT, RANK_BITS, Kind, packed, rank_strength
from cardak.engine.pineapple.royalties import Royalties

Ints = NDArray[np.int32]
Indices = NDArray[np.integer]

# Each is the least number that keeps all sums of five apart, with at most four of a rank.
_RANK_KEYS = (0, 1, 5, 22, 94, 312, 992, 2422, 5624, 12522, 19998, 43258, 79415)
# Five of these add up to five times one of them only if they are all the same.
_SUIT_KEYS = (0, 1, 6, 31)
_RANK_SUM_BITS = 19
_RANK_SUM = (1 << _RANK_SUM_BITS) - 1
# A strength without its kickers: the kind and the leading rank, which settle any royalty.
_HEAD_SHIFT = KIND_SHIFT - RANK_BITS

KEYS: Ints = np.array(
    [_SUIT_KEYS[card.suit] << _RANK_SUM_BITS | _RANK_KEYS[card.rank] for card in DECK], np.int32
)


def strengths(cards: Indices) -> Ints:
    """The strength of each box. The last axis holds its three or five cards.

    >>> from cardak.engine.pineapple.hands import holding
    >>> holding(int(strengths(np.array([[48, 44, 40, 36, 32]]))[0])).kind.name
    'ROYAL_FLUSH'
    """
    return of_keys(keys_of(cards), cards.shape[-1])


def keys_of(cards: Indices) -> Ints:
    """The sum of the keys along the last axis."""
    keys = np.zeros(cards.shape[:-1], np.int32)
    for place in range(cards.shape[-1]):
        keys += KEYS.take(cards[..., place])
    return keys


def of_keys(keys: Ints, size: int) -> Ints:
    """The strengths of full boxes of this size, from their keys."""
    if size != FIVE:
        return _top_table().take(keys & _RANK_SUM)
    table, flush_offsets = _five_tables()
    return table.take((keys & _RANK_SUM) + flush_offsets.take(keys >> _RANK_SUM_BITS))


def royalties_of(table: Royalties, box: Box, values: Ints) -> Ints:
    """What each of these strengths pays in this box."""
    return _royalty_row(table, box).take(values >> _HEAD_SHIFT)


@cache
def subsets(count: int, size: int) -> NDArray[np.intp]:
    """Every choice of `size` places among `count`, one a row."""
    return np.array(list(combinations(range(count), size)), np.intp, ndmin=2)


@cache
def _five_tables() -> tuple[Ints, Ints]:
    """Strengths by rank sum, flushes in the upper half; and by suit sum, which half to read."""
    table = np.zeros(2 << _RANK_SUM_BITS, np.int32)
    for ranks in combinations_with_replacement(range(len(RANKS)), FIVE):
        if ranks[0] != ranks[-1]:
            table[_rank_sum(ranks)] = rank_strength(ranks)
    for ranks in combinations(range(len(RANKS)), FIVE):
        table[1 << _RANK_SUM_BITS | _rank_sum(ranks)] = rank_strength(ranks, suited=True)
    flush_offsets = np.zeros(FIVE * max(_SUIT_KEYS) + 1, np.int32)
    flush_offsets[[FIVE * key for key in _SUIT_KEYS]] = 1 << _RANK_SUM_BITS
    return table, flush_offsets


@cache
def _top_table() -> Ints:
    size = SIZES[Box.TOP]
    table = np.zeros(size * max(_RANK_KEYS) + 1, np.int32)
    for ranks in combinations_with_replacement(range(len(RANKS)), size):
        table[_rank_sum(ranks)] = rank_strength(ranks)
    return table


def _rank_sum(ranks: tuple[int, ...]) -> int:
    return sum(map(_RANK_KEYS.__getitem__, ranks))


@cache
def _royalty_row(table: Royalties, box: Box) -> Ints:
    row = np.zeros(len(Kind) << RANK_BITS, np.int32)
    for value in (packed(kind, [rank]) for kind in Kind for rank in range(len(RANKS))):
        row[value >> _HEAD_SHIFT] = table.of_strength(box, value)
    return row

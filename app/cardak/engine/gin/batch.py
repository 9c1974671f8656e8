"""The search of `solver.py` for many hands at once. No other part of the engine needs NumPy."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cardak.engine.cards import SUITS
from cardak.engine.gin.melds import SHORTEST, in_runs, in_sets, set_ranks
from cardak.engine.gin.pieces import ACES, ALL_CARDS, BIT, DIGITS, LANE, SUIT_MASK, ranks_of

Ints = NDArray[np.int64]

_BITS = np.array(BIT, np.int64)
# What a rank may give to a set: no suit, all four, or all but one.
_SUIT_CHOICES = np.array(
    [0, ALL_CARDS, *(ALL_CARDS ^ SUIT_MASK << LANE * suit for suit in range(len(SUITS)))], np.int64
)


def masks_of(hands: ArrayLike) -> Ints:
    """A mask for each row of distinct cards."""
    masks: Ints = _BITS[np.asarray(hands)].sum(axis=-1)
    return masks


def points(masks: Ints) -> Ints:
    """What the cards of each mask count."""
    ones, twos, fours, eights = (np.bitwise_count(masks & digit) for digit in DIGITS)
    total: Ints = (ones + 2 * twos + 4 * fours).astype(np.int64) + 8 * eights.astype(np.int64)
    return total


def least_deadwood(hands: Ints) -> Ints:
    """The least deadwood of each of a row of masks.

    >>> from cardak.engine.cards import read_cards
    >>> least_deadwood(masks_of([read_cards("7c 7d 7s 8s 9s"), read_cards("Qs Ks As 2s 3s")]))
    array([14, 20])
    """
    return points(loose_cards(hands))


def loose_cards(hands: Ints) -> Ints:
    """The cards that the best melds leave, for each of a row of masks."""
    runs, sets = in_runs(hands), in_sets(hands)
    loose = hands & ~(runs | sets)
    contested = np.flatnonzero(runs & sets)
    if contested.size:
        # A set that no run wants a card of is always worth keeping.
        rest = hands[contested] & ~(sets[contested] & ~ranks_of((runs & sets)[contested]))
        loose[contested] = _left_by_best_sets(rest, set_ranks(rest))
    return loose


def _left_by_best_sets(hands: Ints, ranks: Ints) -> Ints:
    """Tries each use of the lowest of these ranks, and then of the others."""
    lowest = ranks & -ranks
    sets = (hands & lowest * ACES)[:, None] & _SUIT_CHOICES
    rest = hands[:, None] ^ sets * (np.bitwise_count(sets) >= SHORTEST)
    left = rest ^ in_runs(rest)
    deeper = np.flatnonzero(ranks ^ lowest)
    if deeper.size:
        others = np.repeat((ranks ^ lowest)[deeper], len(_SUIT_CHOICES))
        left[deeper] = _left_by_best_sets(rest[deeper].ravel(), others).reshape(deeper.size, -1)
    best: Ints = left[np.arange(len(left)), points(left).argmin(axis=1)]
    return best

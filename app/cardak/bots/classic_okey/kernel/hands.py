"""A hand's promise, distance and outs, and the exact test for a finish.

The *promise* is a smooth measure of the chance to finish: a sum over every way to complete the
hand, each weighted by the product of the chances of the tiles that it lacks, its *gaps*.

A hand is its masks `once` and `twice`, and its okeys. Dynamic programming fills an entry for it and
for each of its remainders. For each size that patterns can add up to, an entry has the promise, the
fewest gaps, and the tiles that fill one of those. Entries hold until the next `weigh`.
"""

import numpy as np

from cardak.bots.classic_okey.kernel.state import OKEY
from cardak.bots.search.compiled import Floats, Ints, kernel
from cardak.bots.search.kernel.masks import (
    ALL,
    EVERY_LANE,
    LANE,
    adjacent,
    count,
    in_runs,
    in_sets,
    lowest_bit,
    pair_ranks,
    two_apart,
)
from cardak.engine.classic_okey.solver import PATTERNS

HAND, PAIRS, MOST_GAPS = 14, 7, 2

#: A gap weighs `2 * unseen copies + 1` parts in so many. The 1 is for an okey to come.
_PARTS = 64
#: What the promise of seven pairs counts beside that of runs and groups.
_PAIRS_WEIGHT = 8

# `sums`: the weight of a gap at each bit, room for the pairs' sums, and the entries.
_PAIRED, SUMS = 64, 80
# `memo`: the number of entries, the unseen tiles as a hand, the stack, the hash table, the entries.
_ENTRIES, _SLOTS = 1 << 15, 1 << 16
_USED, UNSEEN_ONCE, UNSEEN_TWICE, UNSEEN_OKEYS, _STACK, _TABLE = 0, 1, 2, 3, 8, 1024
MEMO = _TABLE + _SLOTS
# An entry's `_SIZES` has a bit for each size that can be reached.
_ONCE, _TWICE, _SIZES, _SLOT, _GAPS, _OUTS, _ENTRY = 0, 1, 2, 3, 4, 19, 34
MEMO_SIZE, SUMS_SIZE = MEMO + _ENTRY * _ENTRIES, SUMS + LANE * _ENTRIES

_ROW = 18
#: A row for each bit: the patterns that hold it, the shortest first, and then zeros.
HOLDING = np.array(
    [
        (sorted((mask for mask in PATTERNS if mask >> bit & 1), key=int.bit_count) + [0] * _ROW)[
            :_ROW
        ]
        for bit in range(4 * LANE - 1)
    ],
    np.int64,
)
#: The 1s, 12s and 13s, which go together round the corner.
_ENDS = 0b1_1000_0000_0001 * EVERY_LANE
_NO_PROMISE = 1e-12


@kernel
def weigh(memo: Ints, sums: Floats, copies: Ints) -> None:
    """Starts afresh, with so many copies of each tile unseen."""
    once = twice = 0
    for tile in range(len(copies)):
        sums[tile] = (2 * copies[tile] + 1) / _PARTS
        once, twice = once | (copies[tile] > 0) << tile, twice | (copies[tile] > 1) << tile
    memo[_USED], memo[UNSEEN_OKEYS] = 0, copies[OKEY]
    memo[UNSEEN_ONCE], memo[UNSEEN_TWICE] = once & ALL, twice & ALL


@kernel
def live(memo: Ints, tiles: int) -> int:
    """Counts the unseen copies of these tiles."""
    return count(tiles & memo[UNSEEN_ONCE]) + count(tiles & memo[UNSEEN_TWICE])


@kernel
def _find(memo: Ints, once: int, twice: int) -> int:
    """The hand's entry, or the complement of a free slot. The table uses linear probing."""
    slot = (once + 3 * twice) * 0x2545F4914F6CDD1D >> 47 & _SLOTS - 1
    while True:
        entry = int(memo[_TABLE + slot])
        at = MEMO + _ENTRY * entry
        if entry >= memo[_USED] or memo[at + _SLOT] != slot:
            return ~slot
        if memo[at + _ONCE] == once and memo[at + _TWICE] == twice:
            return entry
        slot = slot + 1 & _SLOTS - 1


@kernel
def _extend(
    memo: Ints, sums: Floats, rest: int, size: int, gaps: int, outs: int, weight: float
) -> None:
    """Adds patterns of one size and so many gaps, on top of entry `rest`, to the next entry."""
    entry, by = memo[_USED], np.float32(weight)
    own, other = memo[MEMO + _ENTRY * entry :], memo[MEMO + _ENTRY * rest :]
    own_sums, other_sums = sums[SUMS + LANE * entry :], sums[SUMS + LANE * rest :]
    sizes = other[_SIZES] & (2 << HAND - size) - 1
    own[_SIZES] |= sizes << size
    while sizes:
        low = lowest_bit(sizes) & LANE - 1
        high, sizes = low + size & LANE - 1, sizes & sizes - 1
        own_sums[high] += by * other_sums[low]
        found, least = other[_GAPS + low] + gaps, own[_GAPS + high]
        kept = own[_OUTS + high] * (least <= found)
        own[_OUTS + high] = kept | (other[_OUTS + low] | outs) * (found <= least)
        own[_GAPS + high] = min(found, least)


@kernel
def _fill(memo: Ints, sums: Floats, once: int, twice: int, top: int) -> int:
    """Makes the hand's entry, or stacks the remainders that it needs first. Gives the new top."""
    entry, before = int(memo[_USED]), top
    own, own_sums = memo[MEMO + _ENTRY * entry :], sums[SUMS + LANE * entry :]
    for size in range(HAND + 1):
        own_sums[size], own[_GAPS + size], own[_OUTS + size] = 0, HAND, 0
    own_sums[0], own[_SIZES], own[_GAPS] = once == 0, 1, 0
    # First the lowest tile stays loose, and then it goes into each pattern. Patterns in a row that
    # have the same size and hold the same tiles are added together.
    held, size, outs, weight = once & -once, 0, 0, 1.0
    for place in range(_ROW if once else 0):
        mask = int(HOLDING[lowest_bit(once), place])
        gaps = mask & ~once
        if count(gaps) > MOST_GAPS:
            continue
        if mask & once != held or count(mask) != size:
            rest = _find(memo, once ^ held & ~twice, twice & ~held)
            if rest < 0:
                memo[top], memo[top + 1] = once ^ held & ~twice, twice & ~held
                top += 2
            elif top == before:
                _extend(memo, sums, rest, size, max(size - count(held), 0), outs, weight)
            held, size, outs, weight = mask & once, count(mask), 0, 0.0
        if not mask:
            break
        outs, chance = outs | gaps, 1.0
        while gaps:
            chance, gaps = chance * sums[lowest_bit(gaps)], gaps & gaps - 1
        weight += chance
    if top > before:
        return top
    slot = ~_find(memo, once, twice)
    own[_ONCE], own[_TWICE], own[_SLOT] = once, twice, slot
    memo[_TABLE + slot], memo[_USED] = entry, entry + 1
    return top - 2


@kernel
def entry_of(memo: Ints, sums: Floats, once: int, twice: int) -> int:
    # Half of the entries hold all the remainders of any one hand.
    if memo[_USED] >= _ENTRIES // 2:
        memo[_USED] = 0
    memo[_STACK], memo[_STACK + 1] = once, twice
    top = _STACK + 2
    while top > _STACK:
        if _find(memo, memo[top - 2], memo[top - 1]) >= 0:
            top -= 2
        else:
            top = _fill(memo, sums, memo[top - 2], memo[top - 1], top)
    return _find(memo, once, twice)


@kernel
def gaps_of(memo: Ints, entry: int, size: int) -> int:
    """The fewest gaps in patterns of this size in all."""
    return int(memo[MEMO + _ENTRY * entry + _GAPS + size])


@kernel
def outs_of(memo: Ints, entry: int, size: int) -> int:
    """The tiles that would make those gaps fewer."""
    return int(memo[MEMO + _ENTRY * entry + _OUTS + size])


@kernel
def melds_promise(sums: Floats, entry: int, size: int) -> float:
    return float(sums[SUMS + LANE * entry + size]) + _NO_PROMISE


@kernel
def pairs_promise(sums: Floats, once: int, twice: int) -> float:
    """The weighted sum over every choice of the single tiles that are still to be paired."""
    paired, lacking, singles = sums[_PAIRED:], PAIRS - count(twice), once & ~twice
    for pairs in range(lacking + 1):
        paired[pairs] = pairs == 0
    while singles:
        for pairs in range(lacking, 0, -1):
            paired[pairs] += paired[pairs - 1] * sums[lowest_bit(singles)]
        singles &= singles - 1
    return float(paired[lacking]) * _PAIRS_WEIGHT + _NO_PROMISE


@kernel
def promise(memo: Ints, sums: Floats, once: int, twice: int) -> float:
    """The promise of finishing in either way. The hand's okeys do not change it."""
    melds = melds_promise(sums, entry_of(memo, sums, once, twice), HAND)
    return melds + pairs_promise(sums, once, twice)


@kernel
def in_any_run(mask: int) -> int:
    """The tiles that can stand in a run, where a 1 may follow the 13."""
    runs = in_runs(mask | (mask & EVERY_LANE) << 13)
    return (runs | runs >> 13 & EVERY_LANE) & ALL


@kernel
def _melds_finish(memo: Ints, sums: Floats, once: int, twice: int, okeys: int) -> bool:
    # An okey brings four other tiles into a pattern at most.
    if count(once & ~in_any_run(once) & ~in_sets(once)) > 1 + 4 * okeys:
        return False
    # A tile that goes with no other is the last discard, or takes two okeys.
    lone = once & ~(adjacent(once) | two_apart(once) | pair_ranks(once) | _ENDS)
    if count(lone) > 1 + okeys // 2:
        return False
    return gaps_of(memo, entry_of(memo, sums, once, twice), HAND) <= okeys


@kernel
def finish_loss(memo: Ints, sums: Floats, once: int, twice: int, okeys: int) -> int:
    """What the best finish of 15 tiles costs, or 0. It is above 0 for 14 that are finished."""
    if okeys and count(twice) + okeys > PAIRS:
        return 8
    if count(twice) + okeys >= PAIRS:
        return 4
    if not _melds_finish(memo, sums, once, twice, okeys):
        return 0
    return 4 if okeys and _melds_finish(memo, sums, once, twice, okeys - 1) else 2

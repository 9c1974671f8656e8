"""A hand's promise, as in `odds.py`, and the exact test for a finish.

A hand is its masks `once` and `twice`, and its okeys. Dynamic programming fills an entry for it and
for each of its remainders: in `memo` the masks and the covers, and in `sums` the sum for each size.
The entries hold for as long as the weights at the start of `sums` do.
"""

import numpy as np

from cardak.bots.search.compiled import Floats, Ints, kernel
from cardak.bots.search.kernel.masks import (
    ALL,
    EVERY_LANE,
    LANE,
    count,
    in_runs,
    in_sets,
    lowest_bit,
)
from cardak.engine.classic_okey.solver import PATTERNS

HAND, PAIRS, MOST_GAPS = 14, 7, 2

# `sums`: the weight of a gap at each bit, two settings, and the entries.
OKEY_FACTOR, PAIRS_WEIGHT, _SUMS = 64, 65, 80
# `memo`: the number of entries, the stack, the hash table, and the entries.
_ENTRIES, _SLOTS = 1 << 15, 1 << 16
_USED, _STACK, _TABLE = 0, 8, 1024
_MEMO = _TABLE + _SLOTS
# An entry's covers have bit `LANE * gaps + size` for patterns of that size with so many gaps.
_ONCE, _TWICE, _COVERS, _SLOT, _ENTRY = 0, 1, 2, 3, 4
MEMO_SIZE, SUMS_SIZE = _MEMO + _ENTRY * _ENTRIES, _SUMS + LANE * _ENTRIES

_ROW = 17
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
_NO_PROMISE = 1e-12


@kernel
def forget(memo: Ints) -> None:
    memo[_USED] = 0


@kernel
def _find(memo: Ints, once: int, twice: int) -> int:
    """The hand's entry, or the complement of a free slot. The table uses linear probing."""
    slot = (once + 3 * twice) * 0x2545F4914F6CDD1D >> 47 & _SLOTS - 1
    while True:
        entry = int(memo[_TABLE + slot])
        at = _MEMO + _ENTRY * entry
        if entry >= memo[_USED] or memo[at + _SLOT] != slot:
            return ~slot
        if memo[at + _ONCE] == once and memo[at + _TWICE] == twice:
            return entry
        slot = slot + 1 & _SLOTS - 1


@kernel
def _fill(memo: Ints, sums: Floats, once: int, twice: int, top: int) -> int:
    """Makes the hand's entry, or stacks the remainders that it needs first. Gives the new top."""
    entry, before, covers = int(memo[_USED]), top, int(once == 0)
    own = _SUMS + LANE * entry
    sums[own : own + LANE] = 0
    sums[own] = covers
    held, rest = 0, 0
    for place in range(-1, _ROW if once else -1):
        # First the lowest tile stays loose, and then it goes into each pattern.
        mask = int(HOLDING[lowest_bit(once), place]) if place >= 0 else once & -once
        gaps, size = mask & ~once, count(mask) if place >= 0 else 0
        if not mask or count(gaps) > MOST_GAPS:
            continue
        if mask & once != held:
            held = mask & once
            rest = _find(memo, once ^ held & ~twice, twice & ~held)
            if rest < 0:
                memo[top], memo[top + 1] = once ^ held & ~twice, twice & ~held
                top += 2
        if top == before:
            fitting = memo[_MEMO + _ENTRY * rest + _COVERS] & ((2 << HAND - size) - 1) * EVERY_LANE
            covers |= fitting << size + LANE * count(gaps) & (1 << 3 * LANE) - 1
            weight = np.float32(1)
            while gaps:
                weight, gaps = weight * sums[lowest_bit(gaps)], gaps & gaps - 1
            for low in range(HAND + 1 - size):
                sums[own + size + low] += weight * sums[_SUMS + LANE * rest + low]
    if top > before:
        return top
    slot, at = ~_find(memo, once, twice), _MEMO + _ENTRY * entry
    memo[at + _ONCE], memo[at + _TWICE], memo[at + _COVERS] = once, twice, covers
    memo[at + _SLOT], memo[_TABLE + slot], memo[_USED] = slot, entry, entry + 1
    return top - 2


@kernel
def _entry(memo: Ints, sums: Floats, once: int, twice: int) -> int:
    # Half of the entries hold all the remainders of any one hand.
    if memo[_USED] >= _ENTRIES // 2:
        forget(memo)
    memo[_STACK], memo[_STACK + 1] = once, twice
    top = _STACK + 2
    while top > _STACK:
        if _find(memo, memo[top - 2], memo[top - 1]) >= 0:
            top -= 2
        else:
            top = _fill(memo, sums, memo[top - 2], memo[top - 1], top)
    return _find(memo, once, twice)


@kernel
def pairs_promise(sums: Floats, once: int, twice: int) -> float:
    """The weighted sum over every choice of the single tiles that are still to be paired."""
    at, lacking, singles = PAIRS_WEIGHT + 1, PAIRS - count(twice), once & ~twice
    sums[at : at + PAIRS + 1] = 0
    sums[at] = 1
    while singles:
        for paired in range(lacking, 0, -1):
            sums[at + paired] += sums[at + paired - 1] * sums[lowest_bit(singles)]
        singles &= singles - 1
    return float(sums[at + lacking] * sums[PAIRS_WEIGHT])


@kernel
def promise(memo: Ints, sums: Floats, once: int, twice: int) -> float:
    """The promise of a hand of 14, before its okeys multiply it."""
    melds = float(sums[_SUMS + LANE * _entry(memo, sums, once, twice) + HAND])
    return melds + pairs_promise(sums, once, twice) + _NO_PROMISE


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
    covers = int(memo[_MEMO + _ENTRY * _entry(memo, sums, once, twice) + _COVERS])
    return covers & EVERY_LANE << HAND & (1 << LANE * (okeys + 1)) - 1 != 0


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

"""Sets of pieces as bit masks.

Each colour or suit has a *lane* of 16 bits, from the lowest rank in bit 0 to the highest in bit 12.
The three empty bits keep a run from crossing into the next lane, but a result may hold them.
"""

from cardak.bots.search.compiled import instruction, kernel

LANE = 16
ONE_LANE = (1 << 13) - 1
#: Times bits of the lowest lane, those numbers in all four lanes.
EVERY_LANE = sum(1 << LANE * lane for lane in range(4))
ALL = ONE_LANE * EVERY_LANE


@instruction("ctpop")
def count(mask: int) -> int:
    return mask.bit_count()


@instruction("cttz", False)
def lowest_bit(mask: int) -> int:
    """The index of the lowest set bit."""
    return (mask & -mask).bit_length() - 1


@instruction("ctlz", False)
def _leading_zeros(mask: int) -> int:
    return 64 - mask.bit_length()


@kernel
def height(mask: int) -> int:
    """One more than the index of the highest set bit, or 0."""
    return 64 - _leading_zeros(mask)


@kernel
def numbers_of(mask: int) -> int:
    """The numbers that occur, as bits of the lowest lane."""
    return (mask | mask >> LANE | mask >> 2 * LANE | mask >> 3 * LANE) & ONE_LANE


@kernel
def top_piece(mask: int) -> int:
    """One piece of the highest number, or 0."""
    column = mask & (1 << height(numbers_of(mask)) >> 1) * EVERY_LANE
    return column & -column


@kernel
def pair_ranks(mask: int) -> int:
    """All four pieces of each number that two lanes hold, or more."""
    second, third, fourth = mask >> LANE, mask >> 2 * LANE, mask >> 3 * LANE
    found = mask & second | third & fourth | (mask | second) & (third | fourth)
    return (found & ONE_LANE) * EVERY_LANE


@kernel
def in_sets(mask: int) -> int:
    """The pieces whose number three lanes hold, or four."""
    second, third, fourth = mask >> LANE, mask >> 2 * LANE, mask >> 3 * LANE
    found = mask & second & (third | fourth) | third & fourth & (mask | second)
    return mask & (found & ONE_LANE) * EVERY_LANE


@kernel
def run_starts(mask: int) -> int:
    return mask & mask >> 1 & mask >> 2


@kernel
def in_runs(mask: int) -> int:
    starts = run_starts(mask)
    return starts | starts << 1 | starts << 2


@kernel
def run_outs(mask: int) -> int:
    """The pieces that make a run with two of these."""
    below, above = mask >> 1, mask << 1
    return below & (mask >> 2 | above) | above & mask << 2


@kernel
def outs(mask: int) -> int:
    """The pieces that make a meld with two of these."""
    return (run_outs(mask) | pair_ranks(mask) & ~mask) & ALL


@kernel
def adjacent(mask: int) -> int:
    return (mask << 1 | mask >> 1) & ALL


@kernel
def two_apart(mask: int) -> int:
    """The pieces that are two away from one of these in its lane."""
    return (mask << 2 | mask >> 2) & ALL


@kernel
def same_rank(mask: int) -> int:
    """All four pieces of each number that occurs."""
    return numbers_of(mask) * EVERY_LANE


@kernel
def half_melds(loose: int, live: int) -> int:
    """The loose pieces that are one live piece short of a meld with another loose one."""
    together = loose & loose >> 1 & (live << 1 | live >> 2)
    apart = loose & loose >> 2 & live >> 1
    paired = loose & pair_ranks(loose) & same_rank(live & ~loose)
    return together | together << 1 | apart | apart << 2 | paired


@kernel
def chained(ends: int, pieces: int) -> int:
    """Those of the pieces that are among `ends`, or follow on from one of those in its lane."""
    found, before = ends & pieces, 0
    while found != before:
        found, before = found | adjacent(found) & pieces, found
    return found

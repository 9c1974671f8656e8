"""The best runs and groups of a hand, by branch and bound.

The search takes the lowest tile, and drops it or starts a meld with it. Tiles that can be in no
meld are dropped at once, which bounds it tightly. An okey is tried as each face that could help,
and where a 1 may follow a 13, the 1s are tried as 14s.

`pack` leaves its answer at the start of a scratch row.
"""

from cardak.bots.okey.kernel.house_rules import FOURTEENS, ONES, in_hand
from cardak.bots.okey.kernel.state import points
from cardak.bots.search.compiled import Ints, kernel
from cardak.bots.search.kernel.masks import (
    ALL,
    EVERY_LANE,
    LANE,
    adjacent,
    count,
    in_runs,
    in_sets,
    lowest_bit,
    outs,
    same_rank,
    two_apart,
)

#: The sum of the melds; the faces left over, once and twice; the okeys left over.
SUM, LOOSE, LOOSE_TWICE, SPARE_OKEYS = 0, 1, 2, 3
#: How many melds there are, and from `FOUND` each one's faces and those that okeys stand for.
MELD_COUNT, FOUND = 4, 5
_PATH = FOUND + 2 * 8
_STACK, _NODE_SIZE = _PATH + 8, 6
PACK_SIZE = _STACK + 120 * _NODE_SIZE

# More than all other tiles together: what it costs to leave out the tile that must be used.
_MUST = 2000


@kernel
def _twice_meldable(one: int, two: int) -> int:
    """The faces of which both copies might be in melds."""
    runs, sets, long = in_runs(one), in_sets(one), one & one >> 1 & one >> 2 & one >> 3
    fours = same_rank(one & one >> LANE & one >> 2 * LANE & one >> 3 * LANE)
    in_long = long | long << 1 | long << 2 | long << 3
    return two & (runs & sets | in_long | in_runs(two) | in_sets(two) | fours)


@kernel
def _push(work: Ints, top: int, node: int, meld: int, depth: int) -> int:
    """Pushes a search node without the faces of a meld onto the stack."""
    one, two = work[node], work[node + 1]
    work[top], work[top + 1] = one & ~meld | two & meld, two & ~meld
    work[top + 2], work[top + 3] = work[node + 2], work[node + 3]
    work[top + 4], work[top + 5] = meld, depth
    return top + _NODE_SIZE


@kernel
def _search(
    work: Ints, one: int, two: int, free: int, must: int, tile_cost: int, least: int
) -> int:
    """Searches depth first for a packing that costs less than `least`, and gives the best cost."""
    owed_twice = must & two
    work[_STACK], work[_STACK + 1] = one, two
    work[_STACK + 2] = work[_STACK + 3] = work[_STACK + 4] = work[_STACK + 5] = 0
    top, here = _STACK + _NODE_SIZE, PACK_SIZE - _NODE_SIZE
    while top > _STACK:
        top -= _NODE_SIZE
        one, two, lost, lost_twice = work[top], work[top + 1], work[top + 2], work[top + 3]
        depth = work[top + 5]
        if work[top + 4]:
            work[_PATH + depth - 1] = work[top + 4]
        kept = in_runs(one) | in_sets(one & ALL)
        kept_twice = _twice_meldable(one, two) if two else 0
        gone, gone_twice = one ^ kept, two ^ kept_twice
        lost_twice |= lost & (gone | gone_twice) | gone & gone_twice
        lost |= gone | gone_twice
        costly = lost & ~free
        cost = points(costly) + points(lost_twice) + tile_cost * (count(costly) + count(lost_twice))
        if must & (lost_twice if owed_twice else lost):
            cost += _MUST
        if cost >= least:
            continue
        if not kept:
            least, work[LOOSE], work[LOOSE_TWICE], work[MELD_COUNT] = cost, lost, lost_twice, depth
            for meld in range(depth):
                work[FOUND + 2 * meld], work[FOUND + 2 * meld + 1] = work[_PATH + meld], 0
            continue
        work[here], work[here + 1], work[here + 2], work[here + 3] = (
            kept,
            kept_twice,
            lost,
            lost_twice,
        )
        low = kept & -kept
        top = _push(work, top, here, low, depth)
        work[top - 3] |= lost & low
        work[top - 4] |= low
        work[top - 2] = 0
        group = kept & EVERY_LANE << lowest_bit(low) % LANE
        if count(group) == 4:
            others = group ^ low
            while others:
                top = _push(work, top, here, group ^ others & -others, depth + 1)
                others &= others - 1
        if count(group) >= 3:
            top = _push(work, top, here, group, depth + 1)
        # Any longer run is two shorter ones.
        run = low | low << 1
        for _ in range(3):
            run |= run << 1
            if run & ~kept:
                break
            top = _push(work, top, here, run, depth + 1)
    return least


@kernel
def _mark_wild(work: Ints, face: int) -> None:
    """Lets an okey stand for a face of the answer, unless a real copy is left over."""
    if work[LOOSE] & face:
        work[LOOSE] ^= face & ~work[LOOSE_TWICE]
        work[LOOSE_TWICE] &= ~face
        return
    for meld in range(work[MELD_COUNT]):
        at = FOUND + 2 * meld
        if work[at] & face & ~work[at + 1]:
            work[at + 1] |= face
            work[SPARE_OKEYS] -= 1
            return


@kernel
def _pack(
    work: Ints, one: int, two: int, okeys: int, free: int, must: int, tile_cost: int, tops: int
) -> int:
    """As `pack`, but gives the cost. An okey may also stand for a face of `tops`."""
    best, first, second = _search(work, one, two, free, must, tile_cost, 2 * _MUST), 0, 0
    tries = 0
    if okeys:
        tries = (
            (outs(one) | in_sets(one))
            if okeys == 1
            else adjacent(one) | two_apart(one) | same_rank(one)
        )
        tries |= tops & one << 1 if okeys > 1 else tops & one << 1 & one << 2
    tries &= (ALL | tops & ~one) & ~two & ~must
    while tries:
        face = tries & -tries
        tries ^= face
        with_one, with_two = one | face, two | one & face
        seconds = outs(with_one) | in_sets(with_one & ALL) | tops & with_one << 1 & ~with_one
        seconds &= ~with_two & ~must if okeys > 1 else 0
        seconds &= ~(tries & outs(one))
        other = 0
        while True:
            # An okey adds its face's number to a sum, but takes nothing off what is left.
            gain = 0 if tile_cost else points(face) + points(other)
            once, again = with_one | other, with_two | with_one & other
            cost = _search(work, once, again, free & ~face & ~other, must, tile_cost, best + gain)
            if cost < best + gain:
                best, first, second = cost - gain, face, other
            if not seconds:
                break
            other = seconds & -seconds
            seconds ^= other
    work[SPARE_OKEYS], work[SUM] = okeys, 0
    _mark_wild(work, first)
    _mark_wild(work, second)
    for meld in range(work[MELD_COUNT]):
        work[SUM] += points(work[FOUND + 2 * meld])
    return best


@kernel
def _pack_raised(
    work: Ints, one: int, two: int, okeys: int, free: int, must: int, tile_cost: int, raised: int
) -> int:
    """As `_pack`, with one copy of each of the 1s in `raised` taken as a 14."""
    low_one, low_two = one & ~raised | two & raised, two & ~raised
    owed = must << 13 if must & raised & ~two else must
    cost = _pack(work, low_one | raised << 13, low_two, okeys, free, owed, tile_cost, FOURTEENS)
    dropped = in_hand(work[LOOSE] & FOURTEENS)
    work[LOOSE_TWICE] |= work[LOOSE] & dropped
    work[LOOSE] = work[LOOSE] & ALL | dropped
    return cost - (0 if tile_cost else 13 * count(raised))


@kernel
def pack(
    work: Ints, one: int, two: int, okeys: int, free: int, must: int, tile_cost: int, high_one: bool
) -> bool:
    """Finds the best melds, and says whether they hold the face `must`, if there is one.

    With `tile_cost` 0 they have the highest sum. Otherwise they leave the least, where a tile
    counts so much above its number, and a face in `free` nothing.
    """
    if not high_one:
        return _pack(work, one, two, okeys, free, must, tile_cost, 0) < _MUST // 2
    below = one >> 11 | one >> 12 if okeys else one >> 11 & one >> 12
    hopeful = one & ONES & (ONES if okeys > 1 else below)
    raised, best, least = hopeful, 0, 3 * _MUST
    while hopeful:
        cost = _pack_raised(work, one, two, okeys, free, must, tile_cost, raised)
        if cost <= least:
            best, least = raised, cost
        if not raised:
            break
        raised = raised - 1 & hopeful
    if best or not hopeful:
        least = _pack_raised(work, one, two, okeys, free, must, tile_cost, best)
    return least < _MUST // 2


@kernel
def might_sum(one: int, two: int, okeys: int, high_one: bool) -> int:
    """Estimates the highest sum of a hand's melds quickly, and seldom too low."""
    runs = in_runs(one | (one & ONES) << 13 if high_one else one)
    return points(runs | in_sets(one)) + points(_twice_meldable(one, two)) + 36 * okeys

"""The network's inputs, and its value of a hand of 14: the lead that the seat may expect.

The shared inputs say how far the deal has gone. The others say how near the hand is to a finish,
and how likely the next seat is to want its discard.
"""

from cardak.bots.classic_okey.kernel import hands
from cardak.bots.classic_okey.kernel import state as k
from cardak.bots.classic_okey.kernel.hands import HAND, HOLDING, PAIRS, live
from cardak.bots.search.compiled import Floats, Ints, kernel
from cardak.bots.search.kernel.masks import (
    adjacent,
    count,
    lowest_bit,
    outs,
    same_rank,
    two_apart,
)
from cardak.bots.search.kernel.net import (
    OUTPUTS,
    clear_move_inputs,
    clear_shared,
    forward,
    forward_shared,
)

_SEATS, _TABLE, SHARED = 0, 3, 19
_DISTANCE, _OUTS, _RICHNESS, _PAIR_DISTANCE, _PAIR_OUTS = range(SHARED, SHARED + 30, 6)
_HAND, _PARTS, _DISCARD, INPUTS = SHARED + 30, SHARED + 41, SHARED + 59, SHARED + 75
#: The outputs: the lead after a discard, and before a draw, in units of `SCALE` points.
AFTER_DISCARD, BEFORE_DRAW = 0, 1
SCALE = 2
_FARTHEST = 5


@kernel
def _log2(number: float) -> float:
    """The logarithm to about three decimals, from plain arithmetic."""
    whole = 0
    while number < 1:
        number, whole = number * 16, whole - 4
    while number >= 2:
        number, whole = number / 2, whole + 1
    ratio = (number - 1) / (number + 1)
    return whole + ratio * (2.885 + 1.035 * ratio * ratio)


@kernel
def _richness(promise: float, gaps: int) -> float:
    """How many ways there are to fill so many gaps, and how likely they are. About 0 to 2."""
    return max(_log2(promise) + 2.5 * min(gaps, 7) + 4, 0.0) / 4


@kernel
def _near(tiles: int) -> int:
    return adjacent(tiles) | same_rank(tiles) & ~tiles


@kernel
def encode_shared(memo: Ints, net: Floats, state: Ints, seat: int) -> None:
    seats, stock = state[k.SEATS], state[k.STOCK]
    following, rounds = (seat + 1) % seats, state[k.TURNS] / seats
    takes = most = allied = 0
    for step in range(1, seats):
        taken = min(state[k.TAKES + (seat + step) % seats], 6)
        if k.are_allies(state, seat, (seat + step) % seats):
            allied = taken
        else:
            takes, most = takes + taken, max(most, taken)
    clear_shared(net)
    net[_SEATS + seats - 2] = 1
    at, fed = _TABLE, min(state[k.TAKES + following], 6)
    for feature in (
        state[k.PARTNERS] / 1, min(rounds, 4) / 4, min(rounds, 10) / 10, min(rounds, 24) / 16,
        max(1 - stock / seats / 4, 0.0), 1.0 * (stock < seats), 1.0 * (stock < seats - 1),
        takes / 4, most / 3, allied / 3, fed / 3, min(fed, 1) / 1, max(fed - 2, 0) / 2,
        min(count(state[k.LATELY + following]), 12) / 8, memo[hands.UNSEEN_OKEYS] / 2,
        live(memo, -1) / 80,
    ):  # fmt: skip
        net[at] = feature
        at += 1
    forward_shared(net)


@kernel
def _encode_hand(
    memo: Ints, sums: Floats, net: Floats, state: Ints, seat: int, once: int, twice: int
) -> None:
    entry, okeys = hands.entry_of(memo, sums, once, twice), HAND - count(once) - count(twice)
    gaps, wanted = hands.gaps_of(memo, entry, HAND), hands.outs_of(memo, entry, HAND)
    share, melds = 6 / (live(memo, -1) + 4), hands.melds_promise(sums, entry, HAND)
    distance = min(gaps - okeys, _FARTHEST)
    for nearer in range(distance, _FARTHEST + 1):
        net[_DISTANCE + nearer] = 1
    net[_OUTS + distance] = live(memo, wanted) * share
    net[_RICHNESS + distance] = _richness(melds, gaps)
    lacking, pairs = PAIRS - count(twice), hands.pairs_promise(sums, once, twice)
    pair_distance = min(max(lacking - okeys, 0), _FARTHEST)
    for nearer in range(pair_distance, _FARTHEST):
        net[_PAIR_DISTANCE + nearer] = 1
    net[_PAIR_OUTS + pair_distance] = live(memo, once & ~twice) * share
    at, before, held = _HAND, (seat + state[k.SEATS] - 1) % state[k.SEATS], 0
    for step in range(1, state[k.SEATS]):
        held |= _near(state[k.TAKEN + (seat + step) % state[k.SEATS]])
    level = _log2(melds + pairs) + 4 * okeys
    for feature in (
        1.0 * (okeys > 0), 1.0 * (okeys > 1), max(level + 16, 0.0) / 4, max(level + 8, 0.0) / 4,
        max(level + 4, 0.0) / 4, pairs / (melds + pairs), count(wanted) / 16,
        live(memo, outs(once) & ~once) * share / 2, live(memo, wanted & held) * share,
        live(memo, wanted & state[k.SPURNED + before]) * share,
        live(memo, wanted & _near(state[k.THROWN + before])) * share,
    ):  # fmt: skip
        net[at] = feature
        at += 1
    # What is all but melded in a part of the hand shows how it may change shape.
    for size in range(8, HAND):
        at, gaps = _PARTS + 3 * (size - 8), hands.gaps_of(memo, entry, size)
        net[at] = max(3 - gaps, 0) / 2
        net[at + 1] = max(_log2(hands.melds_promise(sums, entry, size)) + 8, 0.0) / 8
        net[at + 2] = live(memo, hands.outs_of(memo, entry, size)) * share * (gaps == 1)


@kernel
def _encode_discard(memo: Ints, net: Floats, state: Ints, seat: int, tile: int) -> None:
    following, bit = (seat + 1) % state[k.SEATS], 1 << tile
    thrown, spurned = state[k.THROWN + following], state[k.SPURNED + following]
    taken, lately = state[k.TAKEN + following], state[k.LATELY + following]
    runs = groups = 0.0
    for place in range(6):
        # The ways in which the next seat may hold the other two tiles of a meld.
        others, ways = HOLDING[tile, place] ^ bit, 1.0
        in_group = others & same_rank(bit) != 0
        if count(others) == 2:
            while others:
                other, others = 1 << lowest_bit(others), others & others - 1
                copies = live(memo, other) / (8 if other & thrown else 2)
                ways *= 1.0 if other & taken else copies
            runs, groups = runs + ways * (not in_group), groups + ways * in_group
    at, fresh, column = _DISCARD, not bit & spurned, same_rank(bit) ^ bit
    for feature in (
        1.0 * fresh, 1.0 * (not bit & thrown), 1.0 * (not bit & lately), runs / 2, groups / 2,
        runs * fresh / 2, groups * fresh / 2, live(memo, bit) / 1,
        count(adjacent(bit) & spurned) / 1, count(two_apart(bit) & spurned) / 1,
        count(column & spurned) / 1, count(adjacent(bit) & taken) / 1,
        count(two_apart(bit) & taken) / 1, count(column & taken) / 1, count(bit & taken) / 1,
        count(two_apart(adjacent(bit)) & ~adjacent(bit) & (taken | spurned)) / 1,
    ):  # fmt: skip
        net[at] = feature / 2
        at += 1


@kernel
def evaluate(
    memo: Ints, sums: Floats, net: Floats, state: Ints, seat: int, tile: int, output: int
) -> float:
    """The value of the seat's hand without `tile`, which may be `NO_TILE`. See `encode_shared`."""
    once, twice = state[k.ONCE + seat], state[k.TWICE + seat]
    clear_move_inputs(net)
    if tile not in (k.NO_TILE, k.OKEY):
        once, twice = once ^ 1 << tile & ~twice, twice & ~(1 << tile)
        _encode_discard(memo, net, state, seat, tile)
    _encode_hand(memo, sums, net, state, seat, once, twice)
    forward(net)
    return float(net[OUTPUTS + output]) * SCALE

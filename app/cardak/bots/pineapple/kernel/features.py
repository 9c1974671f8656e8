"""The input features and the outputs of the Master's network in Pineapple.

The weights belong to this list, so any change needs new training.
"""

from math import comb

import numpy as np

from cardak.bots.pineapple.kernel.boxes import HEAD_SHIFT, PAIR, TWO_PAIR, WHEEL, one_suit, strength
from cardak.bots.search.compiled import Floats, kernel
from cardak.bots.search.kernel.masks import (
    EVERY_LANE,
    LANE,
    ONE_LANE,
    count,
    height,
    in_sets,
    lowest_bit,
    numbers_of,
    pair_ranks,
)
from cardak.bots.search.kernel.net import (
    clear_move_inputs,
    clear_shared,
    copy_floats,
    forward_shared,
)
from cardak.engine.pineapple.boards import FULL
from cardak.engine.pineapple.hands import FIVE, KIND_SHIFT, Kind, packed

_THRESHOLD_HANDS = (
    ((Kind.HIGH_CARD, 11, 12), (Kind.PAIR, 0, 4, 7, 10, 11, 12), (Kind.TRIPS, 0)),
    (
        *((Kind.PAIR, 0, 6, 11), (Kind.TWO_PAIR, 0, 7), (Kind.TRIPS, 0), (Kind.STRAIGHT, 0)),
        *((Kind.FLUSH, 0), (Kind.FULL_HOUSE, 0)),
    ),
    (
        *((Kind.PAIR, 8), (Kind.TWO_PAIR, 0, 10), (Kind.TRIPS, 0), (Kind.STRAIGHT, 0)),
        *((Kind.FLUSH, 0, 12), (Kind.FULL_HOUSE, 0), (Kind.QUADS, 0)),
    ),
)
#: For each box, the strengths that an *profile* gives the chance of living and reaching.
THRESHOLDS = np.array(
    [[packed(kind, [rank]) for kind, *ranks in box for rank in ranks] for box in _THRESHOLD_HANDS]
)
STEPS = THRESHOLDS.shape[1]
#: The chance of living, and then the thresholds of each box.
PROFILE = 1 + THRESHOLDS.size

# The outputs. Points are from each opponent, with Fantasy's value and without their royalties.
POINTS, FANTASY, ROYALTIES, ALIVE = 0, 1, 2, 5
OUTCOMES = ALIVE + PROFILE
#: The points that an output of 1 stands for.
POINT_SCALE, ROYALTY_SCALE = 4, 12

_RANKS = 13
_LIVE, _TURNS, _OPPONENTS = 0, _RANKS, _RANKS + 4
SHARED = _OPPONENTS + PROFILE
_BOX, _DRAWS, _ORDER = 61, 7, 7
INPUTS = SHARED + 3 * _BOX + 2 * _DRAWS + 2 * _ORDER

_CHOOSE = np.array([[comb(n, k) for k in range(FIVE + 1)] for n in range(53)], np.float64)
_RUNS = np.array([WHEEL, *(0b11111 << low for low in range(9))])


@kernel
def encode_shared(net: Floats, placed: int, unseen: int, opponents: Floats) -> None:
    """Encodes what all boards of one size share: the live cards and the opponents' profile."""
    clear_shared(net)
    for rank in range(_RANKS):
        net[_LIVE + rank] = count(unseen >> rank & EVERY_LANE) * 10 / count(unseen)
    net[_TURNS + (placed - FIVE) // 2] = 1
    copy_floats(net[_OPPONENTS:SHARED], opponents)
    forward_shared(net)


@kernel
def _live(net: Floats, ranks: int) -> float:
    total = 0.0
    while ranks:
        total += net[_LIVE + lowest_bit(ranks)]
        ranks &= ranks - 1
    return total


@kernel
def _made(net: Floats, at: int, box: int, slots: int, value: int) -> None:
    """Encodes what a box holds and, while it has free slots, the live cards that match."""
    pairs, trips = pair_ranks(box) & ONE_LANE, numbers_of(in_sets(box))
    singles = numbers_of(box) ^ pairs
    ranks = singles
    while ranks:
        rank = lowest_bit(ranks)
        net[at + rank] = 1
        net[at + _RANKS + rank] = net[_LIVE + rank] if slots else 0
        ranks &= ranks - 1
    if pairs:
        net[at + 2 * _RANKS + height(trips or pairs) - 1] = 1
    at += 3 * _RANKS
    net[at + min(value >> KIND_SHIFT, 8)] = 1
    net[at + 9 + slots] = 1
    net[at + 15] = height(singles) / 8
    net[at + 16] = height(pairs ^ trips) / 8
    net[at + 17] = height(pairs & -pairs) / 8 if count(pairs) > 1 else 0
    net[at + 18] = height(trips) / 8
    if slots:
        net[at + 19] = _live(net, singles) * 0.4
        net[at + 20] = _live(net, pairs ^ trips)
        net[at + 21] = _live(net, trips)


@kernel
def _drawing(net: Floats, at: int, box: int, unseen: int, to_come: int) -> None:
    """Encodes the chances of a flush, a straight and a straight flush."""
    held, slots = numbers_of(box), FIVE - count(box)
    if not box or not slots or count(held) < count(box):
        return
    suited = one_suit(box)
    left = unseen >> lowest_bit(box) // LANE * LANE & ONE_LANE if suited else 0
    straights = both = royal = ends = 0
    for run in _RUNS:
        if held & ~run == 0:
            ways, missing = 1, run ^ held
            royal = missing & ~left == 0
            both += royal
            ends |= missing
            while missing:
                ways *= count(unseen >> lowest_bit(missing) & EVERY_LANE)
                missing &= missing - 1
            straights += ways
    royal = royal if held & 0xFF == 0 else 0
    # The ways that the cards to come will hold on average, pressed into 0 to 2.
    share = _CHOOSE[to_come, slots] / _CHOOSE[count(unseen), slots]
    for place, many in enumerate((int(_CHOOSE[count(left), slots]), straights, both, royal)):
        net[at + place] = 2 * many * share / (1 + many * share)
    net[at + 4] = suited
    net[at + 5] = count(left) * 4 / count(unseen)
    net[at + 6] = _live(net, ends) / 4


@kernel
def _overtakers(net: Floats, box: int, slots: int, other: int) -> float:
    """The live cards that would give the box a pair above the other's leading one."""
    if not slots or not PAIR <= other >> KIND_SHIFT <= TWO_PAIR:
        return 0.0
    lead = other >> HEAD_SHIFT & 15
    return _live(net, (numbers_of(box) & ~pair_ranks(box)) >> lead << lead)


@kernel
def _order(net: Floats, at: int, upper: int, lower: int, upper_slots: int) -> None:
    """Encodes how two boxes compare in strength now."""
    above, below = strength(upper), strength(lower)
    net[at] = above > below
    net[at + 1] = _overtakers(net, upper, upper_slots, below)
    net[at + 2] = _overtakers(net, lower, FIVE - count(lower), above)
    if above >> KIND_SHIFT and below >> KIND_SHIFT:
        gap = (above >> HEAD_SHIFT & 15) - (below >> HEAD_SHIFT & 15)
        net[at + 3], net[at + 4] = gap > 0, gap == 0
    net[at + 5] = height(numbers_of(upper)) > height(numbers_of(lower))
    net[at + 6] = above > below and count(lower) == FIVE


@kernel
def encode_move(net: Floats, top: int, middle: int, bottom: int, unseen: int) -> None:
    """Encodes a board of 5 to 11 cards."""
    clear_move_inputs(net)
    _made(net, SHARED, top, 3 - count(top), strength(top))
    _made(net, SHARED + _BOX, middle, FIVE - count(middle), strength(middle))
    _made(net, SHARED + 2 * _BOX, bottom, FIVE - count(bottom), strength(bottom))
    at, to_come = SHARED + 3 * _BOX, (FULL - count(top | middle | bottom)) // 2 * 3
    _drawing(net, at, middle, unseen, to_come)
    _drawing(net, at + _DRAWS, bottom, unseen, to_come)
    _order(net, at + 2 * _DRAWS, top, middle, 3 - count(top))
    _order(net, at + 2 * _DRAWS + _ORDER, middle, bottom, FIVE - count(middle))

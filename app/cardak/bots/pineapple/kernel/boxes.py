"""One box as a mask, with a lane for each suit, from the two in bit 0 to the ace in bit 12."""

from cardak.bots.search.compiled import kernel
from cardak.bots.search.kernel.masks import (
    LANE,
    ONE_LANE,
    count,
    height,
    in_sets,
    numbers_of,
    pair_ranks,
)
from cardak.engine.pineapple.hands import ACE, FIVE, KIND_SHIFT, RANK_BITS, Kind

HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH, ROYAL = map(
    int, Kind
)
#: A strength shifted by this is its *head*: the kind and the leading rank.
HEAD_SHIFT = KIND_SHIFT - RANK_BITS
HEADS = len(Kind) << RANK_BITS
WHEEL = 1 << ACE | 0b1111
_FIVE_HIGH = 4


@kernel
def one_suit(box: int) -> bool:
    ranks = numbers_of(box)
    return (
        box == ranks or box == ranks << LANE or box == ranks << 2 * LANE or box == ranks << 3 * LANE
    )


@kernel
def strength(box: int) -> int:
    """The same number as the engine's `strength`, for a box that is full or not."""
    once, pairs, trips = numbers_of(box), pair_ranks(box) & ONE_LANE, numbers_of(in_sets(box))
    kind = count(pairs)
    if trips:
        is_four = count(box) - count(once) == 3 and pairs == trips
        kind = QUADS if is_four else FULL_HOUSE if pairs != trips else TRIPS
    elif count(once) == FIVE:
        suited = one_suit(box)
        if once == WHEEL or once == (once & -once) * 0b11111:
            top = _FIVE_HIGH if once == WHEEL else height(once)
            kind = STRAIGHT if not suited else ROYAL if top == ACE + 1 else STRAIGHT_FLUSH
            return kind << KIND_SHIFT | top << HEAD_SHIFT
        kind = FLUSH if suited else HIGH_CARD
    value, shift = kind << KIND_SHIFT, HEAD_SHIFT
    for ranks in (trips, pairs ^ trips, once ^ pairs):
        while ranks:
            top = height(ranks)
            value |= top << shift
            shift -= RANK_BITS
            ranks ^= 1 << top - 1
    return value

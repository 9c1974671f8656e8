"""The poker hand evaluator for one box, without lookup tables.

A *strength* is one number: the kind, then the ranks that break ties, four bits each. A missing
kicker is 0 and a two is 1, so boxes of any size compare as the rules say.
"""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from cardak.engine.cards import RANKS, Card

FIVE = 5
FIVE_RANK, QUEEN, KING, ACE = (RANKS.index(name) for name in "5QKA")
RANK_BITS = 4
KIND_SHIFT = FIVE * RANK_BITS


class Kind(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    TRIPS = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    QUADS = 7
    STRAIGHT_FLUSH = 8
    ROYAL_FLUSH = 9


class Holding(NamedTuple):
    """What a box holds. `ranks` name it, from 0 for a two.

    Two pair and a full house have two, the leading one first. The others have one, which is the
    highest card of a straight or a flush. An empty box has none.
    """

    kind: Kind
    ranks: tuple[int, ...]


# By the sizes of the two largest groups of one rank.
_GROUPED = {
    (2, 1): Kind.PAIR,
    (2, 2): Kind.TWO_PAIR,
    (3, 1): Kind.TRIPS,
    (3, 2): Kind.FULL_HOUSE,
    (4, 1): Kind.QUADS,
}
_WHEEL = [ACE, 3, 2, 1, 0]


def strength(cards: Sequence[Card]) -> int:
    """The strength of a box, full or not. Straights and flushes need all five cards.

    >>> from cardak.engine.cards import read_cards
    >>> boxes = ["Qs Qh Kd 3c 2c", "Qs Qh Ad", "Qs Qh Ad 3c 2c"]
    >>> sorted(boxes, key=lambda box: strength(read_cards(box))) == boxes
    True
    """
    suited = len(cards) == FIVE and len({card & 3 for card in cards}) == 1
    return rank_strength([card >> 2 for card in cards], suited)


def rank_strength(ranks: Sequence[int], suited: bool = False) -> int:
    """The strength of cards of these ranks. `suited` says that they are five of one suit."""
    order = sorted(set(ranks), reverse=True)
    if len(order) == FIVE:
        return _unpaired(order, suited)
    if len(order) == len(ranks):
        return packed(Kind.HIGH_CARD, order)
    order.sort(key=ranks.count, reverse=True)
    second = ranks.count(order[1]) if len(order) > 1 else 1
    return packed(_GROUPED[ranks.count(order[0]), second], order)


def _unpaired(order: list[int], suited: bool) -> int:
    if order != _WHEEL and order[0] - order[-1] != FIVE - 1:
        return packed(Kind.FLUSH if suited else Kind.HIGH_CARD, order)
    high = FIVE_RANK if order == _WHEEL else order[0]
    if not suited:
        return packed(Kind.STRAIGHT, [high])
    return packed(Kind.ROYAL_FLUSH if high == ACE else Kind.STRAIGHT_FLUSH, [high])


def packed(kind: Kind, ranks: Sequence[int] = ()) -> int:
    """The least strength of this kind that leads with these ranks."""
    value = int(kind)
    for rank in ranks:
        value = value << RANK_BITS | rank + 1
    return value << RANK_BITS * (FIVE - len(ranks))


def holding(value: int) -> Holding:
    """Decodes a strength into its kind and ranks."""
    kind = Kind(value >> KIND_SHIFT)
    named = 2 if kind in (Kind.TWO_PAIR, Kind.FULL_HOUSE) else 1
    digits = (value >> KIND_SHIFT - RANK_BITS * (place + 1) & 15 for place in range(named))
    return Holding(kind, tuple(digit - 1 for digit in digits if digit))


def describe(cards: Sequence[Card]) -> Holding:
    """What a box holds so far.

    >>> from cardak.engine.cards import read_cards
    >>> describe(read_cards("Qs 4d Qh"))
    Holding(kind=<Kind.PAIR: 1>, ranks=(10,))
    """
    return holding(strength(cards))

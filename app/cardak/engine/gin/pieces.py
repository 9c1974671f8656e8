"""Cards as Gin counts them, and sets of cards as bit masks.

A mask gives each suit a lane of 16 bits, from the ace in bit 0 to the king in bit 12. The three
empty bits keep a run from crossing into the next suit.
"""

from collections.abc import Iterable

from cardak.engine.bits import bits
from cardak.engine.cards import DECK, RANKS, SUITS, Card

Hand = tuple[Card, ...]
Mask = int

LANE = 16
SUIT_MASK = (1 << len(RANKS)) - 1
#: Times a bit of the lowest lane, the four cards of that rank.
ACES = sum(1 << LANE * suit for suit in range(len(SUITS)))
ALL_CARDS = SUIT_MASK * ACES
COURT_VALUE = 10
SPADES = SUITS.index("s")


def number(card: Card) -> int:
    """The card's place in a run, from 1 for the ace to 13 for the king."""
    return (card.rank + 1) % len(RANKS) + 1


def value(card: Card) -> int:
    return min(number(card), COURT_VALUE)


#: Each card's bit, indexed by the card.
BIT = tuple(1 << LANE * card.suit + number(card) - 1 for card in DECK)
CARD_AT = dict(zip(BIT, DECK, strict=True))

_ORDER = tuple(number(card) * len(SUITS) + card.suit for card in DECK)
#: The cards whose value has each binary digit set, so that four bit counts add up a mask.
DIGITS = tuple(sum(BIT[card] for card in DECK if value(card) & digit) for digit in (1, 2, 4, 8))
_ONES, _TWOS, _FOURS, _EIGHTS = DIGITS


def in_order(cards: Iterable[Card]) -> Hand:
    """The cards by rank with the ace low, and then by suit."""
    return tuple(sorted(cards, key=_ORDER.__getitem__))


def mask_of(cards: Iterable[Card]) -> Mask:
    mask = 0
    for card in cards:
        mask |= BIT[card]
    return mask


def cards_of(mask: Mask) -> Hand:
    return in_order(CARD_AT[bit] for bit in bits(mask))


def points(mask: Mask) -> int:
    """What these cards count.

    >>> points(ALL_CARDS), points(ACES)
    (340, 4)
    """
    return (
        (mask & _ONES).bit_count()
        + 2 * (mask & _TWOS).bit_count()
        + 4 * (mask & _FOURS).bit_count()
        + 8 * (mask & _EIGHTS).bit_count()
    )


def ranks_of(mask: Mask) -> Mask:
    """All four cards of every rank in the mask."""
    return ((mask | mask >> LANE | mask >> 2 * LANE | mask >> 3 * LANE) & SUIT_MASK) * ACES

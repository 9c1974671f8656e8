"""Playing cards, for every game that uses them."""

from collections import Counter
from collections.abc import Iterable

from cardak.engine.errors import CardakError, UnknownPieceError, quoted
from cardak.engine.notation import words

RANKS = "23456789TJQKA"
SUITS = "cdhs"

_SIGNS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")


class Card(int):
    """A card as the number `4 * rank + suit`, so that it can index a table or an array.

    Ranks run from 0 (a two) to 12 (an ace), and suits follow `SUITS`. The two of clubs is 0, so
    test a card against None, never for truth.
    """

    __slots__ = ()

    @property
    def rank(self) -> int:
        return self >> 2

    @property
    def suit(self) -> int:
        return self & 3

    def __str__(self) -> str:
        return RANKS[self.rank] + SUITS[self.suit]

    __repr__ = __str__


DECK = tuple(Card(number) for number in range(len(RANKS) * len(SUITS)))
#: All 52 cards by name.
NAMES = tuple(map(str, DECK))

_BY_NAME = {name.lower(): card for name, card in zip(NAMES, DECK, strict=True)}


def read_card(text: str) -> Card:
    """One card, as people type it.

    >>> read_card("10♦"), read_card("qS")
    (Td, Qs)
    """
    card = _BY_NAME.get(text.strip().translate(_SIGNS).lower().replace("10", "t"))
    if card is None:
        raise UnknownPieceError(
            f"unknown card {quoted(text)}: "
            "a card is one of A23456789TJQK and one of cdhs, as in Td",
            text,
        )
    return card


def read_cards(text: str) -> tuple[Card, ...]:
    """Several cards, in the order written."""
    return tuple(read_card(word) for word in words(text))


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def check_distinct(cards: Iterable[Card]) -> None:
    """Raises unless these cards can come from one deck."""
    for card, count in Counter(cards).items():
        if count > 1:
            raise CardakError(f"a second copy of {card}: a deck has only one")

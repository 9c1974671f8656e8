"""Sets and runs."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cardak.engine.bits import bits
from cardak.engine.cards import Card, read_cards, write_cards
from cardak.engine.errors import refusal
from cardak.engine.gin.pieces import (
    ACES,
    LANE,
    SUIT_MASK,
    Hand,
    Mask,
    cards_of,
    in_order,
    mask_of,
    points,
    value,
)
from cardak.engine.gin.refusals import Reason

#: A run from its low end, or a set in the order of the suits.
Meld = tuple[Card, ...]

SHORTEST = 3


class Arrangement(NamedTuple):
    """A hand as melds and the cards in none."""

    melds: tuple[Meld, ...]
    loose: Hand

    @classmethod
    def of(cls, hand: Mask, melds: Iterable[Mask]) -> "Arrangement":
        """Builds one from disjoint melds of the hand, ordered by their first cards."""
        masks = tuple(melds)
        by_first = {meld[0]: meld for meld in map(cards_of, masks)}
        ordered = tuple(by_first[first] for first in in_order(by_first))
        return cls(ordered, cards_of(hand ^ sum(masks)))

    @property
    def deadwood(self) -> int:
        return sum(map(value, self.loose))


def in_runs(cards: Mask) -> Mask:
    """Those of the cards that can stand in a run."""
    starts = cards & cards >> 1 & cards >> 2
    return starts | starts << 1 | starts << 2


def set_ranks(cards: Mask) -> Mask:
    """The ranks, as bits of the lowest lane, of which there are three cards or four."""
    second, third, fourth = cards >> LANE, cards >> 2 * LANE, cards >> 3 * LANE
    return (cards & second & (third | fourth) | third & fourth & (cards | second)) & SUIT_MASK


def in_sets(cards: Mask) -> Mask:
    """Those of the cards that can stand in a set."""
    return cards & set_ranks(cards) * ACES


def sets_of(cards: Mask, rank: Mask) -> list[Mask]:
    """Every set of one of the `set_ranks`, the largest first."""
    whole = cards & rank * ACES
    return [whole] if whole.bit_count() == SHORTEST else [whole, *(whole ^ b for b in bits(whole))]


def longest_runs(cards: Mask) -> Iterator[Mask]:
    """The runs that no card of these would lengthen."""
    left = in_runs(cards)
    while left:
        # Adding the lowest bit carries through its run and clears it.
        run = left & ~(left + (left & -left))
        yield run
        left ^= run


def is_meld(cards: Iterable[Card]) -> bool:
    """Whether the cards, in any order, are one set or one run.

    >>> is_meld(read_cards("3s As 2s")), is_meld(read_cards("Qs Ks As"))
    (True, False)
    """
    listed = tuple(cards)
    mask = mask_of(listed)
    if mask.bit_count() != len(listed) or len(listed) < SHORTEST:
        return False
    return len({card.rank for card in listed}) == 1 or mask in longest_runs(mask)


def read_meld(text: str) -> Meld:
    """One meld, its cards in any order. Raises `IllegalMoveError` if they are none."""
    cards = read_cards(text)
    check_meld(cards)
    return in_order(cards)


def check_meld(cards: Hand) -> None:
    if not is_meld(cards):
        longest = SUIT_MASK.bit_length()
        written = write_cards(cards[:longest]) + " …" * (len(cards) > longest)
        raise refusal(Reason.NOT_A_MELD, cards=written or "nothing")


def write_melds(melds: Iterable[Meld]) -> str:
    return ", ".join(map(write_cards, melds))


def deadwood_beside(hand: Mask, melds: Iterable[Meld]) -> int:
    """What the hand counts outside these melds."""
    return points(hand & ~mask_of(card for meld in melds for card in meld))

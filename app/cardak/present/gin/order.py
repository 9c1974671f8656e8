"""The order in which the player holds their cards."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from cardak.engine.cards import Card
from cardak.engine.gin.pieces import Hand, in_order
from cardak.engine.gin.view import GinView

# Black and red by turns: clubs, diamonds, spades, hearts.
_SUIT_PLACES = (0, 1, 3, 2)


class Sort(StrEnum):
    SUIT = "suit"
    RANK = "rank"
    MELDS = "melds"

    def of(self, view: GinView) -> Hand:
        if self is Sort.MELDS:
            melds, loose = view.safest()
            return (*(card for meld in melds for card in meld), *loose)
        if self is Sort.SUIT:
            return tuple(sorted(in_order(view.hand), key=lambda card: _SUIT_PLACES[card.suit]))
        return in_order(view.hand)


@dataclass(frozen=True, slots=True)
class Order:
    """The order of a hand. It stays sorted by `sort` until the player moves a card `by_hand`."""

    cards: Hand = ()
    sort: Sort = Sort.MELDS
    by_hand: bool = False

    @classmethod
    def read(cls, saved: Mapping[str, Any], view: GinView) -> "Order":
        """Restores a saved order, as far as it fits this hand."""
        sort = next((sort for sort in Sort if sort == saved.get("sort")), Sort.MELDS)
        names, by_name = saved.get("cards"), {str(card): card for card in view.hand}
        if not isinstance(names, list):
            return cls(sort=sort).holding(view)
        cards = dict.fromkeys(by_name[name] for name in map(str, names) if name in by_name)
        return cls(tuple(cards), sort, saved.get("by_hand") is True).holding(view)

    def written(self) -> dict[str, Any]:
        cards = [str(card) for card in self.cards]
        return {"cards": cards, "sort": self.sort.value, "by_hand": self.by_hand}

    def holding(self, view: GinView, slot: int | None = None) -> "Order":
        """Returns the order for a changed hand. A new card goes to `slot`, if given."""
        if slot is None and not self.by_hand:
            return replace(self, cards=self.sort.of(view))
        hand = view.hand
        kept = replace(self, cards=tuple(card for card in self.cards if card in hand))
        new = [card for card in hand if card not in self.cards]
        return kept.moved(new, len(hand) if slot is None else slot)

    def moved(self, cards: Sequence[Card], slot: int) -> "Order":
        """Returns the order with these cards moved together to `slot`."""
        others = [card for card in self.cards if card not in cards]
        placed = (*others[:slot], *cards, *others[slot:])
        return self if placed == self.cards else Order(placed, self.sort, by_hand=True)

    def sorted_by(self, sort: Sort, view: GinView) -> "Order":
        return Order(sort.of(view), sort)

"""Where a card may go at the Gin table. The engine says what is legal."""

from collections.abc import Sequence
from itertools import groupby

from cardak.engine.cards import Card
from cardak.engine.gin.moves import Discard, Knock, Step
from cardak.present.drops import Grip, Place, Target
from cardak.present.gin.hand import OwnHand
from cardak.present.gin.order import Order
from cardak.present.language import tr

HAND, STOCK, PILE, KNOCK = "hand", "stock", "pile", "knock"
#: The move that brings a card from each zone into the hand.
SOURCES = {STOCK: Step.DRAW, PILE: Step.TAKE}


class GinDrops:
    def __init__(self, own: OwnHand) -> None:
        self._own = own

    def lifts(self, place: Place, whole: bool) -> Sequence[int]:
        if self._own.view.table.over:
            return []
        if place.zone == HAND:
            return self._meld_at(place.column) if whole else [place.column]
        on_top = place.zone == PILE and place.column == len(self._own.view.table.pile) - 1
        return [place.column] if on_top or place.zone == STOCK else []

    def targets(self, grip: Grip) -> Sequence[Target]:
        labels = {HAND: ""} if grip.zone in SOURCES else {PILE: tr("Discard"), KNOCK: tr("Knock")}
        found = (Target(Place(zone), label) for zone, label in labels.items())
        return [target for target in found if self.accepts(grip, target.place)]

    def accepts(self, grip: Grip, place: Place) -> bool:
        meant = self.meaning(grip, place)
        return isinstance(meant, Order) or (meant is not None and self._own.legal.allows(meant))

    def meaning(self, grip: Grip, place: Place) -> Step | Discard | Knock | Order | None:
        """Returns the move that a drop stands for, legal or not, or the hand's new order."""
        own = self._own
        if grip.zone in SOURCES:
            # Another card may have been discarded on the pile since this one was lifted.
            on_top = grip.zone == STOCK or grip.keys == (own.view.table.top,)
            return SOURCES[grip.zone] if on_top and place.zone == HAND else None
        if place.zone == HAND:
            slot = len(own.order.cards) if place.column < 0 else place.column
            return own.order.moved(own.held(grip.keys), slot)
        if (card := self.card_in(grip)) is None or place.zone == STOCK:
            return None
        return Discard(card) if place.zone == PILE else Knock(card)

    def preview(self, grip: Grip, place: Place | None) -> Sequence[Card | None] | None:
        """The hand as it would be with the grip at this slot, with None for a card to be drawn."""
        if place is None or place.zone != HAND or place.column < 0:
            return None
        cards = self._own.order.cards
        if isinstance(meant := self.meaning(grip, place), Order):
            return meant.cards
        gap = (*cards[: place.column], None, *cards[place.column :])
        return gap if self.accepts(grip, place) else None

    def card_in(self, grip: Grip | None) -> Card | None:
        """The card of the player's own that is gripped, if it is gripped alone."""
        held = self._own.held(grip.keys) if grip and grip.zone == HAND else []
        return held[0] if len(held) == 1 else None

    def _meld_at(self, column: int) -> Sequence[int]:
        """The cards side by side that are in one meld with this one."""
        numbers = {card: n for n, meld in enumerate(self._own.shown.melds) for card in meld}
        cards = self._own.order.cards
        for number, run in groupby(range(len(cards)), lambda at: numbers.get(cards[at])):
            if column in (columns := list(run)) and number is not None:
                return columns
        return [column]

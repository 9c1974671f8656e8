"""The player's hand in Gin: its order, kept in step with the view."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any

from cardak.engine.cards import Card
from cardak.engine.gin.defence import Shown
from cardak.engine.gin.moves import Step
from cardak.engine.gin.view import GinView
from cardak.present.gin.legal_moves import LegalMoves
from cardak.present.gin.order import Order, Sort
from cardak.present.mover import Mover
from cardak.present.sort_undo import SortUndo


def shown_by(view: GinView) -> Shown:
    """Returns the melds that a knock would show, or after the hand those of the showdown."""
    return view.showdown.hands[view.seat] if view.showdown else Shown(*view.safest())


class OwnHand:
    def __init__(self, view: GinView, saved: Mapping[str, Any]) -> None:
        self.legal = LegalMoves(view)
        self.order = Order.read(saved, view)
        #: The order that a drag would give, with None for a card that is about to be drawn.
        self.preview: Sequence[Card | None] | None = None
        #: The slot for the card that is being drawn.
        self.landing: int | None = None
        #: The card that has just been drawn.
        self.fresh: Card | None = None
        self.sorts = SortUndo[Order]()
        #: The melds of the last view asked about. A drag asks in every frame.
        self._shown = view, shown_by(view)

    @property
    def view(self) -> GinView:
        return self.legal.view

    @property
    def shown(self) -> Shown:
        if self._shown[0] is not self.view:
            self._shown = self.view, shown_by(self.view)
        return self._shown[1]

    def start(self, view: GinView) -> None:
        """Resets the hand for a new deal."""
        self.legal, self.order = LegalMoves(view), Order(sort=self.order.sort).holding(view)
        self.preview = self.fresh = None
        self.sorts.take()

    def fetch(self, player: Mover, step: Step, slot: int | None = None) -> None:
        """Draws or takes, into `slot` if the player has chosen one."""
        if not player.awaiting:
            self.landing = slot
        player.play(step)
        if not player.awaiting:
            self.landing = None

    def sorted(self, sort: Sort) -> Order:
        """Returns the sorted order, and notes the present one for `unsorted`."""
        return self.sorts.note(self.order, self.order.sorted_by(sort, self.view))

    def unsorted(self) -> Order | None:
        """Returns the order before the last sorts, with the cards that are held now."""
        before = self.sorts.take()
        return before and before.holding(self.view)

    def follow(self, view: GinView) -> bool:
        """Updates the hand to a later view, and says whether its cards changed."""
        self.legal = LegalMoves(view)
        if set(view.hand) == set(self.order.cards):
            return False
        self.fresh = next((card for card in view.hand if card not in self.order.cards), None)
        self.order = self.order.holding(view, self.landing)
        self.preview = self.landing = None
        return True

    def held(self, keys: Sequence[Hashable]) -> list[Card]:
        return [card for card in self.order.cards if card in keys]

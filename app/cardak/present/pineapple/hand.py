"""The player's cards in Pineapple: their draft, kept in step with the view."""

from dataclasses import replace

from cardak.engine.cards import Card
from cardak.engine.pineapple.view import PineappleView
from cardak.present.pineapple.draft import Draft
from cardak.present.sort_undo import SortUndo


class OwnCards:
    def __init__(self, view: PineappleView, saved: object = None) -> None:
        self.start(view, saved)

    def start(self, view: PineappleView, saved: object = None) -> None:
        """Starts a draft of newly dealt cards, or restores the saved one."""
        self.view, self.draft = view, Draft.of(view, saved)
        #: The draft that a drag would give.
        self.preview: Draft | None = None
        self.sorts = SortUndo[tuple[Card, ...]]()
        if view.in_fantasy and self.draft.hand == view.dealt:
            self.draft = self.draft.sorted_by(lambda card: (card.rank, card.suit))

    def follow(self, view: PineappleView) -> bool:
        """Updates to a later view, and says whether the player's cards changed."""
        before, self.view = self.view, view
        if changed := (view.dealt, view.board) != (before.dealt, before.board):
            self.start(view)
        return changed

    def sorted(self, *, suits: bool) -> Draft:
        """Returns the sorted draft, and notes the hand's present order for `unsorted`."""
        draft = self.draft.sorted_by(lambda card: (card.suit * suits, card))
        self.sorts.note(self.draft.order, draft.order)
        return draft

    def unsorted(self) -> Draft | None:
        """Returns the draft with the hand as it was before the last sorts."""
        order = self.sorts.take()
        return replace(self.draft, order=order) if order else None

    @property
    def waiting_for_fantasy(self) -> bool:
        return self.view.seat in self.view.table.arranging and not self.view.on_turn

"""Where a card may go at the Pineapple table. Nothing is played until Confirm.

There is one zone. Its rows are the three boxes, and then the cards still to be placed.
"""

from collections.abc import Sequence
from typing import cast

from cardak.engine.cards import Card
from cardak.engine.pineapple.boards import Box
from cardak.present.drops import Grip, Place, Refusal, Target
from cardak.present.language import tr
from cardak.present.pineapple.draft import Draft
from cardak.present.pineapple.hand import OwnCards
from cardak.present.pineapple.words import move_label

BOARD = "board"
DEALT = len(Box)


class PineappleDrops:
    def __init__(self, own: OwnCards) -> None:
        self._own = own

    def lifts(self, place: Place, whole: bool) -> Sequence[int]:
        if place.row == DEALT:
            return [place.column]
        draft = self._own.draft
        loose = range(len(draft.fixed[place.row]), len(draft.board[place.row]))
        return [] if place.column not in loose else loose if whole else [place.column]

    def gathers(self, grip: Grip) -> bool:
        """Whether a click adds to this grip, as it does in the hand of a Fantasy."""
        draft = self._own.draft
        in_hand = all(card in draft.hand for card in cards_of(grip))
        return self._own.view.in_fantasy and in_hand and not draft.complete

    def targets(self, grip: Grip) -> Sequence[Target]:
        cards, draft, targets = cards_of(grip), self._own.draft, []
        for box in Box:
            if self._swapped(cards, box):
                targets.append(Target(Place(BOARD, box), tr("Swap the two boxes")))
            elif draft.fits(cards, box):
                targets.append(Target(Place(BOARD, box), move_label(box)))
        slots = (Place(BOARD, box, slot) for box in Box for slot in range(box.size))
        exchanges = (place for place in slots if self._exchanged(cards, place))
        return targets + [Target(one, tr("Exchange the two cards"), True) for one in exchanges]

    def accepts(self, grip: Grip, place: Place) -> bool:
        return isinstance(self.meaning(grip, place), Draft)

    def meaning(self, grip: Grip, place: Place) -> Draft | Refusal | None:
        """The draft that a drop gives, or why it gives none."""
        cards, draft = cards_of(grip), self._own.draft
        if place.row == DEALT:
            return draft.taken_back(cards, place.column if place.column >= 0 else None)
        if place.row < 0:
            return None
        box = Box(place.row)
        return self._swapped(cards, box) or self._exchanged(cards, place) or self.put(cards, box)

    def put(self, cards: Sequence[Card], box: Box) -> Draft | Refusal | None:
        draft = self._own.draft
        if draft.fits(cards, box):
            return draft.put(cards, box)
        coming = any(card not in draft.added[box] for card in cards)
        return Refusal(tr("There is no room for that in this box.")) if coming else None

    def _swapped(self, cards: Sequence[Card], box: Box) -> Draft | None:
        """Returns the draft in which a whole gripped box has traded places with `box`."""
        source = self._own.draft.box_of(cards[0]) if len(cards) > 1 else None
        return None if source is None else self._own.draft.boxes_swapped(source, box)

    def _exchanged(self, cards: Sequence[Card], place: Place) -> Draft | None:
        """Returns the draft in which the card replaces an unconfirmed one in a full box."""
        draft, box = self._own.draft, Box(place.row)
        if len(cards) > 1 or draft.board.room(box) or cards[0] in draft.added[box]:
            return None
        slot = place.column - len(draft.fixed[box])
        return draft.exchanged(cards[0], draft.added[box][slot]) if slot >= 0 else None


def cards_of(grip: Grip) -> tuple[Card, ...]:
    return cast(tuple[Card, ...], grip.keys)

"""What a drag, a click or a key means at the Pineapple table. Nothing is played until Confirm."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QPointF

from cardak.engine.cards import Card
from cardak.engine.pineapple.boards import Box
from cardak.present.language import tr
from cardak.present.pineapple.draft import Draft
from cardak.ui.art.brush import grown
from cardak.ui.games.pineapple.words import move_label
from cardak.ui.theme import px
from cardak.ui.views.boxes import DEALT
from cardak.ui.views.handling import Grip, Target

if TYPE_CHECKING:
    from cardak.ui.games.pineapple.table import PineappleTable


class PineappleGestures:
    def __init__(self, table: "PineappleTable") -> None:
        self._table, self._own = table, table.own

    def grip(self, point: QPointF, whole: bool) -> Grip | None:
        card, draft = self._card_at(point), self._table.draft
        if card is None or card in draft.fixed.cards:
            return None
        box = draft.box_of(card)
        return Grip(self._own, draft.added[box] if whole and box is not None else (card,))

    def gathers(self, grip: Grip) -> bool:
        """In Fantasy, the cards still in the hand are gathered by clicking."""
        draft = self._table.draft
        in_hand = all(card in draft.hand for card in cards_of(grip))
        return self._table.view.in_fantasy and in_hand and not draft.complete

    def targets(self, grip: Grip) -> Sequence[Target]:
        cards, draft = cards_of(grip), self._table.draft
        source = draft.box_of(cards[0])
        whole = source is not None and len(cards) > 1
        targets = []
        for box in Box:
            place = grown(self._own.box_place(box), px(2))
            reach = self._own.box_place(Box.BOTTOM)
            reach.moveTop(place.top())
            reach.adjust(-px(40), -px(3), px(120), px(5))
            swapped = draft.boxes_swapped(source, box) if whole and source is not None else None
            if swapped:
                targets.append(Target(place, reach, tr("Swap the two boxes"), self._to(swapped)))
            elif draft.fits(cards, box):
                targets.append(
                    Target(place, reach, move_label(box), self._to(draft.put(cards, box)))
                )
        return targets + (self._exchanges(cards[0]) if len(cards) == 1 else [])

    def hover(self, grip: Grip, point: QPointF | None) -> None:
        in_hand = point is not None and grown(self._own.hand_place, px(12)).contains(point)
        self._table.preview(self._in_hand(grip, point) if point and in_hand else None)

    def put(self, grip: Grip, point: QPointF) -> None:
        table = self._table
        if grown(self._own.hand_place, px(12)).contains(point):
            table.redraft(self._in_hand(grip, point))
            return
        table.preview(None)
        cell = self._own.cell_at(point)
        if cell and cell[0] != DEALT:
            self.place(cards_of(grip), Box(cell[0]))

    def place(self, cards: Sequence[Card], box: Box) -> None:
        draft = self._table.draft
        if draft.fits(cards, box):
            self._table.redraft(draft.put(cards, box))
        elif any(card not in draft.added[box] for card in cards):
            self._table.note.say(tr("There is no room for that in this box."))

    def click(self, point: QPointF) -> bool:
        card = self._card_at(point)
        if (
            card is not None
            and card in self._table.draft.fixed.cards
            and not self._table.handling.grip
        ):
            self._table.note.say(tr("Confirmed cards stay where they are."))
            return True
        return False

    def double_click(self, grip: Grip) -> None:
        if self._table.draft.box_of(cards_of(grip)[0]) is not None:
            self._table.redraft(self._table.draft.taken_back(cards_of(grip)))

    def _card_at(self, point: QPointF) -> Card | None:
        cell = self._own.cell_at(point)
        piece = self._own.grid.piece(cell) if cell else None
        return piece.what if piece else None

    def _to(self, draft: Draft) -> "partial[None]":
        return partial(self._table.redraft, draft)

    def _exchanges(self, card: Card) -> list[Target]:
        """A full box takes a card in exchange for one that is not confirmed."""
        draft, targets = self._table.draft, []
        for box in Box:
            if not draft.board.room(box) and card not in draft.added[box]:
                for slot, other in enumerate(draft.added[box], len(draft.fixed[box])):
                    rect = self._own.place((box, slot))
                    act = self._to(draft.exchanged(card, other))
                    label = tr("Exchange the two cards")
                    targets.append(Target(rect, grown(rect, px(4)), label, act, quiet=True))
        return targets

    def _in_hand(self, grip: Grip, point: QPointF) -> Draft:
        cards, draft = cards_of(grip), self._table.draft
        count = len(draft.order)
        x = point.x() - self._own.x()
        places = self._own.dealt_places(count)
        at = min(range(count), key=lambda place: abs(places[place].center().x() - x))
        return draft.taken_back(cards, at)


def cards_of(grip: Grip) -> tuple[Card, ...]:
    return cast(tuple[Card, ...], grip.keys)

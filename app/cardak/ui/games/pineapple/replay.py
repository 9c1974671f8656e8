"""A hand of Pineapple in the review: each seat's boxes, its cards, and those it is still to get."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from cardak.engine.pineapple.deal import PineappleDeal
from cardak.engine.pineapple.rules import LATER_PLACED
from cardak.engine.pineapple.view import PineappleView
from cardak.present.language import plus, tr
from cardak.present.people import Person
from cardak.present.pineapple.display import captions, neighbour_rows
from cardak.ui.art.cards import TALL
from cardak.ui.art.furniture import paint_inlay
from cardak.ui.games.common.replay import Board
from cardak.ui.games.pineapple import turns
from cardak.ui.models.pieces import Piece
from cardak.ui.shell.context import AppContext
from cardak.ui.table.cards import Cards
from cardak.ui.table.geometry import put
from cardak.ui.theme import px
from cardak.ui.views.boxes import DEALT, BoxesView
from cardak.ui.views.fan import FanRow, FanView
from cardak.ui.views.guide import Route

#: By the number of seats: the width of a card, of the words beside a box, and of a card in hand.
_SIZES = {2: (56, 160, 52), 3: (40, 80, 46)}


class PineappleBoard(Board):
    def __init__(
        self, screen: QWidget, context: AppContext, people: Sequence[Person], me: int
    ) -> None:
        super().__init__(screen, context, people, me)
        self._cards = Cards(context.settings)
        self._card, words, held = _SIZES[len(people)]
        self.boxes = [BoxesView(self, self._card, words=words, size=15) for _ in people]
        self.hands, self.coming, self.discards = (
            [FanView(self, width) for _ in people] for width in (held, held, 34)
        )
        for person, boxes in zip(people, self.boxes, strict=True):
            boxes.setAccessibleName(person.name)
        self.motion.views = [*self.boxes, *self.discards, *self.hands, *self.coming]

    def lay_out(self, width: float, height: float) -> None:
        share, tall = width / len(self.seats), 3 * (self._card * TALL + 6) + 14
        for place, seat in enumerate((self.me, *self.seats[:-1])):
            left, hand, coming = share * place, self.hands[seat], self.coming[seat]
            gone = self.discards[seat]
            put(self.tags[seat], left, 0, min(200, share - 130), 52)
            put(gone, left + share - 132, 2, 120, gone.tall)
            gap = (height - 56 - tall - hand.tall - coming.tall) / 2
            put(self.boxes[seat], left, 56 + gap, share, tall)
            put(hand, left, height - coming.tall - hand.tall, share - 8, hand.tall)
            put(coming, left, height - coming.tall, share - 8, coming.tall)

    def draw_cloth(self, painter: QPainter) -> None:
        for boxes in self.boxes:
            paint_inlay(painter, QRectF(boxes.x() - px(3), 0, boxes.width() - px(2), self.height()))

    def fill(self, deal: PineappleDeal, before: PineappleDeal, eyes: int | None) -> None:
        cards, result = self._cards, deal.result
        for seat, share in enumerate(deal.shares):
            own, private = deal.view(seat), eyes in (None, seat)
            view = own if eyes is None else deal.view(eyes)
            fresh = set(share.board.cards) - set(before.shares[seat].board.cards)
            rows = cards.rows(neighbour_rows(view, seat, fresh, dealt=True))
            self.boxes[seat].grid.set_rows(rows[:DEALT])
            self.boxes[seat].set_captions(captions(view, seat, view.boards[seat]))
            dealt = sorted(own.dealt, reverse=True) if own.in_fantasy else own.dealt
            held = list(map(cards.piece, dealt)) if private else rows[DEALT]
            # A Fantasy is all that its seat gets, however long its stretch of the shuffle.
            fantasy = deal.table.fantasy[seat]
            due = share.coming[: fantasy * (not share.board.cards)] if fantasy else share.coming
            to_come: list[Piece] = [
                cards.piece(card) if eyes is None else cards.hidden(len(due) - place)
                for place, card in enumerate(due)
            ][len(own.dealt) :]
            self._show_cards(seat, held, to_come, in_fantasy=bool(fantasy))
            gone = [
                cards.piece(card) if private else cards.hidden(place)
                for place, card in enumerate(share.discards)
            ]
            self.discards[seat].show_row(FanRow(gone), tr("Discards") if gone else "")
            fact = tr("Fantasy") if fantasy else ""
            fact = tr("points {points}", points=plus(result.scores[seat])) if result else fact
            self.tags[seat].say(fact, lit=seat in deal.to_move)

    def routes(self, view: PineappleView, moves: Sequence[str]) -> Sequence[Route]:
        slots = turns.slots(moves, self.boxes[self.me])
        hand = self.hands[self.me]
        held = {piece.what: hand.in_view(cell) for cell, piece in hand.grid.pieces()}
        # More arrows than those of a later round would only cross each other.
        arrows = len(slots) <= LATER_PLACED
        return [
            Route([[held[card]]] if arrows else [], slot, self._cards.piece(card).face)
            for card, slot in slots.items()
        ]

    def _show_cards(
        self, seat: int, held: list[Piece], to_come: list[Piece], *, in_fantasy: bool
    ) -> None:
        """A Fantasy is all held or all to come, so it has both rows to itself."""
        upper = tr("To place") if held else ""
        lower = tr("To come, from the left") if to_come else ""
        if in_fantasy:
            cards = held or to_come
            half = (len(cards) + 1) // 2
            held, to_come, upper, lower = cards[:half], cards[half:], "", upper or lower
        self.hands[seat].show_row(FanRow(held), upper)
        self.coming[seat].show_row(FanRow(to_come), lower)

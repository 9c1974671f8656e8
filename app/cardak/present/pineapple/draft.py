"""The player's placement of cards before they confirm it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from cardak.engine.cards import Card, read_cards, write_cards
from cardak.engine.errors import CardakError
from cardak.engine.pineapple.boards import EMPTY, Board, Box, Cards, read_boxes
from cardak.engine.pineapple.moves import PlaceCards
from cardak.engine.pineapple.view import PineappleView


@dataclass(frozen=True, slots=True)
class Draft:
    """An unconfirmed placement.

    `placed` holds the cards in the boxes in the order in which they were put there. `order` gives
    every dealt card a slot in the hand, which stays empty while it is in a box.
    """

    fixed: Board
    to_place: int
    order: Cards
    added: Board = EMPTY
    placed: Cards = ()

    @classmethod
    def of(cls, view: PineappleView, saved: object = None) -> "Draft":
        """Restores a saved draft if it fits the view, or else leaves all cards in the hand."""
        draft = cls(view.board, view.to_place, view.dealt)
        if isinstance(saved, dict):
            with suppress(CardakError):
                hand = read_cards(str(saved.get("hand")))
                added = read_boxes(str(saved.get("boxes")))
                fits = all(len(added[box]) <= view.board.room(box) for box in Box)
                same = sorted(hand + added.cards) == sorted(view.dealt)
                if fits and same and len(added.cards) <= view.to_place:
                    order = read_cards(str(saved.get("order", "")))
                    if sorted(order) != sorted(view.dealt):
                        order = hand + added.cards
                    return replace(draft, order=order, added=added, placed=added.cards)
        return draft

    def written(self) -> dict[str, str]:
        hand, order = write_cards(self.hand), write_cards(self.order)
        return {"hand": hand, "boxes": str(self.added), "order": order}

    @property
    def hand(self) -> Cards:
        return tuple(card for card in self.order if card not in self.placed)

    @property
    def board(self) -> Board:
        return self.fixed.plus(self.added)

    @property
    def move(self) -> PlaceCards:
        return PlaceCards(self.added)

    @property
    def complete(self) -> bool:
        return 0 < self.to_place == len(self.placed)

    def box_of(self, card: Card) -> Box | None:
        return next((box for box in Box if card in self.added[box]), None)

    def fits(self, cards: Sequence[Card], box: Box) -> bool:
        coming = [card for card in cards if card not in self.added[box]]
        return 0 < len(coming) <= self.board.room(box) and len(cards) <= self.to_place

    def put(self, cards: Sequence[Card], box: Box) -> "Draft":
        """Puts cards into a box. With one too many, the earliest placed returns to the hand."""
        rest = self._without(cards)
        added = _with(rest.added, box, (*rest.added[box], *cards))
        draft = replace(rest, added=added, placed=(*rest.placed, *cards))
        return draft.taken_back(draft.placed[: max(0, len(draft.placed) - self.to_place)])

    def taken_back(self, cards: Sequence[Card], at: int | None = None) -> "Draft":
        """Returns cards to the hand: to their own slots, or from slot `at` on."""
        rest = self._without(cards)
        if at is None:
            return rest
        if len(cards) == 1 and self.order[at] in rest.placed:
            return replace(rest, order=_swapped(self.order, cards[0], self.order[at]))
        others = tuple(card for card in self.order if card not in cards)
        return replace(rest, order=(*others[:at], *cards, *others[at:]))

    def exchanged(self, one: Card, other: Card) -> "Draft":
        added = Board(*(_swapped(cards, one, other) for cards in self.added))
        order, placed = _swapped(self.order, one, other), _swapped(self.placed, one, other)
        return replace(self, order=order, added=added, placed=placed)

    def boxes_swapped(self, one: Box, other: Box) -> "Draft | None":
        """Swaps the unconfirmed cards of two boxes, or returns None if they do not fit."""
        added = _with(_with(self.added, one, self.added[other]), other, self.added[one])
        fits = all(len(added[box]) <= self.fixed.room(box) for box in Box)
        return replace(self, added=added) if fits and added != self.added else None

    def sorted_by(self, key: Callable[[Card], tuple[int, int]]) -> "Draft":
        return replace(self, order=tuple(sorted(self.order, key=key, reverse=True)))

    def as_in(self, move: PlaceCards) -> "Draft":
        return replace(self, added=move.added, placed=move.added.cards)

    def _without(self, cards: Sequence[Card]) -> "Draft":
        def less(held: Cards) -> Cards:
            return tuple(card for card in held if card not in cards)

        added = Board(*map(less, self.added))
        return replace(self, added=added, placed=less(self.placed))


def _swapped(cards: Cards, one: Card, other: Card) -> Cards:
    return tuple({one: other, other: one}.get(card, card) for card in cards)


def _with(board: Board, box: Box, cards: Cards) -> Board:
    return Board(*(cards if place is box else board[place] for place in Box))

"""All that one seat may know: the public table and its own cards."""

from collections.abc import Iterator
from dataclasses import dataclass

from cardak.engine.cards import DECK
from cardak.engine.errors import IllegalMoveError, refusal
from cardak.engine.pineapple.boards import EMPTY, FULL, Board, Box, Cards
from cardak.engine.pineapple.moves import PlaceCards, placements
from cardak.engine.pineapple.refusals import Reason
from cardak.engine.pineapple.rules import FIRST_CARDS, LATER_PLACED, Rules
from cardak.engine.pineapple.scoring import Showdown
from cardak.engine.pineapple.table import PineapplePublicState


@dataclass(frozen=True, slots=True)
class PineappleView:
    table: PineapplePublicState
    seat: int
    #: The seat's own boxes, even when they are face down to the others.
    board: Board
    #: The cards to place now, in the order dealt; none unless the seat is to move.
    dealt: Cards = ()
    discards: Cards = ()
    #: Every board and every payment, once the hand is over.
    showdown: Showdown | None = None

    @property
    def rules(self) -> Rules:
        return self.table.rules

    @property
    def on_turn(self) -> bool:
        return self.seat in self.table.to_move

    @property
    def in_fantasy(self) -> bool:
        return self.table.fantasy[self.seat] > 0

    @property
    def boards(self) -> tuple[Board | None, ...]:
        """Each seat's board as this seat sees it: None for one that is face down."""
        if self.showdown:
            return self.showdown.boards
        public = self.table.boards
        return (*public[: self.seat], self.board, *public[self.seat + 1 :])

    @property
    def others(self) -> tuple[Board | None, ...]:
        """The other boards, in turn order after this seat."""
        boards = self.boards
        return (*boards[self.seat + 1 :], *boards[: self.seat])

    @property
    def to_place(self) -> int:
        """How many of the dealt cards go into the boxes."""
        if not self.dealt:
            return 0
        if self.in_fantasy:
            return FULL
        return LATER_PLACED if self.board.cards else FIRST_CARDS

    def unseen(self) -> Cards:
        """The cards that this seat has not seen, from the lowest."""
        shown = (card for board in self.boards if board for card in board.cards)
        seen = {*shown, *self.table.face_up, *self.dealt, *self.discards}
        return tuple(card for card in DECK if card not in seen)

    def placements(self) -> Iterator[PlaceCards]:
        """Every legal move of one of the five rounds."""
        return placements(self.board, self.dealt, self.to_place)

    def left_over(self, move: PlaceCards) -> Cards:
        """The cards that a move discards."""
        return tuple(card for card in self.dealt if card not in move.added.cards)

    def why_illegal(self, move: PlaceCards) -> IllegalMoveError | None:
        """Why the move is illegal, or None if it is legal."""
        if self.table.over:
            return refusal(Reason.DEAL_OVER)
        if self.board.full:
            return refusal(Reason.BOARD_FULL)
        if not self.on_turn:
            return refusal(Reason.NOT_YOUR_TURN, seat=self.table.turn)
        cards = move.added.cards
        for count, card in enumerate(cards):
            if card not in self.dealt:
                return refusal(Reason.NOT_DEALT, card=card)
            if card in cards[:count]:
                return refusal(Reason.PLACED_TWICE, card=card)
        for box in Box:
            if len(move.added[box]) > self.board.room(box):
                return refusal(Reason.BOX_FULL, box=box.word, room=self.board.room(box))
        if len(cards) != self.to_place:
            return refusal(Reason.WRONG_COUNT, needed=self.to_place, placed=len(cards))
        return None


def default_placement(view: PineappleView, placed: Board = EMPTY) -> PlaceCards:
    """The move of a seat out of time, which keeps the cards that it has `placed` unconfirmed.

    The rest go in the order dealt: to the bottom while it has room, the middle, then the top.
    """
    in_hand = tuple(card for card in view.dealt if card not in placed.cards)
    cards, board = in_hand[: max(0, view.to_place - len(placed.cards))], view.board.plus(placed)
    to_middle = board.room(Box.BOTTOM)
    to_top = to_middle + board.room(Box.MIDDLE)
    return PlaceCards(
        placed.plus(Board(cards[to_top:], cards[to_middle:to_top], cards[:to_middle]))
    )

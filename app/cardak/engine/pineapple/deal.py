"""A whole hand: the public table, and the cards that are hidden behind it."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from cardak.engine import chance
from cardak.engine.cards import NAMES, read_card
from cardak.engine.core import Result, Shuffle
from cardak.engine.errors import CardakError
from cardak.engine.pineapple.boards import EMPTY, Board, Cards
from cardak.engine.pineapple.moves import read_move
from cardak.engine.pineapple.rules import FIRST_CARDS, LATER_CARDS, MOST_CARDS
from cardak.engine.pineapple.scoring import Hand, Showdown
from cardak.engine.pineapple.table import PineapplePublicState
from cardak.engine.pineapple.view import PineappleView

_OTHER_DEALS = 48


class SeatCards(NamedTuple):
    """One seat's own part of the shuffle, so that no order of moves changes anyone's cards."""

    #: Not yet placed or discarded, in the order of dealing.
    coming: Cards
    board: Board = EMPTY
    discards: Cards = ()


@dataclass(frozen=True)
class PineappleDeal:
    table: PineapplePublicState
    shares: tuple[SeatCards, ...]
    #: The cards that belong to no share.
    rest: Cards
    moves: tuple[tuple[int, str], ...] = ()
    showdown: Showdown | None = None

    @classmethod
    def dealt(cls, table: PineapplePublicState, order: Shuffle) -> "PineappleDeal":
        """Seat 0 has the first 17 cards of the shuffle, seat 1 the next 17, and so on."""
        if sorted(order) != sorted(NAMES):
            raise CardakError(f"the shuffle is not the {len(NAMES)} cards of a deck")
        cards, end = tuple(map(read_card, order)), table.seats * MOST_CARDS
        shares = tuple(SeatCards(cards[at : at + MOST_CARDS]) for at in range(0, end, MOST_CARDS))
        return cls(table, shares, cards[end:]).revealed()

    @property
    def to_move(self) -> tuple[int, ...]:
        return self.table.to_move

    @cached_property
    def result(self) -> Result | None:
        return Result(self.showdown.points, extra=self.table.extra) if self.showdown else None

    def view(self, seat: int) -> PineappleView:
        if not 0 <= seat < self.table.seats:
            raise CardakError(f"there is no seat {seat}")
        coming, board, discards = self.shares[seat]
        count = self.table.fantasy[seat] or (LATER_CARDS if board.cards else FIRST_CARDS)
        dealt = coming[:count] if seat in self.to_move else ()
        return PineappleView(self.table, seat, board, dealt, discards, self.showdown)

    def other_luck(self, seat: int, earlier: "PineappleDeal") -> list[PineappleView]:
        """A sample of other views, each dealt from the undealt cards in another order."""
        view = self.view(seat)
        if not view.dealt or (earlier is not self and earlier.view(seat).dealt == view.dealt):
            return []
        held = {card for other in self.to_move if other != seat for card in self.view(other).dealt}
        undealt = {*self.rest, *(card for share in self.shares for card in share.coming)} - held
        names, views = [str(card) for card in sorted(undealt)], []
        for number in range(_OTHER_DEALS):
            order = chance.shuffled(names, "other luck", str(self.moves), number)
            dealt = tuple(map(read_card, order[: len(view.dealt)]))
            face_up = dealt if self.table.face_up == view.dealt else self.table.face_up
            views.append(replace(view, table=replace(self.table, face_up=face_up), dealt=dealt))
        return views

    def play(self, seat: int, move: str) -> "PineappleDeal":
        view, place = self.view(seat), read_move(move)
        if error := view.why_illegal(place):
            raise error
        share = SeatCards(
            self.shares[seat].coming[len(view.dealt) :],
            view.board.plus(place.added),
            view.discards + view.left_over(place),
        )
        shares = (*self.shares[:seat], share, *self.shares[seat + 1 :])
        moves = (*self.moves, (seat, str(place)))
        return PineappleDeal(self.table.after(seat, place), shares, self.rest, moves).revealed()

    def revealed(self) -> "PineappleDeal":
        """The deal with what is now turned up: a seat's first five, or every board at the end."""
        table = self.table
        if table.over:
            seats = zip(self.shares, table.fantasy, strict=True)
            hands = [Hand.of(share.board, table.rules, cards) for share, cards in seats]
            showdown = Showdown.of(hands, table.stacks, table.rules.kush_a_point)
            return replace(self, showdown=showdown)
        if table.turn is None or table.placed(table.turn):
            return self
        first_five = self.shares[table.turn].coming[:FIRST_CARDS]
        return replace(self, table=replace(table, face_up=first_five))

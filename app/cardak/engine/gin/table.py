"""The public state, and the rules that need no hidden card.

A table follows from the upcard and the moves alone, so nothing hidden can be in it.
"""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from cardak.engine.cards import DECK, Card
from cardak.engine.errors import refusal
from cardak.engine.gin.moves import Discard, Knock, Move, Step
from cardak.engine.gin.pieces import Hand, in_order
from cardak.engine.gin.refusals import Reason
from cardak.engine.gin.rules import HAND_SIZES, LAST_CARDS, MOST_NEW_STOCKS, MOST_TURNS, Rules
from cardak.engine.gin.scoring import Void


class Phase(StrEnum):
    """What the seat on turn has to do."""

    #: Take the first card or pass, under the house rule `first_card_offered`.
    OFFER = "offer"
    #: All have passed the first card.
    MUST_DRAW = "must_draw"
    #: Draw or take.
    DRAW = "draw"
    #: Discard or knock.
    DISCARD = "discard"
    OVER = "over"


class Seat(NamedTuple):
    """One player's public state: how many cards, and which of them came from the pile."""

    cards: int
    known: Hand = ()


class Discarded(NamedTuple):
    """A card put on the pile, and whether the next seat took it."""

    seat: int
    card: Card
    taken: bool = False


@dataclass(frozen=True, slots=True)
class GinPublicState:
    rules: Rules
    #: The card first turned up, which sets the limit wherever it is now.
    upcard: Card
    seats: tuple[Seat, ...]
    #: The top card comes last.
    pile: Hand
    stock: int
    phase: Phase
    #: The seat on turn; at the end, the seat that moved last.
    turn: int = 0
    #: The card that came from the pile in this turn.
    taken: Card | None = None
    new_stocks: int = 0
    turns_played: int = 0
    history: tuple[tuple[int, Move], ...] = ()
    #: The knock that ended the hand. Its card lies in the knock area, not on the pile.
    knock: Knock | None = None
    void: Void | None = None

    @classmethod
    def dealt(cls, rules: Rules, seats: int, upcard: Card) -> "GinPublicState":
        rules.check_seats(seats)
        size = HAND_SIZES[seats]
        phase = Phase.OFFER if rules.first_card_offered else Phase.DRAW
        stock = len(DECK) - seats * size - 1
        return cls(rules, upcard, (Seat(size),) * seats, (upcard,), stock, phase)

    @property
    def limit(self) -> int:
        """The most deadwood that may knock; 0 means gin only."""
        return self.rules.limit(self.upcard)

    @property
    def factor(self) -> int:
        return self.rules.factor(self.upcard)

    @property
    def over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def top(self) -> Card | None:
        return self.pile[-1] if self.pile else None

    @property
    def may_take(self) -> bool:
        return self.phase in (Phase.OFFER, Phase.DRAW)

    @property
    def discards(self) -> tuple[Discarded, ...]:
        """Every discard of the hand in order, with those since taken or shuffled in."""
        found: list[Discarded] = []
        for seat, move in self.history:
            if isinstance(move, Discard):
                found.append(Discarded(seat, move.card))
            elif move is Step.TAKE and found:
                found[-1] = found[-1]._replace(taken=True)
        return tuple(found)

    def check(self, seat: int, move: Move) -> None:
        """Raises `IllegalMoveError` if what is public forbids the move."""
        if self.over:
            raise refusal(Reason.DEAL_OVER)
        if seat != self.turn:
            raise refusal(Reason.NOT_YOUR_TURN, seat=self.turn)
        if move is Step.PASS and not self.rules.first_card_offered:
            raise refusal(Reason.RULE_OFF, rule="first_card_offered")
        if isinstance(move, Step):
            self._check_step(move)
        elif self.phase is not Phase.DISCARD:
            raise refusal(Reason.TAKE_OR_PASS if self.phase is Phase.OFFER else Reason.DRAW_FIRST)
        elif move.card is not None:
            self._check_discard(move.card)
        elif not self.rules.big_gin:
            raise refusal(Reason.RULE_OFF, rule="big_gin")

    def after(self, seat: int, move: Move) -> "GinPublicState":
        """The state after a move. Raises `IllegalMoveError` if what is public forbids it."""
        self.check(seat, move)
        return replace(self._after(move), history=(*self.history, (seat, move)))

    def _check_step(self, step: Step) -> None:
        if self.phase is Phase.DISCARD:
            raise refusal(Reason.ALREADY_DRAWN)
        if step is Step.PASS and self.phase is not Phase.OFFER:
            raise refusal(Reason.NOTHING_TO_PASS)
        if step is Step.DRAW and self.phase is Phase.OFFER:
            raise refusal(Reason.TAKE_OR_PASS)
        if step is Step.TAKE and self.phase is Phase.MUST_DRAW:
            raise refusal(Reason.ALL_PASSED)

    def _check_discard(self, card: Card) -> None:
        if card == self.taken:
            raise refusal(Reason.JUST_TAKEN, card=card)
        mover = self.seats[self.turn]
        in_sight = card in self.pile or any(card in seat.known for seat in self.seats)
        if card not in mover.known and (in_sight or len(mover.known) == mover.cards):
            raise refusal(Reason.NOT_IN_HAND, card=card)

    def _after(self, move: Move) -> "GinPublicState":
        match move:
            case Step.PASS:
                turn = self._next_seat
                return replace(self, turn=turn, phase=Phase.OFFER if turn else Phase.MUST_DRAW)
            case Step.DRAW:
                seats = self._holding(+1, self.seats[self.turn].known)
                return replace(self, seats=seats, stock=self.stock - 1, phase=Phase.DISCARD)
            case Step.TAKE:
                pile, card = self.pile[:-1], self.pile[-1]
                seats = self._holding(+1, in_order((*self.seats[self.turn].known, card)))
                return replace(self, seats=seats, pile=pile, taken=card, phase=Phase.DISCARD)
            case Discard(card):
                return self._discard(card)
            case Knock(card):
                seats = self.seats if card is None else self._without(card)
                return replace(self, seats=seats, taken=None, knock=move, phase=Phase.OVER)

    def _discard(self, card: Card) -> "GinPublicState":
        table = replace(
            self,
            seats=self._without(card),
            pile=(*self.pile, card),
            turn=self._next_seat,
            phase=Phase.DRAW,
            taken=None,
            turns_played=self.turns_played + 1,
        )
        if void := table._why_void():
            return replace(table, turn=self.turn, phase=Phase.OVER, void=void)
        if table.stock > LAST_CARDS:
            return table
        stock = table.stock + len(self.pile)
        return replace(table, pile=(card,), stock=stock, new_stocks=self.new_stocks + 1)

    def _why_void(self) -> Void | None:
        if self.stock <= LAST_CARDS and self.rules.no_new_stock:
            return Void.STOCK_OUT
        if self.stock <= LAST_CARDS and self.new_stocks == MOST_NEW_STOCKS:
            return Void.FOURTH_STOCK
        return Void.TOO_MANY_TURNS if self.turns_played >= MOST_TURNS else None

    @property
    def _next_seat(self) -> int:
        return (self.turn + 1) % len(self.seats)

    def _without(self, card: Card) -> tuple[Seat, ...]:
        return self._holding(-1, tuple(c for c in self.seats[self.turn].known if c != card))

    def _holding(self, change: int, known: Hand) -> tuple[Seat, ...]:
        mover = Seat(self.seats[self.turn].cards + change, known)
        return (*self.seats[: self.turn], mover, *self.seats[self.turn + 1 :])

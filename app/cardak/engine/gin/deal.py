"""A whole deal: the public table, and the hands and the stock that are hidden behind it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from cardak.engine.cards import DECK, NAMES
from cardak.engine.core import Result, Shuffle
from cardak.engine.errors import CardakError
from cardak.engine.gin.melds import Arrangement
from cardak.engine.gin.moves import Step, read_move
from cardak.engine.gin.pieces import Hand, in_order
from cardak.engine.gin.rules import HAND_SIZES, MOST_NEW_STOCKS, Rules
from cardak.engine.gin.scoring import Knocked, Showdown, showdown
from cardak.engine.gin.table import GinPublicState
from cardak.engine.gin.view import GinView

#: One order for the deal, and one for each new stock.
SHUFFLES = 1 + MOST_NEW_STOCKS

_NAMED = dict(zip(NAMES, DECK, strict=True))


@dataclass(frozen=True)
class GinDeal:
    table: GinPublicState
    hands: tuple[Hand, ...]
    #: The next card to be drawn comes first.
    stock: Hand
    #: The orders of the whole deck by which the new stocks are sorted, one each.
    orders: tuple[Hand, ...]
    showdown: Showdown | None = None

    @classmethod
    def dealt(cls, rules: Rules, seats: int, shuffles: Sequence[Shuffle]) -> "GinDeal":
        """Deals each hand in one piece from the first order, then the upcard, then the stock."""
        rules.check_seats(seats)
        if len(shuffles) != SHUFFLES:
            raise CardakError(f"a deal has {SHUFFLES} shuffles, not {len(shuffles)}")
        first, *orders = map(_read_order, shuffles)
        size = HAND_SIZES[seats]
        hands = tuple(in_order(first[seat * size : (seat + 1) * size]) for seat in range(seats))
        upcard, *stock = first[seats * size :]
        return cls(GinPublicState.dealt(rules, seats, upcard), hands, tuple(stock), tuple(orders))

    @property
    def to_move(self) -> tuple[int, ...]:
        return () if self.table.over else (self.table.turn,)

    @cached_property
    def moves(self) -> tuple[tuple[int, str], ...]:
        return tuple((seat, str(move)) for seat, move in self.table.history)

    @cached_property
    def result(self) -> Result | None:
        if self.showdown is None:
            return None
        return Result(self.showdown.scores(self.table.rules), self.showdown.void is not None)

    def view(self, seat: int) -> GinView:
        if not 0 <= seat < len(self.hands):
            raise CardakError(f"there is no seat {seat}")
        return GinView(self.table, seat, self.hands[seat], self.showdown)

    def other_luck(self, seat: int, earlier: "GinDeal") -> list[GinView]:
        if self.table.history[-1:] != ((seat, Step.DRAW),):
            return []
        hands = (in_order((*earlier.hands[seat], card)) for card in earlier.stock)
        return [GinView(self.table, seat, hand) for hand in hands]

    def play(self, seat: int, move: str) -> "GinDeal":
        read = read_move(move)
        view = self.view(seat).after(read)
        table, hand, stock = view.table, view.hand, self.stock
        if read is Step.DRAW:
            hand, stock = in_order((*hand, stock[0])), stock[1:]
        elif table.new_stocks > self.table.new_stocks:
            shuffled_in = {*stock, *self.table.pile}
            stock = tuple(c for c in self.orders[self.table.new_stocks] if c in shuffled_in)
        hands = (*self.hands[:seat], hand, *self.hands[seat + 1 :])
        return GinDeal(table, hands, stock, self.orders, _showdown(table, hands))


def _read_order(shuffle: Shuffle) -> Hand:
    if len(shuffle) != len(NAMES) or set(shuffle) != _NAMED.keys():
        raise CardakError(f"the shuffle is not the {len(NAMES)} cards of a deck")
    return tuple(_NAMED[name] for name in shuffle)


def _showdown(table: GinPublicState, hands: tuple[Hand, ...]) -> Showdown | None:
    if table.void:
        return Showdown.voided(table.void, hands)
    if table.knock is None:
        return None
    melds = table.knock.melds or ()
    loose = tuple(card for card in hands[table.turn] if not any(card in meld for meld in melds))
    knock = Knocked(table.turn, Arrangement(melds, loose), big_gin=table.knock.card is None)
    return showdown(table.rules, knock, hands, table.factor)

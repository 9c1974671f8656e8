"""A whole deal: the public table, and the hands and the stock that are hidden behind it."""

from dataclasses import dataclass
from functools import cached_property

from cardak.engine.core import Result, Shuffle
from cardak.engine.errors import CardakError
from cardak.engine.okey.moves import Step
from cardak.engine.okey.rules import HAND, SEATS, Rules
from cardak.engine.okey.scoring import Showdown
from cardak.engine.okey.table import OkeyPublicState
from cardak.engine.okey.view import OkeyView
from cardak.engine.tiles import Hand, deal_tiles


@dataclass(frozen=True)
class OkeyDeal:
    table: OkeyPublicState
    hands: tuple[Hand, ...]
    #: The next tile to be drawn comes first.
    stock: Hand

    @classmethod
    def dealt(cls, rules: Rules, order: Shuffle) -> "OkeyDeal":
        """Deals 22 tiles and three times 21, then turns up the first that is no false joker."""
        tile_set, hands, stock = deal_tiles(order, SEATS, HAND)
        return cls(OkeyPublicState(tile_set, rules), hands, stock)

    @property
    def to_move(self) -> tuple[int, ...]:
        return () if self.table.over else (self.table.turn.seat,)

    @cached_property
    def moves(self) -> tuple[tuple[int, str], ...]:
        return tuple((seat, str(move)) for seat, move in self.table.history)

    @property
    def showdown(self) -> Showdown | None:
        if not self.table.over:
            return None
        racks = tuple(self.table.rack(seat, hand) for seat, hand in enumerate(self.hands))
        return Showdown(racks, self.table.finish, self.table.rules)

    @cached_property
    def result(self) -> Result | None:
        showdown = self.showdown
        return Result(showdown.scores, showdown.void) if showdown else None

    def view(self, seat: int) -> OkeyView:
        if not 0 <= seat < SEATS:
            raise CardakError(f"there is no seat {seat}")
        return OkeyView(self.table, seat, self.hands[seat], self.showdown)

    def other_luck(self, seat: int, earlier: "OkeyDeal") -> list[OkeyView]:
        if len(self.stock) == len(earlier.stock) or self.table.turn.seat != seat:
            return []
        hands = (tuple(sorted((*earlier.hands[seat], tile))) for tile in earlier.stock)
        return [OkeyView(self.table, seat, hand) for hand in hands]

    def play(self, seat: int, move: str) -> "OkeyDeal":
        read = self.table.read(move)
        view = self.view(seat).after(read)
        hand, stock = view.hand, self.stock
        if read is Step.DRAW:
            hand, stock = tuple(sorted((*hand, stock[0]))), stock[1:]
        return OkeyDeal(view.table, (*self.hands[:seat], hand, *self.hands[seat + 1 :]), stock)

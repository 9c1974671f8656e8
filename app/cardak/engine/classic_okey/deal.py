"""A whole deal: the public table, and the hands and the stock that are hidden behind it."""

from dataclasses import dataclass
from functools import cached_property

from cardak.engine.classic_okey.moves import Step
from cardak.engine.classic_okey.rules import HAND, Rules
from cardak.engine.classic_okey.scoring import Showdown
from cardak.engine.classic_okey.table import ClassicPublicState
from cardak.engine.classic_okey.view import ClassicView
from cardak.engine.core import Result, Shuffle
from cardak.engine.errors import CardakError
from cardak.engine.tiles import Hand, deal_tiles


@dataclass(frozen=True)
class ClassicDeal:
    table: ClassicPublicState
    hands: tuple[Hand, ...]
    #: The next tile to be drawn comes first.
    stock: Hand

    @classmethod
    def dealt(cls, rules: Rules, seats: int, order: Shuffle) -> "ClassicDeal":
        """Deals 15 tiles and 14 to each other seat, then turns up the indicator."""
        rules.check_seats(seats)
        tile_set, hands, stock = deal_tiles(order, seats, HAND)
        return cls(ClassicPublicState.dealt(rules, seats, tile_set), hands, stock)

    @property
    def to_move(self) -> tuple[int, ...]:
        return () if self.table.over else (self.table.turn,)

    @cached_property
    def moves(self) -> tuple[tuple[int, str], ...]:
        return tuple((seat, str(move)) for seat, move in self.table.history)

    @property
    def showdown(self) -> Showdown | None:
        table, finish = self.table, self.table.finish
        if table.ending is None:
            return None
        return Showdown(
            table.rules,
            len(self.hands),
            table.ending,
            winner=table.turn if finish else None,
            okey=finish is not None and finish.tile.is_okey,
            pairs=finish is not None and finish.pairs,
            shown_by=table.shown_by,
            factor=table.factor,
            hands=self.hands,
        )

    @cached_property
    def result(self) -> Result | None:
        showdown = self.showdown
        return Result(showdown.scores) if showdown else None

    def view(self, seat: int) -> ClassicView:
        if not 0 <= seat < len(self.hands):
            raise CardakError(f"there is no seat {seat}")
        return ClassicView(self.table, seat, self.hands[seat], self.showdown)

    def other_luck(self, seat: int, earlier: "ClassicDeal") -> list[ClassicView]:
        if self.table.history[-1:] != ((seat, Step.DRAW),):
            return []
        hands = (tuple(sorted((*earlier.hands[seat], tile))) for tile in earlier.stock)
        return [ClassicView(self.table, seat, hand) for hand in hands]

    def play(self, seat: int, move: str) -> "ClassicDeal":
        read = self.table.read(move)
        view = self.view(seat).after(read)
        hand, stock = view.hand, self.stock
        if read is Step.DRAW:
            hand, stock = tuple(sorted((*hand, stock[0]))), stock[1:]
        return ClassicDeal(view.table, (*self.hands[:seat], hand, *self.hands[seat + 1 :]), stock)

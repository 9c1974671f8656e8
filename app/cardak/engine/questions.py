"""The base classes of the questions that `cardak solve` answers."""

from collections.abc import Mapping
from typing import Annotated, Any

import msgspec

from cardak.engine.core import Standings, View
from cardak.engine.errors import CardakError

Answer = Mapping[str, object]

Count = Annotated[int, msgspec.Meta(ge=0, le=10**6)]
Total = Annotated[int, msgspec.Meta(ge=-(10**9), le=10**9)]


class Question(msgspec.Struct, kw_only=True):
    """One JSON question. msgspec checks its fields' types, and ignores unknown fields."""

    rules: dict[str, Any] | None = None

    def answer(self) -> Answer:
        """Answers the question. Raises `CardakError` if it has no answer."""
        raise NotImplementedError


class MoveQuestion(Question, kw_only=True):
    """Asks for a computer player's move. The engine gives the position, and the caller a bot."""

    level: str
    totals: tuple[Total, ...] | None = None
    deals_left: Count | None = None
    seed: int | None = None
    #: How many of the Master's ranked options to list.
    options: Annotated[int, msgspec.Meta(ge=1, le=250)] | None = None

    def position(self) -> tuple[View, Standings]:
        """What the seat on turn knows. Raises `CardakError`."""
        raise NotImplementedError

    @staticmethod
    def check_turn(seat: int, turn: int, over: bool) -> None:
        if over:
            raise CardakError("the deal is over after this history")
        if turn != seat:
            raise CardakError(f"it is seat {turn}'s turn, not seat {seat}'s")

    def standings(self, seats: int, stacks: tuple[int, ...] | None = None) -> Standings:
        if self.totals is not None and len(self.totals) != seats:
            raise CardakError(f"totals holds one number a seat: {seats}, not {len(self.totals)}")
        return Standings(self.totals, self.deals_left, stacks)

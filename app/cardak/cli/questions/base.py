"""What the questions of all games share."""

import secrets
from collections.abc import Mapping
from typing import Annotated, Any

import msgspec

from cardak.bots.players import choose
from cardak.engine.core import Standings, View
from cardak.engine.errors import CardakError

Answer = Mapping[str, object]

Count = Annotated[int, msgspec.Meta(ge=0, le=10**6)]
Total = Annotated[int, msgspec.Meta(ge=-(10**9), le=10**9)]


class Question(msgspec.Struct, kw_only=True):
    """The fields are what is given. msgspec checks their types and ignores any others."""

    rules: dict[str, Any] | None = None

    def answer(self) -> Answer:
        """Raises `CardakError` for a question that has none."""
        raise NotImplementedError


class MoveQuestion(Question, kw_only=True):
    level: str
    totals: tuple[Total, ...] | None = None
    deals_left: Count | None = None
    seed: int | None = None

    def move(
        self, game: str, view: View, seats: int, stacks: tuple[int, ...] | None = None
    ) -> Answer:
        """What the computer player would do at the table."""
        if self.totals is not None and len(self.totals) != seats:
            raise CardakError(f"totals holds one number a seat: {seats}, not {len(self.totals)}")
        seed = secrets.randbits(63) if self.seed is None else self.seed
        standings = Standings(self.totals, self.deals_left, stacks)
        return {"move": choose(game, self.level, view, standings, seed)}

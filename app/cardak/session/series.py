"""A series: games in a row at one table, with points and stacks carried over."""

from typing import Annotated, Any

import msgspec

from cardak.engine.errors import CardakError
from cardak.session.clock import Time
from cardak.session.match import Match, Player

Count = Annotated[int, msgspec.Meta(ge=1, le=1_000_000)]


class Series(msgspec.Struct, frozen=True, tag="sitting", tag_field="kind"):
    """The state of a series. Points and buy-ins are those before the current game."""

    #: None for a series with no end.
    games: Count | None
    number: Count
    points: tuple[int, ...]
    #: None for points only.
    buy_in: Count | None
    #: How often each player has bought in.
    buy_ins: tuple[int, ...]
    time: Time | None = None
    ready: bool = False

    @classmethod
    def start(
        cls,
        game: str,
        players: list[Player],
        options: dict[str, Any],
        *,
        games: int | None,
        buy_in: int | None,
        time: Time | None,
        seed: int | None,
    ) -> tuple["Series", Match]:
        if buy_in:
            options = {**options, "stacks": [buy_in] * len(players)}
        series = cls(games, 1, (0,) * len(players), buy_in, (1,) * len(players), time)
        return series, Match.start(game, players, options, seed)

    def check(self, match: Match) -> None:
        """Raises unless this can be the series around that game."""
        fits = match.game.stakes and len(self.points) == len(match.players)
        if not fits or len(self.buy_ins) != len(self.points):
            raise CardakError("the sitting does not fit its game")
        if (self.buy_in is None) != (match.rules.stacks is None):
            raise CardakError("the sitting and its game differ about kush")

    def ends_with(self, match: Match) -> bool:
        return match.over and self.games is not None and self.number >= self.games

    def totals(self, match: Match) -> tuple[int, ...]:
        return tuple(map(sum, zip(self.points, match.totals, strict=True)))


def stacks_of(match: Match) -> tuple[int, ...]:
    """Each player's stack after the finished deals. Empty if the match is for points only."""
    stakes = match.game.stakes
    return (stakes.stacks_after(match.rules, match.rounds) if stakes else None) or ()

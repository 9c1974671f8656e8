"""A sitting of Pineapple: game after game at one table, with points and kush carried on."""

from dataclasses import replace as replace_rules
from typing import Annotated, Any

import msgspec
from msgspec.structs import replace

from cardak.engine import chance
from cardak.engine.errors import CardakError
from cardak.engine.pineapple.game import stacks_after
from cardak.session.clock import Time
from cardak.session.match import Match, Player

GAME = "pineapple"

Count = Annotated[int, msgspec.Meta(ge=1, le=1_000_000)]


class Series(msgspec.Struct, frozen=True, tag="sitting", tag_field="kind"):
    """What surrounds the game now at the table. The figures are those before that game."""

    #: None for a sitting with no end.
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
        return series, Match.start(GAME, players, options, seed)

    def check(self, match: Match) -> None:
        """Raises unless this can be the sitting around that game."""
        fits = match.game.name == GAME and len(self.points) == len(match.players)
        if not fits or len(self.buy_ins) != len(self.points):
            raise CardakError("the sitting does not fit its game")
        if (self.buy_in is None) != (match.rules.stacks is None):
            raise CardakError("the sitting and its game differ about kush")

    def ends_with(self, match: Match) -> bool:
        return match.over and self.games is not None and self.number >= self.games

    def totals(self, match: Match) -> tuple[int, ...]:
        return tuple(map(sum, zip(self.points, match.totals, strict=True)))

    def next_game(self, match: Match) -> tuple["Series", Match]:
        """The deal moves on as after any hand, and whoever has no kush buys in again."""
        stacks, rules, buy_ins = stacks_after(match.rules, match.rounds), match.rules, self.buy_ins
        if stacks and self.buy_in:
            buy_ins = tuple(n + (not stack) for n, stack in zip(buy_ins, stacks, strict=True))
            rules = replace_rules(rules, stacks=tuple(stack or self.buy_in for stack in stacks))
        seed = f"{chance.number(match.seed, 'next game'):064x}"
        first = (match.round.seating[0] + 1) % len(match.players)
        following = Match(match.game, rules, match.players, seed).dealt_from(first)
        number = self.number + 1
        # Another game after the planned ones makes the sitting one longer.
        games = self.games and max(self.games, number)
        series = replace(
            self, games=games, number=number, points=self.totals(match), buy_ins=buy_ins
        )
        return series, following

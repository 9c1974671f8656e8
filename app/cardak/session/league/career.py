"""All that the league keeps of one player. It is part of the profile, so it loads no engine."""

from collections.abc import Sequence
from typing import Annotated

import msgspec
from msgspec.structs import replace

from cardak.session.league.season import Division, Season

FIRST_PURSE = 100

Count = Annotated[int, msgspec.Meta(ge=0)]


class Rivalry(msgspec.Struct, frozen=True):
    """How often the player has finished ahead of one neighbour, behind, and level."""

    won: Count = 0
    lost: Count = 0
    drawn: Count = 0
    #: The player's wins in a row; below nought, the neighbour's.
    run: int = 0

    def after(self, mine: int, theirs: int) -> "Rivalry":
        """The record after a game that ended in these two places.

        >>> Rivalry(2, 0, 0, 2).after(3, 1)
        Rivalry(won=2, lost=1, drawn=0, run=-1)
        """
        if mine < theirs:
            return replace(self, won=self.won + 1, run=max(self.run, 0) + 1)
        if mine > theirs:
            return replace(self, lost=self.lost + 1, run=min(self.run, 0) - 1)
        return replace(self, drawn=self.drawn + 1, run=0)


class PastSeason(msgspec.Struct, frozen=True, array_like=True):
    division: Division
    place: Annotated[int, msgspec.Meta(ge=1)]


class Settlement(msgspec.Struct, frozen=True):
    """What a game for the purse won or lost, and whether the purse then had to be refilled."""

    kush: int
    refilled: bool = False


class Career(msgspec.Struct, frozen=True, omit_defaults=True):
    #: By game, the season that is being played or has just ended, and those that have ended.
    seasons: dict[str, Season] = {}
    past: dict[str, tuple[PastSeason, ...]] = {}
    #: The game of the last evening that the player sat down to.
    game: str | None = None
    #: By neighbour, over all games.
    rivals: dict[str, Rivalry] = {}
    purse: Count = FIRST_PURSE
    settled: Settlement | None = None
    #: How many first, second and third prizes stand on the shelf.
    prizes: tuple[Count, Count, Count] = (0, 0, 0)
    #: By the place where it was saved, the id of the last game that paid kush or a prize.
    counted: dict[str, str] = {}

    def with_season(self, game: str, season: Season) -> "Career":
        return replace(self, seasons={**self.seasons, game: season})

    def with_result(
        self, game: str, seed: str, places: Sequence[int], totals: Sequence[int]
    ) -> "Career":
        """Records a table of this game's season, once. The last one ends the season."""
        before = self.seasons.get(game)
        if before is None or (season := before.with_result(seed, places, totals)) is before:
            return self
        career = self.with_season(game, season)
        if not season.over:
            return career
        past = (*self.past.get(game, ()), PastSeason(season.division, season.place))
        return replace(career, past={**self.past, game: past}).with_prize(season.place)

    def with_prize(self, place: int) -> "Career":
        """Puts the prize for this place on the shelf, if there is one."""
        first, second, third = (count + (n == place) for n, count in enumerate(self.prizes, 1))
        return replace(self, prizes=(first, second, third))

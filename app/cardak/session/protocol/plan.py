"""What a host's table plays, and who sits at it."""

from typing import Annotated, Any

import msgspec

from cardak.bots.levels import read_bot
from cardak.engine.errors import CardakError
from cardak.engine.games import GAMES, find_game
from cardak.session.clock import Time
from cardak.session.match import Player
from cardak.session.names import LONGEST_NAME
from cardak.session.series import Count
from cardak.session.tournament import ENTRANTS, Terms

Name = Annotated[str, msgspec.Meta(max_length=LONGEST_NAME)]
Word = Annotated[str, msgspec.Meta(max_length=40)]
#: It names a file among the past games, so it is held to harmless characters.
Id = Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{16}\Z")]
#: A secret of 256 bits, or the hash of one.
Hex = Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{64}\Z")]
Index = Annotated[int, msgspec.Meta(ge=0, le=100_000)]


class GamePlan(msgspec.Struct, frozen=True):
    game: str
    options: dict[str, Any]
    seats: int
    time: Time | None = None
    hints: bool = False
    #: The length of a series; None for no end.
    games: Count | None = 1
    #: None for points only.
    buy_in: Count | None = None
    tournament: bool = False
    #: A tournament's stack and speed, unless they are the usual ones.
    terms: Terms | msgspec.UnsetType = msgspec.UNSET
    #: Whether the host forbids the lists and counts of pieces that have been seen.
    no_aids: bool | msgspec.UnsetType = msgspec.UNSET
    #: Whether the host's window has no seat, and shows only what is public.
    host_sits_out: bool | msgspec.UnsetType = msgspec.UNSET

    def check(self) -> None:
        """Raises unless this can be played."""
        game = find_game(self.game)
        game.rules(self.options)
        counts = ENTRANTS if self.tournament else game.seat_counts
        if self.game not in GAMES or self.seats not in counts:
            raise CardakError(f"{game.name} is not played by {self.seats}")
        if not game.stakes and (self.tournament or self.buy_in):
            raise CardakError(f"{game.name} has neither tournaments nor kush")

    @property
    def suits_first_release(self) -> bool:
        """Whether the first release knows this game, and each of these rules and values."""
        known = find_game(self.game).first_release
        if not known or self.terms is not msgspec.UNSET or self.no_aids:
            return False
        return all(
            key in known and value in (known[key] or (value,))
            for key, value in self.options.items()
        )


class Member(msgspec.Struct, frozen=True):
    """Who has a seat, as everybody may know them."""

    name: Name
    portrait: Word = ""
    bot: Word | None = None
    #: Gone for good in mid-game: sent away by the host, unless they `gave_up` the seat.
    removed: bool = False
    gave_up: bool | msgspec.UnsetType = msgspec.UNSET

    @property
    def player(self) -> Player:
        return Player(self.name, self.bot)

    def check(self) -> None:
        if self.bot is not None:
            read_bot(self.bot)


#: Stands in a first seat that is open, since a guest refuses a table without a first member.
VACANT = Member("…", "vacant")

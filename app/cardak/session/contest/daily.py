"""The deal of the day, and how the neighbours play a contest from the player's seat."""

from dataclasses import dataclass, replace
from datetime import date

from cardak.bots.games import has_master
from cardak.engine.games import find_game
from cardak.session.campaign import neighbours
from cardak.session.match import Match, Player
from cardak.session.opponents import opponents
from cardak.session.play_out import played_out

#: Who tries the player's seat, with the Master last.
_FIELD = (
    "easy:zarife",
    "easy:cavit",
    "medium:fehmi",
    "medium:saffet",
    "hard:bedia",
    "master:turgut",
)


def daily_match(game: str, day: date, name: str) -> Match:
    """The deal of this day. It follows from the date alone, so it must never change."""
    seats = find_game(game).usual_seats
    seated = opponents(["medium"] * (seats - 1), day.toordinal())
    return Match.start(game, [Player(name), *seated], {"deals": 1}, f"daily/{day}/{game}")


def field_of(game: str) -> list[Player]:
    """The neighbours who play a contest too, each at their own level."""
    bots = _FIELD if has_master(game) else _FIELD[:-1]
    return [Player(neighbours()[bot.partition(":")[2]].name, bot) for bot in bots]


@dataclass(frozen=True, slots=True)
class StandIn:
    """A job for the bots' process: `player` takes the seat of `me`, and sees only that seat."""

    start: Match
    me: int
    player: Player

    def answer(self) -> Match:
        players = list(self.start.players)
        players[self.me] = self.player
        return played_out(replace(self.start, players=tuple(players)))

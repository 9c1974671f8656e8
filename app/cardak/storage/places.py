"""The places in which games in progress are saved, one game each. A place names its file."""

import re
from contextlib import suppress
from datetime import date
from zlib import crc32

from cardak.engine.games import GAMES, TOURNAMENT_GAME

#: The place of a campaign evening. A quick game's place is the name of its game.
EVENING = "evening"
#: The place of a tournament, which is kept apart from a cash game.
TOURNAMENT = "tournament"
#: The place of the one table or tournament that is being played for the league's purse.
STAKES = "stakes"
#: By game, the place of an evening of the league.
LEAGUE = {game: f"league-{game}" for game in GAMES}
PLACES = (EVENING, *GAMES, TOURNAMENT, STAKES, *LEAGUE.values())


def places_of(game: str) -> tuple[str, ...]:
    """The places in which quick games of this name are saved."""
    return (game, TOURNAMENT) if game == TOURNAMENT_GAME else (game,)


#: A try at a contest has a place of its own: this, and then the game's id.
CONTEST = "contest-"
#: How the id of a try begins.
DAILY, CHALLENGE = "da", "cc"


def is_contest(place: str) -> bool:
    return re.fullmatch(CONTEST + "[0-9a-f]{8,64}", place) is not None


def daily_id(game: str, day: date) -> str:
    """The id of a profile's one try at a deal of the day.

    >>> daily_id("gin", date(2026, 7, 1))[:10], day_of(daily_id("gin", date(2026, 7, 1)))
    ('da20260701', datetime.date(2026, 7, 1))
    """
    return f"{DAILY}{day.isoformat().replace('-', '')}{crc32(game.encode()):08x}"


def is_challenge_id(id: str) -> bool:
    return re.fullmatch(CHALLENGE + "[0-9a-f]{24}", id) is not None


def day_of(id: str) -> date | None:
    """The day of the try with this id. None for any other game."""
    with suppress(ValueError):
        if found := re.fullmatch(DAILY + "([0-9]{8})[0-9a-f]{8}", id):
            return date.fromisoformat(found[1])
    return None

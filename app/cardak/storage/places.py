"""The places in which games in progress are saved, one game each. A place names its file."""

from cardak.engine.games import GAMES, TOURNAMENT_GAME

#: The place of a campaign evening. A quick game's place is the name of its game.
EVENING = "evening"
#: The place of a tournament, which is kept apart from a cash game.
TOURNAMENT = "tournament"
PLACES = (EVENING, *GAMES, TOURNAMENT)


def places_of(game: str) -> tuple[str, ...]:
    """The places in which quick games of this name are saved."""
    return (game, TOURNAMENT) if game == TOURNAMENT_GAME else (game,)

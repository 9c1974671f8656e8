"""The places in which games in progress are saved, one game each. A place names its file."""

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

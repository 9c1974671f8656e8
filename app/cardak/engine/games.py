"""The registry of games."""

from cardak.engine.core import Game
from cardak.engine.errors import UnreadableError, quoted
from cardak.engine.okey.game import Okey

GAMES: dict[str, Game] = {game.name: game for game in (Okey(),)}


def find_game(name: str) -> Game:
    game = GAMES.get(name.strip().lower())
    if game is None:
        raise UnreadableError(f"no game {quoted(name)} in this version: it has {', '.join(GAMES)}")
    return game

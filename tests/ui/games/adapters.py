"""Finds what the window's shared tests need to know of each game.

A game joins with `tests/ui/games/GAME/adapter.py`, which has what Gin's has.
"""

from importlib import import_module

from cardak.bots.games import has_master
from cardak.engine.games import GAMES
from cardak.ui.games.registry import GAME_UI, games_with_score_form

WITH_LESSON = [game for game, parts in GAME_UI.items() if parts.lesson]
WITH_SCORE_FORM = games_with_score_form()
WITH_MASTER = list(filter(has_master, GAMES))


def adapter(game):
    return import_module(f"tests.ui.games.{game}.adapter")

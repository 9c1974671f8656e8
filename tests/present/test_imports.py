"""The layer loads no Qt, and its table of games loads no engine until one is asked for."""

import subprocess
import sys

from cardak.engine.games import GAMES, find_game
from cardak.present.games import labels, titles

IMPORT_ALL = """
import importlib, pkgutil, cardak.present
for module in pkgutil.walk_packages(cardak.present.__path__, "cardak.present."):
    importlib.import_module(module.name)
"""


def modules_after(code):
    command = [sys.executable, "-c", f"{code}\nimport sys; print(*sys.modules)"]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()


def test_the_whole_layer_loads_no_qt():
    loaded = modules_after(IMPORT_ALL)
    assert {f"cardak.present.{game}.display" for game in GAMES} <= set(loaded)
    assert not [name for name in loaded if name.startswith(("PySide6", "shiboken6", "cardak.ui"))]


def test_the_titles_load_no_engine():
    loaded = modules_after("from cardak.present.games import titles; titles()")
    assert not [name for name in loaded if name.startswith(("cardak.engine", "cardak.bots"))]


def test_every_game_of_the_engine_is_presented():
    assert tuple(titles()) == GAMES


def test_the_labels_count_down_where_the_engine_does():
    for game in map(find_game, GAMES):
        assert labels(game.name).counts_down == bool(game.starting_total(game.rules({})))

"""The table of games is whole, loads lazily, and is the only shared code that names a game."""

import subprocess
import sys

import grimp
import pytest

from cardak.bots.games import GAME_BOTS
from cardak.bots.players import advise, choose
from cardak.engine.errors import CardakError
from cardak.engine.games import GAMES
from cardak.session.match import Match, Player
from tests.session.random_play import TABLES


def game_of(module):
    return next((game for game in GAMES if game in module.split(".")), None)


def test_every_game_has_its_bots():
    assert list(GAME_BOTS) == list(GAMES)


def test_only_the_table_imports_a_game_from_outside_it():
    graph = grimp.build_graph("cardak", cache_dir=None)
    outsiders = {
        module
        for module in graph.find_descendants("cardak.bots")
        for imported in graph.find_modules_directly_imported_by(module)
        if game_of(imported) not in (None, game_of(module))
    }
    assert outsiders == {"cardak.bots.games"}


@pytest.mark.parametrize("game", GAMES)
def test_the_lower_levels_load_no_other_game_and_no_kernel(game):
    code = (
        f"import sys, cardak.bots.games as g; g.GAME_BOTS[{game!r}].levels(); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {game_of(module) for module in loaded} == {None, game}
    assert "numba" not in loaded


def test_a_game_without_a_master_says_so_and_has_its_other_levels(monkeypatch):
    game, seats = TABLES[0]
    monkeypatch.setitem(GAME_BOTS, game, GAME_BOTS[game]._replace(master=None))
    match = Match.start(game, [Player("")] * seats, {}, seed=1)
    question = match.view(match.to_move[0]), match.standings, 1
    assert match.play(match.to_move[0], choose(game, "hard", *question)) != match
    with pytest.raises(CardakError, match=f"{game} has no Master"):
        choose(game, "master", *question)
    with pytest.raises(CardakError, match=f"{game} has no Master"):
        advise(game, *question)

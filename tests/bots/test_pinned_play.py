"""Every level makes the same moves for the same seed. A game's digests are in its `pinned.py`."""

from hashlib import sha256
from importlib import import_module

import pytest

from cardak.engine.games import GAMES
from cardak.session.match import Match, Player
from cardak.session.play_out import played_out

DEALS = 6
CASES = [
    pytest.param(game, seats, level, pinned, marks=[pytest.mark.slow] * (level == "master"))
    for game in GAMES
    for (seats, level), pinned in import_module(f"tests.bots.{game}.pinned").PINNED.items()
]


@pytest.mark.parametrize(("game", "seats", "level", "pinned"), CASES)
def test_a_level_makes_the_same_moves(game, seats, level, pinned):
    players = [Player(level, level)] * seats
    matches = (Match.start(game, players, {"deals": 1}, f"pinned/{n}") for n in range(DEALS))
    moves = [one.deal.moves for match in matches for one in played_out(match, level).rounds]
    assert sha256(repr(moves).encode()).hexdigest()[:16] == pinned

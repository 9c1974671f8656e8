"""The levels below the Master play as they always have, so that his lead over them is his own."""

from hashlib import sha256

import pytest

from cardak.session.match import Match, Player
from cardak.session.unwatched import played_out

DEALS = 6
#: A digest of every move of six deals.
PINNED = {
    ("okey", 4, "easy"): "1e37df378d146f7f",
    ("okey", 4, "medium"): "eb8e165363d8fb6b",
    ("okey", 4, "hard"): "87bbab7d38a4a8e2",
    ("gin", 2, "easy"): "0998c3e023e45a65",
    ("gin", 2, "medium"): "5d15674f75ee3e94",
    ("gin", 2, "hard"): "0dca13f2ae5a81a3",
    ("gin", 4, "easy"): "5002fe77c6cb3fdf",
    ("gin", 4, "medium"): "bb0393f711f1002d",
    ("gin", 4, "hard"): "d60f7d4ca61b6332",
    ("pineapple", 2, "easy"): "5902b4edd870e549",
    ("pineapple", 2, "medium"): "48eeda3f3ff11d0b",
    ("pineapple", 2, "hard"): "5c8d94b17d1df5ce",
    ("pineapple", 3, "easy"): "7b50aa241c6a96ce",
    ("pineapple", 3, "medium"): "749259a2b01aee83",
    ("pineapple", 3, "hard"): "101859e115154d60",
}


def digest(game, seats, level):
    players = [Player(level, level)] * seats
    matches = (Match.start(game, players, {"deals": 1}, f"pinned/{n}") for n in range(DEALS))
    moves = [one.deal.moves for match in matches for one in played_out(match, level).rounds]
    return sha256(repr(moves).encode()).hexdigest()[:16]


@pytest.mark.parametrize(("game", "seats", "level"), PINNED)
def test_a_lower_level_makes_the_same_moves(game, seats, level):
    assert digest(game, seats, level) == PINNED[game, seats, level]

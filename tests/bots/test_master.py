"""What the Master can be relied on to do in every game that has one."""

import pytest

from cardak.bots.games import GAME_BOTS
from cardak.session.match import Match, Player
from cardak.session.play_out import played_out
from tests.session.random_play import TABLES
from training.sanity import count_errors


@pytest.mark.slow
@pytest.mark.parametrize(("game", "seats"), [one for one in TABLES if GAME_BOTS[one[0]].master])
def test_he_makes_no_obvious_error(game, seats):
    for seed in range(2):
        match = played_out(Match.start(game, [Player("M", "master")] * seats, {"deals": 1}, seed))
        counts = [count_errors(match, one, seat) for one in match.rounds for seat in range(seats)]
        assert not [name for count in counts for name in count if name.isupper()]

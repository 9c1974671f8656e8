"""From any position of random play: a view survives the wire, and a stand-in can go on."""

import pytest

from cardak.bots.players import choose
from cardak.engine.games import GAMES, find_game
from cardak.session.host.table import STAND_IN
from tests.session.random_play import positions

SEEDS = 3


@pytest.mark.parametrize("game", GAMES)
def test_a_view_is_read_back_whole_and_a_late_seat_has_a_move(game):
    sights, tried = find_game(game).view_ops, 0
    for seed in range(SEEDS):
        matches = list(positions(game, find_game(game).seat_counts[-1], seed))
        for match in matches[:-1][:60]:
            player = match.to_move[0]
            for seen_by in (player, (player + 1) % len(match.players)):
                view = match.view(seen_by)
                assert sights.read(matches[0].view(seen_by), sights.write(view)) == view
            view = match.view(player)
            move = sights.timeout_move(view) or choose(game, STAND_IN, view, match.standings, seed)
            foreseen, real = sights.predict(view, move), match.play(player, move).view(player)
            assert foreseen.view == real or not foreseen.complete
            tried += 1
    assert tried >= 10 * SEEDS

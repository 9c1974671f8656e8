"""The Master's ranked options, in every game that has one."""

import pytest

from cardak.bots.games import GAME_BOTS
from cardak.bots.players import rank
from cardak.session.match import Match, Player
from cardak.session.play_out import played_out
from cardak.session.practice import positions
from tests.session.random_play import TABLES


@pytest.mark.parametrize(("game", "seats"), [one for one in TABLES if GAME_BOTS[one[0]].master])
def test_options_are_legal_ranked_and_tell_how_the_deal_ends(game, seats):
    match = played_out(Match.start(game, [Player("M", "medium")] * seats, {"deals": 1}, 3))
    *_, deal, end = positions(match, 0)
    seat, last = end.moves[-1]
    options = rank(game, deal.view(seat), 3, 1)
    assert 1 <= len(options) <= 3
    assert [one.value for one in options] == sorted((one.value for one in options), reverse=True)
    for moves, _, noise, outlook, _ in options:
        after = deal
        for move in moves:
            after = after.play(seat, move)
        assert noise >= 0
        assert sum(outlook.winners) <= 1.001
        if after.result and not after.result.void:
            # What is settled has no odds but 0 and 1, whatever the others hold.
            figures = match.game.figures(after, seat)
            for name, figure in {"finish": "finished", "gin": "gin", "foul": "foul"}.items():
                assert outlook.odds.get(name, 0) == figures.get(figure, 0), (last, moves)

"""What the Master can be relied on to do in every game, and how he plays for the standings."""

import pytest

from benchmarks.follies import follies
from cardak.bots.pineapple.position import PineapplePosition
from cardak.bots.players import advise, choose
from cardak.engine.core import Standings
from cardak.engine.pineapple.moves import read_move
from cardak.session.match import Match, Player
from cardak.session.unwatched import played_out
from tests.bots.gin.positions import move_of, seen
from tests.bots.okey.turns import early, turn
from tests.bots.pineapple.test_levels import view_of
from tests.engine.okey.positions import played


@pytest.mark.parametrize(("game", "seats"), [("okey", 4), ("gin", 2), ("gin", 4), ("pineapple", 3)])
def test_he_does_nothing_that_a_club_player_would_call_foolish(game, seats):
    for seed in range(2):
        match = played_out(Match.start(game, [Player("M", "master")] * seats, {"deals": 1}, seed))
        counts = [follies(match, one, seat) for one in match.rounds for seat in range(seats)]
        assert not [name for count in counts for name in count if name.isupper()]


def test_the_count_of_follies_sees_a_beginners():
    matches = (Match.start("okey", [Player("E", "easy")] * 4, {}, seed) for seed in range(25))
    found = [
        follies(match, match.round, seat) for match in map(played_out, matches) for seat in range(4)
    ]
    assert {"NEEDLESS 101", "MISSED FINISH"} <= {name for count in found for name in count}


def test_he_lets_the_okey_go_when_a_neighbour_is_about_to_finish():
    others = [("runs", "K1 B1"), *[(None, " ".join(["K1"] * 21))] * 2]
    deal = early("Y2 K13 B3 Y8", "R5 R6 R7", opened="runs", others=others)
    assert not any(tile.is_okey for tile in played(deal, *turn("master", deal)).hands[0])


def test_in_okey_he_passes_up_a_finish_that_would_lose_the_game():
    view = early("R8 R9 Y2", "R5 R6 R7, B5 B6 B7", opened="runs").view(0)
    plain = early("K9 R4 Y2", "R5 R6 R7", opened="runs").view(0)

    def finishes(view, totals):
        hint = advise("okey", view, Standings(totals, deals_left=0), 0)
        return hint.reason == "finish", hint.for_the_game

    assert finishes(view, (700, 200, 300, 400)) == (True, False)
    assert finishes(plain, (0, 0, 0, 0)) == finishes(plain, (400, 200, 300, 400)) == (True, False)
    # Finishing gains 303 on each closed seat, and only finishing on the okey 606.
    assert not finishes(plain, (700, 200, 300, 400))[0]


def test_in_gin_he_knocks_at_once_when_that_wins_the_game():
    view = seen("2s 3s 4s 5d 5c 5h 9h Th Jh Ad Kc", "9c", "draw, discard Kd, draw", target=100)
    assert move_of("master", view, (10, 10)) == "discard Kc"
    assert move_of("master", view, (99, 97)).startswith("knock")


def test_in_pineapple_he_gambles_only_when_the_safe_way_loses_the_game():
    rival = "2d 3d 5h/7c 7d 4h 8d 9d/Tc Td Jc Jd 6h"
    view = view_of("Ks 4c/8s 8h 3c/As Ah Qs Qh", "Kh 2c 6s", rival, fantasy="off")

    def top(totals):
        move = choose("pineapple", "master", view, Standings(totals, deals_left=0), 0)
        return list(map(str, read_move(move).added.top))

    assert "Kh" not in top((0, 0)) + top((5, -5))
    assert top((-13, 13)) == ["Kh"]


def test_a_fantasy_hand_is_played_for_points():
    view = view_of("Ks 4c/8s 8h 3c/As Ah Qs Qh", "Kh 2c 6s", None)
    assert PineapplePosition(view, 0).chance(Standings((-13, 13), deals_left=0)) is None

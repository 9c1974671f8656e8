"""How the Master plays Okey when the deal or the game is about to end."""

from cardak.bots.players import advise
from cardak.engine.core import Standings
from cardak.session.match import Match, Player
from cardak.session.play_out import played_out
from tests.bots.okey.turns import early, turn
from tests.engine.okey.positions import played
from training.sanity import count_errors


def test_the_count_of_errors_sees_a_beginners():
    matches = (Match.start("okey", [Player("E", "easy")] * 4, {}, seed) for seed in range(25))
    found = [
        count_errors(match, match.round, seat)
        for match in map(played_out, matches)
        for seat in range(4)
    ]
    assert {"NEEDLESS 101", "MISSED FINISH"} <= {name for count in found for name in count}


def test_he_lets_the_okey_go_when_a_neighbour_is_about_to_finish():
    others = [("runs", "K1 B1"), *[(None, " ".join(["K1"] * 21))] * 2]
    deal = early("Y2 K13 B3 Y8", "R5 R6 R7", opened="runs", others=others)
    assert not any(tile.is_okey for tile in played(deal, *turn("master", deal)).hands[0])


def test_he_passes_up_a_finish_that_would_lose_the_game():
    view = early("R8 R9 Y2", "R5 R6 R7, B5 B6 B7", opened="runs").view(0)
    plain = early("K9 R4 Y2", "R5 R6 R7", opened="runs").view(0)

    def finishes(view, totals):
        hint = advise("okey", view, Standings(totals, deals_left=0), 0)
        return hint.reason == "finish", hint.for_the_game

    assert finishes(view, (700, 200, 300, 400)) == (True, False)
    assert finishes(plain, (0, 0, 0, 0)) == finishes(plain, (400, 200, 300, 400)) == (True, False)
    # Finishing gains 303 on each closed seat, and only finishing on the okey 606.
    assert not finishes(plain, (700, 200, 300, 400))[0]

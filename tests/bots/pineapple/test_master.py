"""How the Master plays Pineapple for the standings."""

from cardak.bots.pineapple.position import PineapplePosition
from cardak.bots.players import choose
from cardak.engine.core import Standings
from cardak.engine.pineapple.moves import read_move
from tests.bots.pineapple.test_levels import view_of


def test_he_gambles_only_when_the_safe_way_loses_the_game():
    opponent = "2d 3d 5h/7c 7d 4h 8d 9d/Tc Td Jc Jd 6h"
    view = view_of("Ks 4c/8s 8h 3c/As Ah Qs Qh", "Kh 2c 6s", opponent, fantasy="off")

    def top(totals):
        move = choose("pineapple", "master", view, Standings(totals, deals_left=0), 0)
        return list(map(str, read_move(move).added.top))

    assert "Kh" not in top((0, 0)) + top((5, -5))
    assert top((-13, 13)) == ["Kh"]


def test_a_fantasy_hand_is_played_for_points():
    view = view_of("Ks 4c/8s 8h 3c/As Ah Qs Qh", "Kh 2c 6s", None)
    assert PineapplePosition(view, 0).win_chance(Standings((-13, 13), deals_left=0)) is None


def test_a_few_rollouts_meet_strong_and_weak_fantasies_alike():
    position = PineapplePosition(view_of("Ks 4c/8s 8h 3c 5d/As Ah Qs Qh 9c", "Kh 2c 6s", None), 0)
    best = position.candidates[:1]

    def score(worlds, seed):
        return position.rollout(best, worlds, seed, True).scores[..., 0].mean()

    whole = score(2000, 0)
    assert max(abs(score(32, seed) - whole) for seed in range(0, 64, 8)) < 1.5

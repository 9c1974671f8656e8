import random

import pytest

from cardak.bots.master import master_of
from cardak.bots.outlook import Outlook, pooled_outlook
from cardak.bots.players import rank
from cardak.bots.worker import RankingStep
from cardak.engine.games import EDITORS
from cardak.session.match import Player
from cardak.session.position import Position


def test_two_samples_are_pooled_by_their_sizes():
    old, new = Outlook({"win": 0.2}, 10, (0.2,), 30, 2), Outlook({"win": 0.6}, 2, (0.6,), 10, 0)
    both = pooled_outlook(old, new, 0.25)
    assert (both.odds["win"], *both.winners) == pytest.approx((0.3, 0.3))
    assert (both.score, both.samples, both.score_noise) == (8, 40, 1.5)


@pytest.mark.slow
@pytest.mark.parametrize("game", EDITORS)
def test_an_open_ranking_sharpens_and_agrees_with_the_fixed_one(game):
    position = Position.empty(game).filled(random.Random(5))
    step = RankingStep(game, position.view, 3)
    first, worlds = last = step.answer()
    while last[1] < 12 * worlds:
        last = step.answer()
    values = [option.value for option in last[0]]
    assert values == sorted(values, reverse=True)
    assert sum(one.noise for one in last[0]) < sum(one.noise for one in first)
    fixed = rank(game, position.view, 1, 0)[0]
    same = next(one for one in last[0] if one.moves == fixed.moves)
    assert abs(same.value - fixed.value) <= 3 * (same.noise + fixed.noise)
    assert same.outlook.samples == last[1]
    assert all(position.editor.transfers(position.view, one.moves) for one in last[0])


@pytest.mark.parametrize("game", ["gin", "pineapple"])
def test_a_played_move_is_ranked_however_unlikely_it_is(game):
    position = Position.empty(game).filled(random.Random(5))
    view = position.view
    if game == "gin":
        view = position.match([Player("")] * 2, "1").play(0, "draw").view(0)
    worst = master_of(game).position(view, 0).options[-1].moves
    for played in ((), worst):
        options, _ = RankingStep(game, view, 1, played).answer()
        assert [option.moves for option in options].count(worst) == bool(played)
        assert [option.moves for option in options if option.played] == [worst] * bool(played)


def test_a_pineapple_score_is_the_same_in_many_short_steps_as_in_one():
    view = Position.empty("pineapple").filled(random.Random(5)).view
    position = master_of("pineapple").position(view, 0)
    best = position.candidates[:1]
    (whole,) = position.outlooks(best, 400, 0)
    steps = [position.outlooks(best, 8, seed)[0].score for seed in range(50)]
    assert sum(steps) / len(steps) == pytest.approx(whole.score, abs=2 * whole.score_noise)

"""The search and the grading, on a made-up game whose true values are known."""

from collections import Counter

import numpy as np
import pytest

from cardak.bots.grades import MistakeKind
from cardak.bots.outlook import Outlook
from cardak.bots.search.grading import grade_moves, next_best
from cardak.bots.search.position import Candidate, RolloutResults, SearchBudget, SearchRoot
from cardak.bots.search.ranking import rank_options
from cardak.bots.search.selection import select_move


class Urns(SearchRoot):
    """Each option is a true value. A world adds luck that all share, and `spread` of its own."""

    BUDGET = SearchBudget(
        8, margin=50, worlds=16, rollouts=2000, prior_error=5, win_value=100, grades=(2, 6, 20)
    )

    def __init__(self, spread, **values):
        self.spread, self.values, self.played = spread, values, Counter()

    def _candidates(self):
        return [self.candidate((name,)) for name in self.values]

    def candidate(self, moves):
        return Candidate(moves, 0)

    def rollout(self, candidates, worlds, seed, to_end):
        rng = np.random.default_rng(seed)
        shared = rng.normal(0, 1000, worlds)
        self.played.update({candidate.moves[0]: worlds for candidate in candidates})
        true = np.array([[self.values[candidate.moves[0]]] for candidate in candidates])
        leads = true + shared + rng.normal(0, self.spread, (len(candidates), worlds))
        wins = np.array(
            [[[candidate.moves == ("bold",)]] * worlds for candidate in candidates], float
        )
        return RolloutResults(leads, leads, wins)

    def outlooks(self, candidates, worlds, seed):
        return [Outlook({}, self.values[one.moves[0]], samples=worlds) for one in candidates]

    def win_chance(self, standings):
        return lambda scores: scores[..., 0]

    def classify_mistake(self, played, best):
        return MistakeKind.DISCARD

    @classmethod
    def expected_lead(cls, view):
        return 0


def test_the_best_wins_and_the_losers_are_dropped_early():
    wins, played = Counter(), Counter()
    for seed in range(50):
        urns = Urns(10, poor=-30, near=-2, best=0, worse=-40)
        wins[select_move(urns, None, seed).moves[0]] += 1
        played += urns.played
        assert urns.played.total() <= Urns.BUDGET.rollouts
    assert wins["best"] >= 44
    assert played["poor"] == played["worse"] == 50 * 16 < played["near"] / 3


def test_points_are_given_up_for_first_place_and_that_is_no_mistake():
    urns = Urns(1, safe=0, bold=-30)
    chance = urns.win_chance(None)
    assert (select_move(urns, None, 0).moves, select_move(urns, chance, 0).moves) == (
        ("safe",),
        ("bold",),
    )
    assert [grade_moves(urns, (name,), chance, 0).severity for name in urns.values] == [0, 0]
    assert grade_moves(urns, ("bold",), None, 0).severity == 3
    assert next_best(urns, urns.candidate(("bold",)), chance, 0)[1]


@pytest.mark.parametrize(("cost", "severity"), [(0.5, 0), (4, 1), (12, 2), (40, 3)])
def test_a_grade_follows_the_cost(cost, severity):
    found = grade_moves(Urns(5, best=0, played=-cost), ("played",), None, 0)
    assert (found.severity, bool(found.slip)) == (severity, bool(severity))
    assert abs(found.cost - cost) <= 2 * found.noise


def test_noise_is_never_called_a_mistake():
    found = [grade_moves(Urns(400, a=0, b=0, c=0), ("a",), None, seed) for seed in range(60)]
    assert max(one.cost for one in found) > 6
    assert max(one.severity for one in found) < 2


def test_the_next_best_come_with_their_costs():
    urns = Urns(3, best=0, third=-9, second=-4)
    others, for_the_game = next_best(urns, urns.candidate(("best",)), None, 0)
    assert [(one.moves, round(one.cost)) for one in others] == [(("second",), 4), (("third",), 9)]
    assert not for_the_game


def test_options_are_ranked_by_value_and_more_effort_narrows_their_intervals():
    urns = Urns(5, poor=-10, best=10, fair=0)
    rough, fine = (rank_options(urns, 2, 1, effort) for effort in (1, 16))
    assert [one.moves for one in fine] == [("best",), ("fair",)]
    assert [one.outlook.score for one in fine] == [10, 0]
    assert fine[0].noise == pytest.approx(rough[0].noise / 4, rel=0.1)
    assert abs(fine[0].value - 10) < 1.5 * fine[0].noise

from dataclasses import replace

import pytest

from cardak.engine.games import find_game
from cardak.session.arena import Arena, Sample
from cardak.session.match import Match
from cardak.session.report import report, student_t
from tests.session.test_match import ALL_PAIRS, voided

ARENA = Arena("okey", ("easy", "hard", "easy", "medium"), 3, seed=1)
SAMPLES = [
    Sample(scores, ([1.0] * 98 + [7.0, 90.0],) * 4, [{"stock_out": out}])
    for scores, out in [((100, 80, 120, 0), 1), ((90, 58, 90, 0), 0), ((200, 166, 200, 0), 0)]
]


def test_each_shuffle_is_played_with_every_player_in_every_seat():
    kept = {}
    samples = list(Arena.of("okey", ["easy"] * 4, 5, seed=1).samples(keep=kept.__setitem__))
    assert [kept[deal].round.seating[0] for deal in range(8)] == [0, 1, 2, 3] * 2
    assert [len({kept[n].round.shuffles for n in range(end)}) for end in (4, 8)] == [1, 2]
    assert samples[0].scores[1] == sum(kept[deal].totals[1] for deal in range(4)) / 4


def test_a_void_deal_is_dealt_again_and_left_out_of_the_rates(monkeypatch):
    start = Match.start

    def start_void(*arguments):
        match = start(*arguments)
        return voided(replace(match, rounds=()).with_deal(match.round.seating, [ALL_PAIRS]))

    monkeypatch.setattr(Match, "start", start_void)
    kept = {}
    sample = Arena.of("okey", ["easy"] * 4, 4, seed=1).sample(0, kept.__setitem__)
    assert [match.counts for match in kept.values()] == [[False, True]] * 4
    assert len(sample.rates) == 4


def test_players_are_reported_in_the_order_given():
    results = report(ARENA, SAMPLES)
    assert [player.name for player in results.players] == list(ARENA.bots)
    assert (results.players[0].mean, results.players[0].move_ms_p99) == (130, 7)
    assert (results.deals, results.stats) == (12, {"stock_out": 0.3333})


@pytest.mark.parametrize(("lowest_wins", "sign"), [(True, 1), (False, -1)])
def test_a_lead_is_paired_and_positive_for_the_better_player(monkeypatch, lowest_wins, sign):
    monkeypatch.setattr(find_game("okey"), "lowest_wins", lambda rules: lowest_wins)
    leads = {(lead.of, lead.over): lead for lead in report(ARENA, SAMPLES).leads}
    lead, reverse = leads["hard", "easy"], leads["easy", "hard"]
    assert (len(leads), lead.mean, reverse.mean) == (6, 32 * sign, -32 * sign)
    assert lead.ci95 == reverse.ci95 == pytest.approx(4.968, abs=0.001)
    assert (lead.beats, reverse.beats) == (lowest_wins, not lowest_wins)


@pytest.mark.parametrize(("freedom", "t"), [(1, 12.706), (5, 2.571), (10, 2.228), (100, 1.984)])
def test_students_t_matches_the_tables(freedom, t):
    assert student_t(freedom) == pytest.approx(t, abs=0.001)

"""The review of a finished deal, in every game."""

import random
from dataclasses import replace
from functools import cache

import pytest

from cardak.bots.games import GAME_BOTS
from cardak.engine.errors import CardakError
from cardak.engine.games import GAMES, find_game
from cardak.session.match import Match, Player
from cardak.session.play_out import played_out
from cardak.session.report import interval
from cardak.session.review.analysis import DealAnalysis
from cardak.session.review.findings import Grade
from cardak.session.review.jobs import EvaluateJob, GradeJob
from tests.engine.okey.positions import MELDS_101, stacked, stacked_match
from tests.session.random_play import adapter_of, positions

#: A game without a Master has no review.
COUNTS = {game: find_game(game).seat_counts for game in GAMES if GAME_BOTS[game].master}
TABLES = [(game, counts[0]) for game, counts in COUNTS.items()]
LARGER_TABLES = [(game, seats) for game, counts in COUNTS.items() for seats in counts[1:2]]
SERIOUS = (Grade.MISTAKE, Grade.BLUNDER)


@cache
def finished(game, seats, seed):
    """A deal in which player 0 is a beginner."""
    players = [Player("A", "easy"), *[Player("B", "medium")] * (seats - 1)]
    return played_out(Match.start(game, players, {"deals": 1}, f"review/{seed}"))


def state_at(match, at):
    played = match.rounds[0]
    deal = match.game.deal(match.rules, played.seating, played.shuffles, ())
    for seat, move in played.deal.moves[:at]:
        deal = deal.play(seat, move)
    return deal


@pytest.mark.slow
@pytest.mark.parametrize(("game", "seats"), [*TABLES, *LARGER_TABLES])
def test_random_play_is_reviewed_with_legal_moves_and_parts_that_add_up(game, seats):
    deals = (list(positions(game, seats, seed))[-1] for seed in range(50))
    match = next(one for one in deals if 8 < len(one.round.deal.moves) < 70)
    review = DealAnalysis(match, 0, 0).review()
    parts = review.par, review.deal_luck, review.draw_luck, review.choices, review.others
    assert sum(parts) == pytest.approx(review.result)
    assert review.choices == pytest.approx(-sum(one.cost for one in review.decisions))
    places = [point.at for point in review.curve]
    assert places == sorted({0, *places, len(match.round.deal.moves)})
    assert review.decisions
    for one in review.decisions:
        assert (one.grade is Grade.GOOD) == (one.slip is None)
        for moves in (one.played, one.best):
            deal = state_at(match, one.at)
            for move in moves:
                deal = deal.play(0, move)


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_a_grade_is_from_what_the_player_could_see(game, seats):
    match, rng = finished(game, seats, 0), random.Random(0)
    seat, plan = match.rounds[0].seat_of(0), DealAnalysis(match, 0, 0)
    views = [job.view for job in plan.jobs if isinstance(job, GradeJob)]
    deals = (state_at(match, at) for at in range(len(match.rounds[0].deal.moves)))
    blind = [adapter_of(game).disguised(deal, seat, rng).view(seat) for deal in deals]
    assert len(views) >= 5
    assert all(view in blind for view in views)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_a_fresh_seed_confirms_the_mistakes_and_blunders(game, seats):
    again = []
    for seed in range(40):
        for job in DealAnalysis(finished(game, seats, seed), 0, 0).jobs:
            if isinstance(job, GradeJob) and (found := job.answer()) and found.severity >= 2:
                again.append(replace(job, seed=job.seed + 1).answer())
        if len(again) >= 8:
            break
    assert len(again) >= 8
    assert all(one.severity and one.cost > one.noise for one in again)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_luck_averages_zero(game, seats):
    lucks = []
    for seed in range(25):
        weighings = (
            job
            for job in DealAnalysis(finished(game, seats, seed), 0, 0).jobs
            if isinstance(job, EvaluateJob)
        )
        # Any few of the pieces that might have come are as fair a measure as all of them.
        some = (
            replace(job, instead=job.instead[seed % 2 :: 8][:6]) for job in weighings if job.instead
        )
        lucks += [real - mean for real, mean in (job.answer() for job in some)]
    mean, margin = interval(lucks)
    assert abs(mean) < margin
    assert min(lucks) < -3 * margin < 3 * margin < max(lucks)


@pytest.mark.parametrize(("game", "seats"), [("okey", 4), ("gin", 2)])
def test_the_real_draw_is_one_of_those_that_luck_is_measured_against(game, seats):
    match = finished(game, seats, 0)
    draws = [
        job
        for job in DealAnalysis(match, 0, 0).jobs[1:]
        if isinstance(job, EvaluateJob) and job.instead
    ]
    seat = match.rounds[0].seat_of(0)
    assert len(draws) == match.rounds[0].deal.moves.count((seat, "draw"))
    assert all(job.instead[0] == job.view for job in draws)
    assert all(len(job.instead) == job.view.table.stock + 1 for job in draws)


def test_throwing_the_okey_away_is_a_blunder_and_an_undone_move_is_forgotten():
    match = stacked_match(stacked(f"{MELDS_101} Y2 Y5"))
    for move in (f"lay {MELDS_101}", "undo", "discard Y2"):
        match = match.play(0, move)
    first = DealAnalysis(played_out(match, "medium"), 0, 0).review().decisions[0]
    assert (first.played, first.grade, first.slip) == (("discard Y2",), Grade.BLUNDER, "penalty")
    assert first.cost > 101


def test_the_masters_own_play_has_no_mistakes():
    players = [Player("A", "master"), Player("B", "medium")]
    match = played_out(Match.start("gin", players, {}, "own"))
    assert not [one for one in DealAnalysis(match, 0, 0).review().decisions if one.grade in SERIOUS]


def test_a_deal_that_is_still_on_is_refused():
    with pytest.raises(CardakError, match="finished deal"):
        DealAnalysis(next(positions("okey", 4, 0)), 0, 0)


def test_the_key_tells_deals_players_and_seeds_apart():
    plans = [(0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1), (0, 0, 0)]
    keys = [
        DealAnalysis(finished("gin", 2, deal), 0, player, seed).key for deal, player, seed in plans
    ]
    assert len(set(keys)) == 4
    assert keys[0] == keys[-1]


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_a_decision_that_holds_an_automatic_move_is_not_graded(game, seats):
    match = finished(game, seats, 0)
    played, whole = match.rounds[0], DealAnalysis(match, 0, 0)
    own = [at for at, (seat, _) in enumerate(played.deal.moves) if seat == played.seat_of(0)]

    def marked(places):
        return DealAnalysis(
            replace(match, rounds=(replace(played, automatic=tuple(places)),)), 0, 0
        )

    def graded(plan):
        return [(job.view, job.moves) for job in plan.jobs if isinstance(job, GradeJob)]

    assert graded(marked(own[-1:])) == graded(whole)[:-1]
    assert graded(marked(own[:1])) == graded(whole)[1:]
    assert graded(marked(own)) == []
    assert marked(own[:1]).key != whole.key
    assert marked(set(range(len(played.deal.moves))) - set(own)).key == whole.key

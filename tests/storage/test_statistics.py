import pytest

from cardak.engine.games import GAMES, find_game
from cardak.session.statistics import (
    Outcome,
    among,
    outcome_of,
    score_a_deal,
    summary_of,
    trend,
    wins_a_game,
)
from tests.session.random_play import positions
from tests.storage.games import played


def outcome(place=1, written=0, deals=1, game="okey", level="easy", **figures):
    return Outcome("id", 0, game, level, None, (), place, written, deals, written, figures)


@pytest.mark.parametrize(
    ("places", "wins", "streak", "best"),
    [("", 0, 0, 0), ("23", 0, 0, 0), ("111211", 5, 2, 3), ("2112", 2, 0, 2)],
)
def test_wins_and_streaks(places, wins, streak, best):
    summary = summary_of([outcome(int(place)) for place in places])
    assert (summary.wins, summary.streak, summary.best_streak) == (wins, streak, best)


def test_means_go_by_deals_and_not_by_games():
    summary = summary_of([outcome(written=-100, opened=1), outcome(2, 500, deals=3, opened=2)])
    assert (summary.mean_score, summary.rate("opened"), summary.rate("other")) == (100, 0.75, 0)


def test_choosing_a_game_and_a_level():
    all_three = [outcome(), outcome(level="hard"), outcome(game="gin", level="hard")]
    assert among(all_three, None, None) == all_three
    assert among(all_three, None, "hard") == all_three[1:]
    assert among(all_three, "okey", "hard") == [all_three[1]]


def test_a_mixed_table_counts_under_its_highest_level():
    match = played(levels=("medium", "hard", "easy"))
    assert outcome_of(match, 0, "id", 0).level == "hard"


def test_a_partners_level_does_not_count_as_an_opponents():
    match = played(levels=("medium", "hard", "easy"), partners=True)
    assert outcome_of(match, 0, "id", 0).level == "medium"


def test_figures_follow_the_player_from_seat_to_seat():
    match = played(3, deals=3)
    for me in range(4):
        seats = [one.deal.table.seats[one.seat_of(me)] for one in match.rounds]
        found = outcome_of(match, me, "id", 0)
        assert found.figures["opened"] == sum(seat.opened is not None for seat in seats)
        assert (found.deals, found.written) == (3, match.totals[me])


@pytest.mark.parametrize("game", GAMES)
def test_every_game_gives_an_outcome(game):
    *_, match = positions(game, find_game(game).seat_counts[0], seed=1)
    found = outcome_of(match, 1, "id", 0)
    assert (found.level, found.place, found.written) == (None, match.places[1], match.written[0][1])


def test_a_trend_looks_back_over_ten_games():
    games = [outcome(1, 100)] * 10 + [outcome(2, 0, deals=3)] * 10
    wins = [mean for _, mean in trend(games, wins_a_game)]
    assert (wins[0], wins[9], wins[14], wins[19]) == (1, 1, 0.5, 0)
    assert trend(games, score_a_deal)[14][1] == 25


def test_a_long_trend_is_thinned_and_ends_with_the_last_game():
    games = [outcome(written=number) for number in range(1001)]
    points = trend(games, score_a_deal)
    assert (len(points), points[-1]) == (60, (games[-1], 975.5))

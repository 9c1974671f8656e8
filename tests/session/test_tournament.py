import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardak.engine.errors import CardakError
from cardak.engine.pineapple.view import default_placement
from cardak.session.clock import Clock, Time
from cardak.session.match import Player
from cardak.session.protocol.plan import GamePlan
from cardak.session.tournament import Exit, Terms, Tournament, exits_of


def tournament_of(entrants, seed="1", time=None):
    return Tournament.start("pineapple", [Player(f"P{n}") for n in range(entrants)], {}, seed, time)


def played_out(match):
    """Every seat places its cards as they were dealt."""
    while not match.over:
        match = match.next_deal() if match.deal_over else match
        player = match.to_move[0]
        view = match.view(player)
        match = match.play(player, str(default_placement(view)))
    return match


def after_round(tournament, *tables):
    """The round ends with these (stack, hands, seat) at each table, and gives their places."""
    seats = tournament.tables
    for number, exits in enumerate(tables):
        tournament = tournament.with_result(number, tuple(Exit(*one) for one in exits))
    return [[tournament.places[entrant] for entrant in table] for table in seats]


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.integers(3, 18), st.integers())
def test_kush_add_up_no_table_has_one_player_and_every_tournament_ends(entrants, seed):
    tournament = tournament_of(entrants, str(seed))
    while not tournament.over:
        assert tournament.kush_a_point == 2 ** (tournament.round - 1)
        assert tournament.round < 200
        left = [entrant for entrant, stack in enumerate(tournament.stacks) if stack]
        assert sorted(one for table in tournament.tables for one in table) == left
        for number, table in enumerate(tournament.tables):
            assert len(table) in (2, 3)
            match = played_out(tournament.match_at("pineapple", number))
            tournament = tournament.with_result(number, exits_of(match))
            tournament.check(match)
            assert sum(tournament.stacks) == 100 * entrants
            assert min(tournament.stacks) >= 0
        assert all(tournament.places[one] <= len(left) for one in left)
    assert tournament.places.count(1) == 1
    assert tournament.stacks[tournament.places.index(1)] == 100 * entrants


def test_places_wait_for_the_end_of_the_round():
    half = tournament_of(4).with_result(0, (Exit(0, 1, 0), Exit(200, 1, 1)))
    assert (half.places, half.stacks, half.round) == ((1,) * 4, (100,) * 4, 1)


def test_equal_stacks_of_one_hand_rank_by_seat_with_the_dealer_lowest():
    assert after_round(tournament_of(3), [(100, 3, 2), (100, 3, 0), (100, 3, 1)]) == [[3, 1, 2]]
    assert after_round(tournament_of(3), [(0, 1, 2), (300, 1, 0), (0, 1, 1)]) == [[3, 1, 2]]


def test_of_those_who_went_out_who_lasted_longer_ranks_higher_and_the_rest_share():
    first, second = [(0, 1, 0), (0, 3, 1), (300, 3, 0)], [(0, 1, 2), (160, 3, 0), (140, 3, 1)]
    assert after_round(tournament_of(6), first, second) == [[5, 4, 1], [5, 2, 3]]


@pytest.mark.parametrize("entrants", [2, 19])
def test_a_tournament_takes_three_to_eighteen(entrants):
    with pytest.raises(CardakError, match="3 to 18"):
        tournament_of(entrants)


def test_a_tournament_whose_kush_do_not_add_up_is_refused():
    tournament = tournament_of(4)
    with pytest.raises(CardakError, match="do not add up"):
        msgspec.structs.replace(tournament, stacks=(100,) * 3 + (900,)).check(
            tournament.match_at("pineapple", 0)
        )


def test_a_new_table_refills_the_time_bank():
    spent = Time(30, 60, bank=12)
    exits = tuple(Exit(100, 3, seat) for seat in range(3))
    assert tournament_of(3, time=spent).with_result(0, exits).time.bank == 60


def test_the_bank_is_one_for_all_moves_and_runs_only_after_the_limit():
    now = [0]
    clock, left = Clock(Time.fresh(30, 60), lambda: now[0]), []
    for seconds in (29, 45, 80):
        clock.run(True)
        now[0] += seconds
        left.append(clock.time.left)
        clock.end_move()
        now[0] += 1000
    assert left == [61, 45, 0]


@pytest.mark.parametrize(
    ("speed", "stakes"), [("slow", [1, 1, 2, 2]), ("normal", [1, 2, 4, 8]), ("fast", [1, 3, 9, 27])]
)
def test_the_stake_rises_at_the_chosen_speed_over_the_chosen_stacks(speed, stakes):
    first = Tournament.start(
        "pineapple", tournament_of(4).entrants, {}, "1", terms=Terms(50, speed)
    )
    rounds = [msgspec.structs.replace(first, round=number) for number in (1, 2, 3, 4)]
    matches = [one.match_at("pineapple", 0) for one in rounds]
    assert [match.rules.kush_a_point for match in matches] == stakes
    assert matches[0].rules.stacks == (50, 50)
    first.check(matches[0])
    with pytest.raises(CardakError, match="do not add up"):
        msgspec.structs.replace(first, terms=msgspec.UNSET).check(matches[0])


def test_only_the_usual_tournament_suits_a_guest_of_the_first_release():
    changes = {}, {"terms": Terms(200, "normal")}, {"terms": Terms(100, "slow")}
    plans = [GamePlan("pineapple", {}, 4, tournament=True, **change) for change in changes]
    assert [plan.suits_first_release for plan in plans] == [True, False, False]

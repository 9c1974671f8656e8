"""Whole games: their options, their length, the final sheet and the prizes."""

from dataclasses import fields

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardak.engine.errors import CardakError
from cardak.engine.gin.prizes import prizes
from cardak.engine.gin.rules import Rules, read_rules
from cardak.engine.gin.sheet import PlayerTotal, sheet
from cardak.session.match import Match, Player
from cardak.session.record import Record, record_of, replay
from tests.engine.gin.positions import NINE, SCATTERED, shuffles

HOUSE_RULES = [field.name for field in fields(Rules) if field.default is False]
#: A defender's hand against a knock with 4, by the penalty that it writes.
LOSING = {
    59: SCATTERED,
    41: "Ac 3c 5d 7d 9s 2d 2h 5c 3h 8d",
    1: "Ac Ad Ah Qc Qd Qh Tc Td Ts 5c",
    0: "Ac Ad Ah Qc Qd Qh Tc Td Ts 4c",
}


def started(**options):
    return Match.unstarted("gin", [Player("A"), Player("B")], options, "1")


def dealt(match, hands):
    seating = match.next_seating if match.rounds else (0, 1)
    return match.with_deal(seating, shuffles([hands[player] for player in seating], "6c", "Kd Kc"))


def won(match, winner, points):
    hands = {winner: f"{NINE} 4d", 1 - winner: LOSING[points]}
    match = dealt(match, hands)
    if match.to_move != (winner,):
        match = match.play(1 - winner, "draw").play(1 - winner, "discard Kd")
    card = match.round.deal.stock[0]
    return match.play(winner, "draw").play(winner, f"knock {card}")


def game(hands, **options):
    match = started(**options)
    for winner, points in hands:
        match = won(match, winner, points)
    return match


def voided(match):
    match = dealt(match, [f"{NINE} 4d", SCATTERED])
    while not match.deal_over:
        player, card = match.to_move[0], match.round.deal.stock[0]
        match = match.play(player, "draw").play(player, f"discard {card}")
    return match


def places(match):
    return match.game.places(match.rules, match.rounds)


def test_a_game_is_one_hand_unless_it_has_a_target():
    assert (game([(0, 59)]).over, game([(0, 59)]).deals_planned) == (True, 1)
    assert not game([(0, 59)], target=100).over
    assert started(target=100).deals_planned is None


def test_a_game_ends_when_a_total_reaches_the_target_and_the_deal_moves_on():
    hands = [(0, 59), (1, 41), (0, 41)]
    match = game(hands, target=100)
    assert (match.over, match.totals, places(match)) == (True, (41, 100), (1, 2))
    assert [one.seating for one in match.rounds] == [(0, 1), (1, 0), (0, 1)]
    assert not game(hands, target=150).over


def test_equal_totals_share_a_place_but_a_single_hand_has_one_winner():
    assert places(game([(0, 59), (1, 59)], target=100)) == (1, 1)
    match = game([(1, 0)])
    assert (match.totals, places(match)) == ((0, 0), (2, 1))


@pytest.mark.parametrize("target", [0, 100])
def test_a_void_hand_is_dealt_again_and_the_fourth_in_a_row_counts(target):
    match = started(no_new_stock=True, target=target)
    for _ in range(3):
        match = voided(match)
        assert match.next_seating == (0, 1)
    match = voided(match)
    assert (match.totals, places(match)) == ((0, 0), (1, 1))
    assert match.next_seating == ((1, 0) if target else None)


def test_classic_scoring_counts_up_and_adds_its_bonuses_at_the_end():
    match = game([(0, 59), (1, 41)], target=100, classic_scoring=True)
    assert (match.lowest_wins, match.written, match.totals) == (False, [(59, 0), (0, 41)], (59, 41))
    match = won(match, 0, 41)
    assert sheet(match.rules, match.rounds) == (
        PlayerTotal(100, 2, 100, 50),
        PlayerTotal(41, 1, 0, 25),
    )
    assert (match.over, match.totals, places(match)) == (True, (250, 66), (1, 2))


@pytest.mark.parametrize(("between", "totals"), [([], (0, 350)), ([(0, 0)], (25, 250))])
def test_the_game_bonus_doubles_if_the_loser_won_no_hand(between, totals):
    assert game([(1, 59), *between, (1, 41)], target=100, classic_scoring=True).totals == totals


def test_the_first_to_the_target_wins_whatever_the_bonuses():
    match = game([(1, 1)] * 10 + [(0, 59), (0, 41)], target=100, classic_scoring=True)
    assert (match.totals, places(match)) == ((250, 260), (1, 2))


def test_classic_scoring_is_for_two_players():
    with pytest.raises(CardakError, match="two players only, not 3"):
        Match.start("gin", [Player(name) for name in "ABC"], {"classic_scoring": True})


@pytest.mark.parametrize(
    "options", [{"target": 150, "pool": 500}, *({k: True} for k in HOUSE_RULES)]
)
def test_options_survive_a_record(options):
    match = Match.start("gin", [Player("A"), Player("B")], options, seed=1)
    again = replay(msgspec.json.decode(msgspec.json.encode(record_of(match)), type=Record))
    assert again.rules == match.rules != Rules()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"partners": True}, "unknown rule 'partners'"),
        ({"big_gin": 1}, "true or false"),
        ({"pool": True}, "whole number"),
        ({"pool": -1}, "pool is 0 to"),
        ({"target": 49}, "50 to 500"),
        ({"deals": 3}, "deals is 1"),
        ({"deals": True}, "deals is 1"),
        ({"deals": 1, "target": 100}, "not both"),
    ],
)
def test_wrong_options(options, cause):
    with pytest.raises(CardakError, match=cause):
        read_rules(options)


def test_figures_and_rates():
    hands = [f"{NINE} 4d", "Ac Ad Ah Qc Qd Qh Tc Td Ts 2c"]
    undercut = dealt(started(), hands).play(0, "draw").play(0, "knock Kd")
    gin = dealt(started(), [f"{NINE} Th", SCATTERED]).play(0, "draw").play(0, "knock Kd")
    figures = [m.game.figures(m.round.deal, seat) for m in (undercut, gin) for seat in (0, 1)]
    assert [{key for key in one if one[key]} for one in figures] == [
        *({"knocked"}, {"won", "undercut"}, {"won", "knocked", "gin"}, set())
    ]
    assert gin.game.rates(gin.round.deal) == {"gin": 1, "undercut": 0, "new_stock": 0}


@pytest.mark.parametrize(
    ("pool", "totals", "options", "chips"),
    [
        (1000, [0, 50], {}, (1000, 0)),
        (1000, [49, 0], {}, (5, 995)),
        (1000, [10, 11, 35, 104], {}, (878, 81, 41, 0)),
        (1001, [30, 20, 20], {}, (100, 451, 450)),
        (1000, [0, 0], {"places": [2, 1]}, (250, 750)),
        (1000, [250, 240], {"lowest_wins": False}, (800, 200)),
        (1000, [250, 260], {"places": [1, 2], "lowest_wins": False}, (750, 250)),
        (0, [0, 1], {}, (0, 0)),
    ],
)
def test_prizes(pool, totals, options, chips):
    assert prizes(pool, totals, **options) == chips


@settings(derandomize=True, deadline=None, database=None)
@given(st.integers(0, 10**6), st.lists(st.integers(0, 70), min_size=2, max_size=4))
def test_the_whole_pool_is_paid_and_first_place_gets_three_quarters(pool, totals):
    chips = prizes(pool, totals)
    assert sum(chips) == pool
    assert 4 * sum(c for c, t in zip(chips, totals, strict=True) if t == min(totals)) >= 3 * pool

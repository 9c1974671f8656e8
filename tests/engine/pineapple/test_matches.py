"""Showdowns, Fantasy and kush over whole games."""

import msgspec
import pytest
from msgspec.structs import asdict

from cardak.engine.errors import CardakError
from cardak.engine.pineapple.boards import read_board
from cardak.engine.pineapple.game import stacks_after
from cardak.engine.pineapple.royalties import STANDARD
from cardak.engine.pineapple.rules import read_rules
from cardak.engine.pineapple.scoring import Hand, Pairing, Showdown
from cardak.session.record import Record, record_of, replay
from tests.engine.pineapple.positions import ACES, DEAD, PLAIN, new_match, with_hand

OWN_TABLE = {**asdict(STANDARD), "top_pair": [3] * 13}


def hands(*boards):
    return [Hand.of(read_board(board), read_rules({})) for board in boards]


def test_a_showdown_tells_each_pair_in_the_order_of_settlement():
    showdown = Showdown.of(hands(PLAIN, ACES, DEAD), (100, 20, 50), kush_a_point=2)
    assert showdown.pairings == (
        Pairing((0, 1), (1, 1, 1), 1, (0, 9), (False, False), -15, -30, -20, capped_by=1),
        Pairing((0, 2), (0, 0, 0), 0, (0, 0), (False, True), 6, 12, 12),
        Pairing((1, 2), (1, 1, 1), 1, (9, 0), (False, True), 15, 30, 30),
    )
    assert (showdown.points, showdown.stacks) == ((-9, 30, -21), (92, 70, 8))


def test_a_tied_box_scores_nothing_and_spoils_the_bonus():
    boards = "2c 3c 5s/8c 8h 4s 6d 9h/Qc Qd Kc Kd 6s", PLAIN
    (pairing,) = Showdown.of(hands(*boards)).pairings
    assert (pairing.winners, pairing.scoop, pairing.points) == ((None, 0, 0), None, 2)


def test_equal_boxes_are_alive():
    assert not read_board("2c 3c 4d/As Ks 9s 7s 5s/Ah Kh 9h 7h 5h").dead


@pytest.mark.parametrize(
    ("top", "bottom", "classic", "progressive", "repeats"),
    [
        ("Js Jh 2c", "9c 9d 9h 3c 3d", 0, 0, (0, 0)),
        ("Qs Qh 2c", "9c 9d 9h 3c 3d", 14, 14, (0, 14)),
        ("Ks Kh 2c", "9c 9d 9h 3c 3d", 14, 15, (0, 14)),
        ("As Ah 2c", "9c 9d 9h 3c 3d", 14, 16, (0, 14)),
        ("2s 2h 2c", "9c 9d 9h 3c 3d", 14, 17, (14, 14)),
        ("Js Th 2c", "9c 9d 9h 9s 3d", 0, 0, (14, 14)),
        ("Js Th 2c", "Ad 2d 3d 4d 5d", 0, 0, (14, 14)),
        ("As Ah Ac", "9c 9d 9h 3c 2d", 0, 0, (0, 0)),
    ],
)
def test_what_earns_fantasy_in_each_mode(top, bottom, classic, progressive, repeats):
    board = read_board(f"{top}/4c 5h 6s 7c 8c/{bottom}")
    modes = [read_rules({"fantasy": mode}) for mode in ("classic", "progressive", "off")]
    assert [Hand.of(board, rules).earned for rules in modes] == [classic, progressive, 0]
    assert [Hand.of(board, rules, fantasy=14).earned for rules in modes] == [*repeats, 0]


def test_a_game_is_one_hand_a_player_with_the_dealer_moving_on():
    match = new_match(3, fantasy="off")
    for _ in range(3):
        match = with_hand(match, ACES, PLAIN, DEAD)
    assert [one.seating for one in match.rounds] == [(0, 1, 2), (1, 2, 0), (2, 0, 1)]
    assert (match.over, match.totals, match.places) == (True, (90, -27, -63), (1, 2, 3))


def test_fantasy_hands_are_extra_even_after_the_last_and_anyone_may_earn_in_them():
    match = with_hand(new_match(2, deals=1, fantasy="progressive"), ACES, PLAIN)
    assert match.next_deal().view(0).table.fantasy == (0, 16)
    match = with_hand(match, PLAIN, ACES, fantasy=[0])
    match = with_hand(match, PLAIN, ACES, fantasy=[1])
    assert match.next_deal().view(0).table.fantasy == (14, 0)
    match = with_hand(match, PLAIN, DEAD, fantasy=[1])
    assert (match.over, match.counts) == (True, [True, False, False, False])


def test_two_play_on_when_the_third_is_out():
    match = with_hand(new_match(3, fantasy="off", stacks=[5, 100, 100]), DEAD, ACES, PLAIN)
    assert (match.round.deal.showdown.out, match.next_seating) == ((0,), (2, 1))
    assert match.next_deal().view(1).table.stacks == (85, 120)
    assert stacks_after(match.rules, match.next_deal().rounds) == (0, 120, 85)
    match = with_hand(with_hand(match, DEAD, ACES, PLAIN), DEAD, ACES, PLAIN)
    assert (match.over, stacks_after(match.rules, match.rounds)) == (True, (0, 150, 55))


def test_one_player_left_ends_the_game_even_with_fantasy_earned():
    assert with_hand(new_match(2, stacks=[100, 15]), ACES, PLAIN).over


def test_the_fantasy_of_a_player_without_kush_lapses():
    queens = "Qs Qh 2h/Kd Ac Ad 6c 4c/5c 5d 6d 6s 7h"
    match = with_hand(new_match(3, stacks=[100, 2, 100]), ACES, queens, PLAIN)
    showdown = match.round.deal.showdown
    assert (showdown.hands[1].earned, showdown.fantasy) == (14, (14, 0, 0))


def test_figures_and_rates():
    match = with_hand(new_match(3), ACES, PLAIN, DEAD)
    game, deal = match.game, match.round.deal
    assert game.figures(deal, 0) == {"foul": 0, "fantasy": 1, "scoops": 1, "royalty_points": 9}
    assert game.figures(deal, 2) == {"foul": 1, "fantasy": 0, "scoops": 0, "royalty_points": 0}
    assert game.rates(deal) == pytest.approx({"foul": 1 / 3, "fantasy": 1 / 3, "royalties": 3})


@pytest.mark.parametrize(("royalties", "points"), [("bottom_pays_most", 17), (OWN_TABLE, 9)])
def test_every_option_survives_a_record(royalties, points):
    options = {"deals": 4, "fantasy": "progressive", "stacks": [70, 90], "kush_a_point": 2}
    match = with_hand(new_match(2, royalties=royalties, **options), ACES, PLAIN).next_deal()
    again = replay(msgspec.json.decode(msgspec.json.encode(record_of(match)), type=Record))
    assert (again.rules, again.rounds) == (match.rules, match.rounds)
    assert again.totals == (points, -points)


@pytest.mark.parametrize(
    "options",
    [
        {"jokers": True},
        {"deals": 0},
        {"deals": True},
        {"fantasy": "super"},
        {"fantasy": []},
        {"royalties": "mine"},
        {"royalties": {"middle": [1] * 7}},
        {"royalties": {**OWN_TABLE, "middle": [1] * 6}},
        {"royalties": {**OWN_TABLE, "bottom": [-1] * 7}},
        {"stacks": 100},
        {"stacks": [100, 0]},
        {"stacks": [100, 100, 100]},
        {"kush_a_point": 1.5},
    ],
)
def test_a_wrong_option_is_refused_by_name(options):
    with pytest.raises(CardakError, match=next(iter(options))):
        new_match(2, **options).with_deal((0, 1))

"""The three house rules of Fantasy."""

import pytest

from cardak.bots.players import choose
from cardak.engine.core import Standings
from cardak.engine.pineapple.boards import EMPTY, read_board
from cardak.engine.pineapple.moves import read_move
from cardak.engine.pineapple.position import view_of_position
from cardak.engine.pineapple.rules import Fantasy, Rules
from cardak.engine.pineapple.scoring import Hand
from tests.engine.pineapple.positions import ACES, PLAIN, cards, new_match, with_hand

TWO_FULL_HOUSES = "2c 3d 4h/8s 8h 8d 5c 5d/Ks Kh Kd 9c 9d"


def test_a_full_house_in_the_middle_repeats_but_earns_no_first_fantasy():
    board, rules = read_board(TWO_FULL_HOUSES), Rules(middle_repeats=True)
    assert Hand.of(board, Rules(), fantasy=14).earned == 0
    assert Hand.of(board, rules, fantasy=14).earned == 14
    assert Hand.of(board, rules).earned == 0
    assert Hand.of(board, Rules(fantasy=Fantasy.OFF, middle_repeats=True), fantasy=14).earned == 0


@pytest.mark.parametrize("level", ["hard", "master"])
def test_the_better_levels_set_a_fantasy_for_the_middles_repeat(level):
    house, dealt = Rules(middle_repeats=True), cards("Tc 8d 2h 2c 6c 8c 7s 4c 5s 2s 8s 7d 5d 9c")
    for rules, earned in ((Rules(), 0), (house, 14)):
        view = view_of_position(rules, EMPTY, dealt, (), [EMPTY])
        board = read_move(choose("pineapple", level, view, Standings(), 1)).added
        assert Hand.of(board, house, fantasy=14).earned == earned


@pytest.mark.parametrize(("keeps", "again"), [(False, 14), (True, 16)])
def test_a_repeat_may_keep_its_cards(keeps, again):
    match = with_hand(new_match(2, fantasy="progressive", repeat_keeps_cards=keeps), ACES, PLAIN)
    assert match.rounds[-1].deal.showdown.fantasy == (16, 0)
    last = with_hand(match, ACES, PLAIN, fantasy=[0]).rounds[-1]
    assert last.deal.showdown.fantasy[last.seat_of(0)] == again


@pytest.mark.parametrize(
    ("stays", "seatings"), [(False, [(1, 0), (0, 1)]), (True, [(0, 1), (1, 0)])]
)
def test_the_dealer_may_stay_for_a_fantasy_hand_only(stays, seatings):
    earned = with_hand(new_match(2, dealer_stays=stays), ACES, PLAIN)
    after = with_hand(earned, ACES, PLAIN, fantasy=[0])
    assert [earned.next_seating, after.next_seating] == seatings

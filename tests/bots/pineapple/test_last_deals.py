"""The exact odds from the fourth round on, against plain counting."""

from itertools import combinations

import pytest

from cardak.bots.players import advise, rank
from cardak.engine.core import Standings
from cardak.engine.pineapple.boards import read_board
from cardak.engine.pineapple.moves import placements, read_move
from cardak.engine.pineapple.position import view_of_position
from cardak.engine.pineapple.rules import read_rules
from cardak.engine.pineapple.scoring import Hand
from tests.engine.pineapple.positions import cards

OTHERS = ["Kc Kh 2c/6c 6h 7c 7h/Tc Th Td Jc", "2d 2h 5d/6d 6s 7d 7s/Jd Jh Js Ts"]


def fourth_round(board, dealt, **rules):
    others = [read_board(other) for other in OTHERS]
    return view_of_position(
        read_rules(rules), read_board(board), cards(dealt), cards("8c 9c"), others
    )


def last_hands(view, board):
    """The best ending of each last deal: alive, then with Fantasy, then by royalties."""
    ends = {}
    for pair in combinations(view.unseen(), 2):
        hands = (Hand.of(board.plus(one.added), view.rules) for one in placements(board, pair, 2))
        ends[pair] = max((not hand.dead, hand.earned > 0, hand.royalty) for hand in hands)
    return [max(map(ends.get, combinations(deal, 2))) for deal in combinations(view.unseen(), 3)]


@pytest.mark.parametrize("rules", [{}, {"fantasy": "off"}, {"fantasy": "progressive"}])
def test_the_fourth_rounds_odds_are_those_of_plain_counting(rules):
    view = fourth_round("Qs/5c 4d As Ah/3c 3d 8d 9s", "Qh 8h Kd", **rules)
    options = rank("pineapple", view, 250, 1)
    assert len(options) == len(list(view.placements()))
    for option in options:
        ends = last_hands(view, view.board.plus(read_move(option.moves[0]).added))
        alive, fantasy, paid = (sum(column) / len(ends) for column in zip(*ends, strict=True))
        counted = {"foul": 1 - alive, "fantasy": fantasy, "royalties": paid}
        assert option.outlook.odds == pytest.approx(counted)
        assert option.noise == option.outlook.samples == 0
    assert any(0 < option.outlook.odds["foul"] < 1 for option in options)


def test_a_certain_fantasy_is_called_certain():
    view = fourth_round("Qs 9s/5c 4d As Ah/3c 3d 8d", "Qh 3h Kd")
    hint = advise("pineapple", view, Standings(), 1)
    ends = last_hands(view, view.board.plus(read_move(hint.move).added))
    assert len(ends) == 560
    assert all(alive and fantasy for alive, fantasy, _ in ends)
    assert hint.facts == {"fantasy": 100, "alive": 100}

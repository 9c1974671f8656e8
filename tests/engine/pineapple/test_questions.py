"""The `pineapple.*` questions, and the other commands on this game."""

import json

import pytest

from cardak.cli.solve import answer
from cardak.engine.pineapple.boards import read_board
from cardak.engine.pineapple.rules import Rules
from cardak.engine.pineapple.scoring import Hand
from tests.cli.calls import cardak
from tests.engine.pineapple.positions import ACES, DEAD, PLAIN

SCORE = {"ask": "pineapple.score", "boards": [ACES, PLAIN]}
FANTASY = {"ask": "pineapple.fantasy", "hand": "As Ks Qs 9s 2s 9h 8h 7h 4h 2h Tc Td 3d 6c"}
MOVE = {
    "ask": "pineapple.move",
    "level": "hard",
    "board": "Qs/Ah 4c/9s 9h",
    "dealt": "Qh Ad 2c",
    "discards": "",
    "others": ["Kd/3c 3d/8s 7s", None],
    "seed": 3,
}


def asked(question, **changes):
    return answer(json.dumps({**question, **changes}))


def test_house_rules_change_a_score():
    rules = {"fantasy": "progressive", "royalties": "bottom_pays_most", "kush_a_point": 2}
    got = asked(SCORE, rules=rules, stacks=[100, 100])
    assert (got["points"], got["fantasy_cards"], got["stacks"]) == ([17, -17], [16, 0], [134, 66])
    assert asked(SCORE, rules={"fantasy": "off"})["fantasy"] == [False, False]


def test_boards_are_read_as_people_type_them():
    typed = " 2♦,3♦,5♥ / 7C 7D  4H 8D 9D / 10c 10d jc jd 6h "
    assert asked(SCORE, boards=[ACES, typed]) == asked(SCORE)


def test_the_fantasy_board_has_the_royalties_that_are_claimed():
    got = asked(FANTASY)
    assert Hand.of(read_board(got["board"]), Rules()).royalty == got["royalties"] == 17
    assert got["repeat_royalties"] is None


def test_moves_of_a_round_and_of_a_fantasy():
    assert asked(MOVE) == {"move": "place Qh/Ad/"}
    fantasy = asked(MOVE, board="//", dealt=FANTASY["hand"], others=[None])["move"]
    assert Hand.of(read_board(fantasy.removeprefix("place ")), Rules()).royalty == 17


@pytest.mark.parametrize(
    ("question", "changes", "cause"),
    [
        (SCORE, {"boards": [ACES]}, "2 or 3 boards"),
        (SCORE, {"boards": [ACES, ACES]}, "second copy of As"),
        (SCORE, {"boards": [ACES, PLAIN[:-3]]}, "board 2 has 12 cards"),
        (SCORE, {"boards": [ACES, "Qd " + PLAIN[:-3]]}, "top box holds 3"),
        (SCORE, {"boards": [ACES, PLAIN.replace("/", " ")]}, "top/middle/bottom"),
        (SCORE, {"boards": [ACES, PLAIN, DEAD], "stacks": [1, 2]}, "one number a seat"),
        (SCORE, {"stacks": [-1, 2]}, "stacks"),
        (SCORE, {"rules": {"jokers": True}}, "unknown rule"),
        (FANTASY, {"hand": "As Ks"}, "14 to 17"),
        (FANTASY, {"hand": FANTASY["hand"] + " As"}, "second copy of As"),
        (MOVE, {"level": "expert"}, "unknown level"),
        (MOVE, {"dealt": "Qh Ad"}, "3 cards are dealt"),
        (MOVE, {"dealt": "Qh Ad Kd"}, "second copy of Kd"),
        (MOVE, {"board": "//"}, "empty board is dealt 5"),
        (MOVE, {"board": "Qs//"}, "not 1"),
        (MOVE, {"board": DEAD, "dealt": "2c 2d 2s", "others": [None]}, "board is full"),
        (MOVE, {"discards": "5c"}, "0 discards"),
        (MOVE, {"others": []}, "1 or 2 boards"),
        (MOVE, {"stacks": [5]}, "one number a seat"),
    ],
)
def test_a_bad_question_names_its_cause(question, changes, cause):
    assert cause in asked(question, **changes)["error"]


def test_the_arena_reports_the_games_rates_and_its_records_replay(tmp_path):
    players = ("--players", "easy,medium,hard", "--deals", 3, "--seed", 1)
    run = cardak("arena", "pineapple", *players, "--record", tmp_path, "--json")
    assert set(json.loads(run.stdout)["stats"]) == {"foul", "fantasy", "royalties"}
    assert cardak("replay", min(tmp_path.iterdir())).returncode == 0

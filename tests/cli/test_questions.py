"""Answers to single lines."""

import json
from pathlib import Path

import pytest

from cardak.bots.players import choose
from cardak.cli.solve import answer
from cardak.engine.core import Standings
from cardak.engine.tiles import write_tiles
from tests.engine.okey.positions import stacked, stacked_match

CASES = {
    f"{path.stem}:{number}": line
    for path in sorted((Path(__file__).parents[1] / "cases").glob("*.jsonl"))
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
}

VIEW = stacked_match(stacked()).view(0)
OPENING = {"ask": "okey.opening", "indicator": "Y1", "hand": "R12 R13 Y2 K5"}
FITS = {"ask": "okey.fits", "indicator": "Y1", "meld": "R5 *R6 *R7", "tile": "R8"}
SEATS = [{"opened": "runs", "hand": hand} for hand in ("", "R3", "R3", "K4")]
PAIRS = [{**seat, "opened": "pairs"} for seat in SEATS]
SCORE = {"ask": "okey.score", "indicator": "Y1", "seats": SEATS, "finisher": 0, "last_tile": "K1"}
MOVE = {
    "ask": "okey.move",
    "level": "easy",
    "indicator": "Y1",
    "seat": 0,
    "hand": write_tiles(VIEW.hand),
    "history": [],
}


def asked(question, **changes):
    return answer(json.dumps({**question, **changes}))


@pytest.mark.parametrize("line", CASES.values(), ids=CASES)
def test_cases(line):
    expected, given = json.loads(line)["expect"], answer(line)
    assert {key: given.get(key) for key in expected} == expected


def test_a_hand_is_read_as_typed_and_unknown_fields_are_ignored():
    given = asked(OPENING, indicator=" y1", hand="r12,R13 ,  y2\tk5", note=[{}], rules={})
    assert given == {"sum": 36, "melds": ["*R11 R12 R13"], "left": 5, "pairs": 1}


def test_a_table_of_four_pair_openings_is_void():
    assert asked(SCORE, seats=PAIRS, finisher=None, last_tile=None) == {"scores": [0, 0, 0, 0]}


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "Hard:Bedia"])
def test_a_move_is_the_one_made_at_the_table(level):
    given = asked(MOVE, level=level, seed=5, totals=[0, 202, 30, -101], deals_left=2)
    assert given == {"move": choose("okey", level, VIEW, Standings((0, 202, 30, -101), 2), 5)}


@pytest.mark.parametrize(
    ("question", "changes", "cause"),
    [
        ({}, {}, "missing field ask"),
        ({"ask": "okey.opening", "indicator": "Y1"}, {}, "missing field hand"),
        (OPENING, {"ask": "okey.win"}, "unknown ask 'okey.win'"),
        (OPENING, {"hand": 7}, "hand: expected str, got int"),
        (OPENING, {"hand": "R14"}, "unknown tile 'R14'"),
        (OPENING, {"hand": "R5 R5 r5"}, "third copy of R5"),
        (OPENING, {"hand": "Y1 Y1"}, "the indicator is one"),
        (OPENING, {"hand": MOVE["hand"] + " F"}, "at most 22"),
        (OPENING, {"indicator": "F"}, "false joker"),
        (OPENING, {"rules": {"partner": True}}, "unknown rule 'partner'"),
        (FITS, {"rules": {"partners": 1}}, "true or false"),
        (FITS, {"tile": "Y2"}, "third copy of the okey"),
        (FITS, {"meld": "R5 R6 R8"}, "no run, group or pair"),
        (SCORE, {"seats": SEATS[:3]}, "4 seats, not 3"),
        (SCORE, {"finisher": True}, "finisher: expected int | null, got bool"),
        (SCORE, {"finisher": -1}, "finisher is 0 to 3"),
        (SCORE, {"finisher": 10**400}, "finisher is 0 to 3"),
        (SCORE, {"finisher": 1}, "still has tiles"),
        (SCORE, {"finisher": None, "from_hand": True}, "no finisher"),
        (SCORE, {"last_tile": None}, "last_tile"),
        (SCORE, {"last_tile": "R3"}, "third copy of R3"),
        (SCORE, {"seats": PAIRS}, "void"),
        (SCORE, {"seats": [{"opened": None, "hand": ""}] * 4}, "has not opened"),
        (SCORE, {"seats": [{"opened": "yes", "hand": ""}] * 4}, "not 'yes'"),
        (SCORE, {"seats": [{**SEATS[0], "bad_discards": -1}] * 4}, "seats[0].bad_discards"),
        (MOVE, {"level": "expert"}, "unknown level"),
        (MOVE, {"level": "hard:nobody"}, "unknown neighbour"),
        (MOVE, {"seat": 4}, "seat is 0 to 3"),
        (MOVE, {"seat": 1, "hand": write_tiles(VIEW.hand[1:])}, "it is seat 0's turn"),
        (MOVE, {"hand": "R1"}, "seat 0 holds 22"),
        (MOVE, {"history": ["0 draw"]}, "history move 1"),
        (MOVE, {"totals": [1]}, "totals"),
        (MOVE, {"rules": {"x": 1}}, "unknown rule"),
    ],
)
def test_a_bad_question_is_told_its_cause(question, changes, cause):
    assert cause in asked(question, **changes)["error"]


@pytest.mark.parametrize("question", [OPENING, FITS, SCORE, {**MOVE, "seed": 1, "totals": None}])
@pytest.mark.parametrize(
    "value", ["9" * 5000, "1e999", "NaN", '"\\ud800"', "[" * 9999 + "]" * 9999], ids=range(5)
)
def test_no_field_takes_a_monstrous_value(question, value):
    for field in question:
        assert "error" in answer(json.dumps({**question, field: "@"}).replace('"@"', value))

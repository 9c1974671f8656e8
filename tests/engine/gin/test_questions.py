"""The `gin.*` questions, beyond the shared cases."""

import json

import pytest

from cardak.bots.players import choose
from cardak.cli.solve import answer
from cardak.engine.core import Standings
from tests.engine.gin.positions import SCATTERED, played, stacked

DEADWOOD = {"ask": "gin.deadwood", "hand": "7c 7d 7h Kd"}
SHOWDOWN = {
    "ask": "gin.showdown",
    "melds": ["7h 8h 9h", "Kc Kd Ks"],
    "loose": "4c",
    "defenders": ["Jc Jd Js Qc Qd Qs 4d"],
}
MOVE = {
    "ask": "gin.move",
    "level": "easy",
    "seats": 2,
    "upcard": "6c",
    "seat": 1,
    "hand": SCATTERED,
    "history": ["0 take", "0 discard 4d"],
}
BIG_GIN = {"melds": ["6h 7h 8h 9h", "Kc Kd Kh Ks"], "loose": ""}


def asked(question, **changes):
    return answer(json.dumps({**question, **changes}))


def test_cards_are_read_as_typed():
    given = asked(DEADWOOD, hand=" 10♦,jD  q♦️ ,aS")
    assert given == {"deadwood": 1, "melds": ["Td Jd Qd"], "loose": "As"}


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"rules": {"tie_undercuts": True}}, {"ending": "undercut", "penalties": [25, 0]}),
        (BIG_GIN, {"ending": "gin", "penalties": [0, 29]}),
        ({**BIG_GIN, "rules": {"big_gin": True}}, {"ending": "gin", "penalties": [0, 35]}),
        ({"loose": "Ac", "upcard": "2s", "rules": {"spades_double": True}}, {"penalties": [0, 6]}),
        (
            {"loose": "Ac", "rules": {"classic_scoring": True}},
            {"penalties": [0, 3], "scores": [3, 0]},
        ),
    ],
)
def test_a_showdown_follows_the_house_rules(changes, expected):
    assert expected.items() <= asked(SHOWDOWN, **changes).items()


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "master", "Hard:Bedia"])
def test_a_move_is_the_one_made_at_the_table(level):
    view = played(stacked(), "take", "discard 4d", "draw").view(1)
    changes = {"hand": f"{SCATTERED} Kd", "history": [*MOVE["history"], "1 draw"], "seed": 5}
    assert asked(MOVE, level=level, **changes) == {
        "move": choose("gin", level, view, Standings(), 5)
    }


@pytest.mark.parametrize(
    ("question", "changes", "cause"),
    [
        (DEADWOOD, {"hand": "7c 1x"}, "unknown card '1x'"),
        (DEADWOOD, {"hand": "7c 7C"}, "second copy of 7c"),
        (DEADWOOD, {"hand": f"{SCATTERED} Kd Kc"}, "at most 11 cards, not 12"),
        (DEADWOOD, {"rules": {"partners": True}}, "unknown rule"),
        (SHOWDOWN, {"melds": ["Qh Kh Ah"]}, "Qh Kh Ah is no set or run"),
        (SHOWDOWN, {"melds": [""]}, "nothing is no set or run"),
        (SHOWDOWN, {"loose": "4d"}, "second copy of 4d"),
        (SHOWDOWN, {"loose": "Ac 2c 3d 4c 5d"}, "knocker's hand has at most 10"),
        (SHOWDOWN, {"defenders": []}, "1 to 3 hands, not 0"),
        (SHOWDOWN, {"defenders": ["Ac", "Ad", "Ah", "As"]}, "1 to 3 hands, not 4"),
        (SHOWDOWN, {"defenders": ["Ac", ""]}, "defender 2's hand is empty"),
        (SHOWDOWN, {"upcard": "3c"}, "deadwood 4 is over the limit 3"),
        (SHOWDOWN, {"rules": {"spades_double": True}}, "missing field upcard"),
        (MOVE, {"seats": 5}, "2 to 4 players"),
        (MOVE, {"seats": 3, "rules": {"classic_scoring": True}}, "two players only"),
        (MOVE, {"seat": 2}, "seat is 0 to 1"),
        (MOVE, {"history": []}, "it is seat 0's turn"),
        (MOVE, {"history": ["0 take", "0 discard 6c"]}, "history move 2"),
        (MOVE, {"history": ["0 draw", "0 discard 6c"]}, "6c is not in the hand"),
        (MOVE, {"history": ["0 draw", "0 knock 4d"]}, "the deal is over"),
        (MOVE, {"hand": "Ac"}, "seat 1 holds 10"),
        (MOVE, {"hand": SCATTERED.replace("Ac", "4d")}, "second copy of 4d"),
        (MOVE, {"hand": SCATTERED.replace("Ac", "6c")}, "second copy of 6c"),
        (
            MOVE,
            {"hand": f"{SCATTERED} Kd", "history": [*MOVE["history"], "1 take"]},
            "lacks the 4d",
        ),
        (MOVE, {"totals": [1]}, "totals"),
    ],
)
def test_a_bad_question_is_told_its_cause(question, changes, cause):
    assert cause in asked(question, **changes)["error"]


@pytest.mark.parametrize("question", [DEADWOOD, SHOWDOWN, MOVE])
@pytest.mark.parametrize("value", ["9" * 400, '"' + "7c " * 9999 + '"', "[[]]"], ids=range(3))
def test_a_monstrous_value_gets_a_short_error(question, value):
    for field in question:
        assert (
            len(answer(json.dumps({**question, field: "@"}).replace('"@"', value))["error"]) < 300
        )

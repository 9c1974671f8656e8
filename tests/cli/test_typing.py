"""`solve` with misspelt fields and Cyrillic letters."""

import json

import pytest

from cardak.cli.solve import answer

OPENING = {"ask": "okey.opening", "indicator": "Y1", "hand": "R12 R13 R1 K5"}
DEADWOOD = {"ask": "gin.deadwood", "hand": "Ac Kh Tc"}


def asked(question, **more):
    return answer(json.dumps(question | more, ensure_ascii=False))


def scored(hand="K1", **more):
    seats = [{"opened": None, "hand": ""}] * 3 + [{"opened": "runs", "hand": hand, **more}]
    return {"ask": "okey.score", "indicator": "B9", "finisher": None, "seats": seats}


@pytest.mark.parametrize(
    ("question", "field", "meant"),
    [
        *((OPENING, field, "'rules'") for field in ("rule", "ruels", "Rules", "RULES ", "rulеs")),
        (OPENING, "run_12_13_1", "'run_12_13_1' inside 'rules'"),
        (OPENING, "partner", "'partners' inside 'rules'"),
        (DEADWOOD, "big_gin", "'big_gin' inside 'rules'"),
        (scored(), "fromHand", "'from_hand'"),
        (scored(), "bad_discards", "'bad_discards' inside one of 'seats'"),
    ],
)
def test_a_near_miss_is_ignored_with_a_warning(question, field, meant):
    warning = f"'{field}' is ignored: did you mean {meant}?"
    assert asked(question, **{field: True}) == {**asked(question), "warnings": [warning]}


def test_a_seat_is_checked_too():
    assert asked(scored(bad_discard=1, from_hand=True))["warnings"] == [
        "'seats[3].bad_discard' is ignored: did you mean 'bad_discards'?",
        "'seats[3].from_hand' is ignored: did you mean 'from_hand' at the top of the question?",
    ]


def test_an_error_has_the_warning_that_explains_it():
    assert asked({"ask": "gin.deadwood", "hnad": "Ac"}) == {
        "error": "missing field hand",
        "warnings": ["'hnad' is ignored: did you mean 'hand'?"],
    }


def test_a_callers_own_fields_bring_no_warning():
    own = dict.fromkeys(("id", "expect", "name", "note", "comment", "source", "why"), 1)
    assert asked(scored(**own), **own) == asked(scored()) == {"scores": [202, 202, 202, 1]}


@pytest.mark.parametrize("seats", [1, [1], None, {"a": 1}])
def test_malformed_seats_are_only_an_error(seats):
    assert set(asked(scored(), seats=seats)) == {"error"}


def test_cyrillic_look_alikes_are_read_as_latin():
    assert asked(DEADWOOD, hand="Ас Кh тс") == asked(DEADWOOD)
    assert asked(DEADWOOD)["deadwood"] == 21
    assert asked(scored("К1 в10 У4"), indicator="В9") == {"scores": [202, 202, 202, 106]}
    assert "'Ж5'" in asked(OPENING, hand="Ж5")["error"]

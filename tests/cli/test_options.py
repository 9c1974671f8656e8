"""`options` in `solve`."""

import json

import pytest

from cardak.cli.solve import answer

GIN = {
    "ask": "gin.move",
    "level": "master",
    "seats": 2,
    "upcard": "Td",
    "seat": 0,
    "hand": "As 2s 3s 4h 5h 6h 7c 8c 9c Tc Td",
    "history": ["0 take"],
    "seed": 1,
}
PINEAPPLE = {
    "ask": "pineapple.move",
    "level": "master",
    "board": "Qs 4d/Ah Ad 7c 3s/9s 9h 9d 5c 5h",
    "dealt": "Qh 2c Kd",
    "others": [None],
    "seed": 1,
}


def asked(question, **more):
    return json.loads(json.dumps(answer(json.dumps(question | more))))


def test_options_leave_the_move_as_it_is_and_come_best_first():
    found = asked(PINEAPPLE, options=250)
    assert asked(PINEAPPLE) == {"move": found["move"]}
    assert len(found["options"]) == 6
    best = found["options"][0]
    assert (best["moves"], best["noise"]) == ([found["move"]], 0)
    assert best["odds"] == {"foul": 0, "fantasy": 1, "royalties": 13}


def test_only_a_knock_in_hand_is_undercut_and_only_a_winner_has_gin():
    options = asked(GIN, options=4)["options"]
    assert len(options) == 4
    for option in options:
        odds = option["odds"]
        assert odds["gin"] <= odds["win"] == option["winners"][0]
        if option["moves"][0].startswith("knock"):
            assert (odds["gin"], odds["win"] + odds["undercut"]) == (0, pytest.approx(1, abs=1e-3))
    assert any(option["moves"][0].startswith("knock") for option in options)


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ({"options": 0}, "options: expected int >= 1"),
        ({"options": 251}, "options: expected int <= 250"),
        ({"options": 3, "level": "hard"}, "options needs the level master, not 'hard'"),
    ],
)
def test_wrong_options_are_refused_with_the_cause(more, cause):
    assert asked(GIN, **more) == {"error": cause}

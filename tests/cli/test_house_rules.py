import json

import pytest

from cardak.launcher import main
from tests.cli.test_questions import FITS, MOVE, OPENING, SCORE, SEATS, asked
from tests.engine.okey.positions import stacked
from tests.samples.test_samples import V1, stored

ARENA = ["arena", "okey", "--players", "easy,medium,easy,medium", "--seed", "3", "--deals", "4"]
FINED = [
    SEATS[0],
    SEATS[1] | {"unused_takes": 2, "fed": "K9"},
    SEATS[2] | {"shown": True},
    SEATS[3],
]
EXTRAS = dict.fromkeys(("unused_take_penalty", "feeding_penalty", "show_indicator"), True)


@pytest.mark.parametrize(
    ("question", "rules", "field", "usually", "here"),
    [
        (OPENING, {"run_12_13_1": True}, "sum", 36, 39),
        (FITS | {"meld": "R11 R12 R13", "tile": "R1"}, {"run_12_13_1": True}, "add", False, True),
        (FITS | {"tile": "R6"}, {"swaps": "off"}, "swap", True, False),
        (
            FITS | {"meld": "B5 K5 *R5", "tile": "Y5"},
            {"full_group_swap": True},
            "swap",
            True,
            False,
        ),
        (SCORE, {"partners": True}, "scores", [-101, 3, 3, 4], [-101, 3, 0, 4]),
        (SCORE, {"partners": True}, "team_scores", None, [-101, 7, -101, 7]),
        (SCORE | {"seats": FINED}, EXTRAS, "scores", [-101, 3, 3, 4], [-101, 295, -98, 4]),
        (SCORE | {"finisher": None}, {"empty_stock_voids": True}, "void", None, True),
        (
            SCORE | {"from_hand": True},
            {"any_one_turn_finish": True},
            "scores",
            [-101, 3, 3, 4],
            [-202, 6, 6, 8],
        ),
    ],
)
def test_solve_answers_by_the_rules_named(question, rules, field, usually, here):
    assert (asked(question).get(field), asked(question, rules=rules).get(field)) == (usually, here)


def test_a_move_is_asked_and_a_history_read_by_the_rules_named():
    question = MOVE | {"hand": " ".join(stacked("Y1")[:22]), "rules": {"show_indicator": True}}
    assert asked(question) == {"move": "show"}
    assert asked(question, history=["0 show"])["move"] != "show"
    assert "show_indicator" in asked(question, history=["0 show"], rules={})["error"]


def test_the_arena_plays_partners_and_its_records_keep_the_rules(capsys, tmp_path):
    assert (
        main([*ARENA, "--rules", "Partners, swaps=off", "--json", "--record", str(tmp_path)]) == 0
    )
    results = json.loads(capsys.readouterr().out)
    means = [player["mean"] for player in results["players"]]
    assert (results["rules"], means[:2]) == ({"partners": True, "swaps": "off"}, means[2:])
    assert main(["replay", str(min(tmp_path.iterdir())), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["teams"] == [[0, 2], [1, 3]]


def test_the_arena_takes_its_rules_from_a_preset(capsys):
    assert main([*ARENA, "--rules", str(V1 / "okey-rules.json"), "--json"]) == 0
    wanted = stored("okey-rules.json")["rules"]
    wanted.pop("deals", None)
    assert json.loads(capsys.readouterr().out)["rules"] == wanted != {}


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ("partner", "unknown rule 'partner'"),
        ("partners=yes", "partners takes true or false"),
        ('{"swaps": off}', "is no JSON object"),
        ("deals=7", "takes no rule deals"),
        ("ours.cardak", "there is no file ours.cardak"),
        (str(V1 / "pineapple-rules.json"), "rules of pineapple, not of okey"),
    ],
)
def test_the_arena_names_a_wrong_rule(capsys, rules, cause):
    assert main([*ARENA, "--rules", rules]) == 2
    assert cause in capsys.readouterr().err

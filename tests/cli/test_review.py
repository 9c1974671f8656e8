"""`cardak review`."""

import json
import re
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

from cardak.launcher import main
from cardak.session.match import Match, Player
from cardak.session.play_out import played_out
from cardak.session.review.analysis import DealAnalysis
from cardak.storage.records import write_record

PLAYERS = [Player("Ayşe\x1b[2J"), Player("Cavit", "easy")]


@pytest.fixture(scope="module")
def match():
    return played_out(Match.start("pineapple", PLAYERS, {"deals": 1, "fantasy": "off"}, 3), "easy")


@pytest.fixture
def record(match, tmp_path):
    write_record(tmp_path / "game.json", match)
    return str(tmp_path / "game.json")


def test_it_gives_the_windows_analysis_without_qt(match, record):
    check = (
        "import sys; from cardak.launcher import main; main(); sys.exit('PySide6' in sys.modules)"
    )
    done = subprocess.run(
        [sys.executable, "-c", check, "review", record, "--json"], capture_output=True, check=True
    )
    wanted = json.loads(msgspec.json.encode([DealAnalysis(match, 0, 0).review()]))
    names = [player.name for player in PLAYERS]
    assert json.loads(done.stdout) == {"game": "pineapple", "players": names, "reviews": wanted}


def test_it_prints_luck_and_the_better_moves(match, record, capsys):
    assert main(["review", record]) == 0
    printed, review = capsys.readouterr().out, DealAnalysis(match, 0, 0).review()
    faults = [one for one in review.decisions if one.slip]
    assert faults
    assert all(f"better  {one.best[0]}" in printed for one in faults)
    assert f"{review.deal_luck:+.1f}\nLuck of the draws" in printed
    assert "Ayşe" in printed
    assert "\x1b" not in printed


@pytest.mark.slow
def test_classic_okeys_small_points_have_two_decimals(tmp_path, capsys):
    match = played_out(Match.start("classic_okey", PLAYERS, {"deals": 1}, 3), "easy")
    write_record(tmp_path / "game.json", match)
    assert main(["review", str(tmp_path / "game.json")]) == 0
    printed = capsys.readouterr().out
    assert re.search(r"Own choices +-\d\.\d\d\n", printed)
    assert re.search(r"cost \d\.\d\d ± \d\.\d\d\n", printed)


def test_another_player_can_be_named(record, capsys):
    assert main(["review", record, "--json", "--player", "1"]) == 0
    assert [one["player"] for one in json.loads(capsys.readouterr().out)["reviews"]] == [1]
    assert main(["review", record, "--player", "2"]) == 2
    assert "--player is 0 to 1" in capsys.readouterr().err


def test_a_deal_that_is_still_on_stays_secret(tmp_path, capsys):
    write_record(tmp_path / "on.json", Match.start("gin", PLAYERS, seed=1))
    assert main(["review", str(tmp_path / "on.json")]) == 0
    assert capsys.readouterr().out == "The record has no finished deal to review.\n"


def test_a_wrong_or_missing_record_is_named(tmp_path, capsys):
    (tmp_path / "wrong.json").write_text("{}")
    assert main(["review", str(tmp_path / "wrong.json"), "--json"]) == 1
    assert "error" in json.loads(capsys.readouterr().out)
    assert main(["review", str(tmp_path / "none.json")]) == 2
    assert "none.json" in capsys.readouterr().err


def test_automatic_moves_are_named_and_not_graded(capsys):
    sample = str(Path(__file__).parents[1] / "samples/additions/automatic-moves.json")
    assert main(["review", sample, "--json"]) == 0
    (review,) = json.loads(capsys.readouterr().out)["reviews"]
    assert review["automatic"] == [0, 8]
    assert [one["at"] for one in review["decisions"]] == [2, 4, 6]
    assert main(["review", sample]) == 0
    assert "Automatic moves, not graded: 1, 9\n" in capsys.readouterr().out

import json
import sys

import pytest

from cardak.launcher import main
from cardak.storage.records import write_record
from tests.cli.calls import cardak
from tests.engine.okey.positions import stacked, stacked_match

ARENA = ["arena", "okey", "--players", "easy,medium,easy,easy", "--seed", "3", "--deals"]


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    """The results and the records of one arena, played in one process and in two."""
    made = []
    for jobs in (1, 2):
        folder = tmp_path_factory.mktemp("arena") / "records"
        done = cardak(*ARENA, 7, "--jobs", jobs, "--json", "--record", folder)
        assert (done.returncode, done.stderr) == (0, b"")
        made.append((json.loads(done.stdout), sorted(folder.iterdir())))
    return made


def test_any_number_of_jobs_plays_the_same_deals(runs):
    (one, files), (two, other_files) = runs
    assert one["deals"] == len(files) == 8
    assert [path.read_bytes() for path in files] == [path.read_bytes() for path in other_files]
    assert (one["leads"], one["stats"]) == (two["leads"], two["stats"])


def test_the_records_replay_to_the_arenas_means(runs, capsys):
    results, files = runs[0]
    assert [main(["replay", str(path), "--json"]) for path in files] == [0] * 8
    totals = [json.loads(line)["totals"] for line in capsys.readouterr().out.splitlines()]
    means = [sum(scores) / 8 for scores in zip(*totals, strict=True)]
    assert [player["mean"] for player in results["players"]] == means


def test_one_shuffle_has_no_interval(capsys):
    main([*ARENA, "1", "--json"])
    results = json.loads(capsys.readouterr().out)
    assert {entry["ci95"] for entry in results["players"] + results["leads"]} == {None}


def test_a_terminal_gets_progress_and_a_table(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    main([*ARENA, "4"])
    out, err = capsys.readouterr()
    assert "4 of 4 deals" in err
    assert [line.split()[0] for line in out.splitlines()[3:7]] == ["easy", "medium", "easy", "easy"]


def test_replay_prints_the_notebook(runs, capsys):
    path = runs[0][1][0]
    main(["replay", str(path)])
    scores = json.loads(path.read_bytes())["deals"][-1]["scores"]
    rows = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert ["Total", *map(str, scores)] in rows


def test_a_game_in_progress_replays(tmp_path, capsys):
    write_record(tmp_path / "game.json", stacked_match(stacked("R1")).play(0, "discard R1"))
    assert main(["replay", str(tmp_path / "game.json"), "--json"]) == 0
    summary = json.loads(capsys.readouterr().out)
    assert (summary["over"], summary["deals"][0]["scores"]) == (False, None)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [('"1 draw"', '"2 draw"', "seat 1's turn"), ('"version": 1', '"version": 9', "newer")],
)
def test_a_wrong_record_fails_with_one_line(runs, tmp_path, capsys, old, new, cause):
    path = tmp_path / "wrong.json"
    path.write_text(runs[0][1][0].read_text().replace(old, new))
    assert main(["replay", str(path)]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line

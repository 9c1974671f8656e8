"""The kernels are compiled in the background once, in the order asked for, and safely."""

import os
import subprocess
import sys

import pytest

from cardak.bots.search import precompile
from cardak.engine.games import GAMES


@pytest.fixture
def steps(monkeypatch, tmp_path):
    """What the preparation does: `idle`, and then the folder of each module that it compiles."""
    done = []
    monkeypatch.setattr(precompile, "STAMP", tmp_path / "stamp")
    monkeypatch.setattr(precompile, "lower_priority", lambda: done.append("idle"))
    monkeypatch.setattr(precompile, "import_module", lambda name: done.append(name.split(".")[2]))
    return done


def test_games_are_compiled_in_the_order_given_at_the_lowest_priority(steps):
    games = [*GAMES][::-1]
    assert precompile.main(games) == 0
    assert list(dict.fromkeys(steps)) == ["idle", "search", *games]


def test_a_later_launch_compiles_nothing_until_numba_changes(steps, monkeypatch):
    precompile.main([*GAMES])
    steps.clear()
    precompile.main([*GAMES][::-1])
    assert steps == ["idle"]
    monkeypatch.setattr(precompile, "version", lambda _: "999")
    precompile.main([*GAMES])
    assert set(steps) > set(GAMES)


def test_a_preparation_that_was_cut_short_is_made_again(steps, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(precompile, "import_module", sys.exit)
        with pytest.raises(SystemExit):
            precompile.main([*GAMES])
    precompile.main([*GAMES])
    assert set(steps) > set(GAMES)


@pytest.mark.slow
def test_two_processes_may_compile_at_once(tmp_path):
    code = (
        "import pathlib, sys; from cardak.bots.search import compiled;"
        "compiled._BOTS = pathlib.Path(sys.argv[1]);"
        "from cardak.bots.search.kernel.masks import height;"
        "print(height(5), len(height.stats.cache_hits))"
    )
    env = {key: value for key, value in os.environ.items() if not key.startswith("NUMBA")}
    command = [sys.executable, "-c", code, tmp_path]
    both = [subprocess.Popen(command, stdout=subprocess.PIPE, env=env) for _ in range(2)]
    assert [one.communicate()[0].split()[0] for one in both] == [b"3", b"3"]
    assert subprocess.check_output(command, env=env).split() == [b"3", b"1"]
    assert list(tmp_path.rglob("*.nbc"))

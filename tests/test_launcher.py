import subprocess
import sys
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import pytest

from cardak import __version__
from cardak.launcher import main
from tests.cli.calls import FITS

FOUR = "--players easy,easy,easy,easy"


def imported_by(code, **options):
    script = f"import sys\nfrom cardak import launcher\n{code}\nprint(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, **options)
    assert done.stderr == ""
    return set(done.stdout.splitlines()[-1].split())


@pytest.mark.parametrize(
    ("argv", "entry", "arguments"),
    [
        ([], "ui.app.run", (None, None, None)),
        (["play", "Okey"], "ui.app.run", ("okey", None, None)),
        (["play", "okey", "--seed", "0"], "ui.app.run", ("okey", 0, None)),
        (["open", __file__], "ui.app.run", (None, None, __file__)),
        (["self-test"], "ui.selftest.run", (None,)),
        (["self-test", "--screenshots", "here"], "ui.selftest.run", (Path("here"),)),
        (["--think"], "bots.worker.main", ()),
        (["--prepare", "gin"], "bots.search.precompile.main", (["gin"],)),
        (["--tunnel"], "net.wormholes.process.main", ()),
    ],
)
def test_each_call_reaches_its_entry_point(monkeypatch, argv, entry, arguments):
    package, module, function = entry.rsplit(".", 2)
    calls = []
    stand_in = SimpleNamespace(**{function: lambda *given: calls.append(given) or 7})
    monkeypatch.setattr(import_module(f"cardak.{package}"), module, stand_in, raising=False)
    assert main(argv) == 7
    assert calls == [arguments]


@pytest.mark.parametrize("name", ["Ayşe'nin oyunu.cardak", "GAME.JSON", "-1.cardak"])
def test_a_record_alone_is_opened_by_its_whole_path(monkeypatch, tmp_path, name):
    calls = []
    monkeypatch.setattr("cardak.launcher._window", lambda *given: calls.append(given))
    monkeypatch.chdir(tmp_path)
    Path(name).touch()
    main([name])
    assert calls == [(None, None, str(Path.cwd() / name))]


def test_a_bare_call_imports_nothing_before_the_window():
    modules = imported_by("launcher._window = lambda: 0\nlauncher.main([])")
    assert {name for name in modules if "cardak" in name} == {"cardak", "cardak.launcher"}
    assert "argparse" not in modules


def test_the_commands_never_import_qt(tmp_path):
    calls = [
        "solve",
        f"arena okey {FOUR} --deals 1 --seed 1 --record .",
        "replay okey-1-00001.json",
    ]
    code = f"assert not any(launcher.main(call.split()) for call in {calls})"
    assert not imported_by(code, input=FITS, cwd=tmp_path) & {"PySide6", "shiboken6"}


def test_version_and_help(capsys):
    assert main(["--version"]) == 0
    assert capsys.readouterr().out == f"cardak {__version__}\n"
    assert main(["--help"]) == 0
    shown = capsys.readouterr().out
    assert "self-test" in shown
    assert "--think" not in shown


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("dance", "dance"),
        ("--seed 1", "COMMAND"),
        ("play", "GAME"),
        ("play chess", "game 'chess'"),
        ("play okey --seed x", "'x' is not a whole number"),
        ("open", "FILE"),
        ("open .", "there is no file"),
        ("nowhere.cardak", "there is no file nowhere.cardak"),
        ("solve nowhere", "nowhere"),
        ("solve .", "cannot read"),
        ("solve a b\nc", "b c"),
        ("replay nowhere", "nowhere"),
        ("replay .", "cannot read"),
        (f"arena okey {FOUR}", "--deals"),
        (f"arena okey {FOUR} --deals 0", "1 or more"),
        (f"arena okey {FOUR} --deals 4 --jobs 0", "--jobs"),
        (f"arena okey {FOUR} --deals 4 --record file", "cannot make the folder"),
        ("arena okey --players easy,hard --deals 4", "takes 4 players, not 2"),
        ("arena okey --players easy,easy,easy,best --deals 4", "unknown level 'best'"),
    ],
)
def test_a_wrong_call_exits_2_with_one_line(capsys, monkeypatch, tmp_path, call, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "file").touch()
    assert main(call.split(" ")) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err

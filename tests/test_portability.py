"""What differs on Windows and macOS, as far as any system can check it."""

import ast
import os
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from cardak.bots.worker import HEADER, framed
from cardak.launcher import main
from cardak.storage.files import write_atomically
from cardak.storage.names import file_name

ROOT = Path(__file__).parents[1]
RECORD = ROOT / "tests" / "samples" / "v1" / "finished-game.json"
FORBIDDEN = re.compile(r'[<>:"/\\|?*\x00-\x1f]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.I)
ARENA = ["arena", "gin", "--players", "easy,easy", "--deals", "4", "--seed", "1"]


def calls_in(*folders):
    for path in (path for folder in folders for path in (ROOT / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call):
                yield f"{path.name}:{node.lineno}", ast.unparse(node.func), node


def test_no_text_is_read_or_written_in_the_systems_encoding():
    careless = [
        place
        for place, name, call in calls_in("app")
        if re.search(r"^open$|(path|file)\.open$|\.(read|write)_text$", name, re.I)
        and not re.search(r"'utf-8|'[rwax]b'", ast.unparse(call))
    ]
    assert careless == []


def test_pipes_carry_utf8_whatever_the_code_page(tmp_path):
    western = {**os.environ, "PYTHONIOENCODING": "cp1252", "PYTHONUTF8": "0"}
    command = [sys.executable, "-m", "cardak"]
    shown = subprocess.run([*command, "replay", RECORD], env=western, capture_output=True)
    assert "Ayşe".encode() in shown.stdout
    question = '{"ask": "ışık"}'.encode()
    answer = subprocess.run([*command, "solve"], input=question, env=western, capture_output=True)
    assert "ışık".encode() in answer.stdout


def test_processes_are_spawned_and_never_forked():
    starts = [
        ast.unparse(call)
        for _, name, call in calls_in("app")
        if re.search(r"ProcessPoolExecutor$|multiprocessing\.(Pool|Process)$|os\.fork", name)
    ]
    assert starts
    assert all("get_context('spawn')" in start for start in starts)


@pytest.mark.parametrize("name", ["CON", "nul.txt", "a:b", "what?", "dot.", "a\\b", "\t", "x/y "])
def test_a_players_name_gives_a_file_name_that_windows_takes(name):
    assert FORBIDDEN.search(name)
    assert not FORBIDDEN.search(file_name(name))


def test_windows_and_macos_can_hold_our_own_files():
    folders = ("app", "benchmarks", "docs", "packaging", "resources", "tests", "training")
    paths = [path.relative_to(ROOT) for folder in folders for path in (ROOT / folder).rglob("*")]
    assert [path for path in paths if FORBIDDEN.search(path.name)] == []
    assert max(Counter(str(path).casefold() for path in paths).values()) == 1


@pytest.mark.parametrize(("refusals", "content"), [(2, b"new"), (99, b"old")])
def test_a_locked_file_is_replaced_once_it_is_let_go(monkeypatch, tmp_path, refusals, content):
    path, replace, locked = tmp_path / "game.json", Path.replace, iter(range(refusals))
    path.write_bytes(b"old")

    def replace_unless_locked(source, target):
        if next(locked, None) is not None:
            raise PermissionError(13, "The process cannot access the file")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", replace_unless_locked)
    if content == b"old":
        with pytest.raises(PermissionError):
            write_atomically(path, b"new")
    else:
        write_atomically(path, b"new")
    assert {one.name: one.read_bytes() for one in tmp_path.iterdir()} == {"game.json": content}


@pytest.mark.parametrize(
    ("argv", "status"),
    [(["--help"], 0), (["dance"], 2), (["solve"], 2), (["replay", str(RECORD)], 0), (ARENA, 0)],
)
def test_the_commands_run_without_standard_streams(monkeypatch, argv, status):
    for name in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, name, None)
    assert main(argv) == status


def test_the_bots_answer_over_pipes_with_no_standard_error():
    code = "import sys, cardak.launcher as l; sys.stderr = None; sys.exit(l.main(['--think']))"
    done = subprocess.run(
        [sys.executable, "-c", code], input=framed("\r\n\x1a"), stdout=subprocess.PIPE
    )
    assert done.returncode == 0
    assert HEADER.unpack_from(done.stdout) == (len(done.stdout) - HEADER.size,)

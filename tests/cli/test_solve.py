"""`solve` as a stream: encodings, bad lines, pipes and signals."""

import io
import json
import os
import signal
import sys
import tracemalloc

import pytest

from cardak.cli.lines import read_lines
from tests.cli.calls import FITS, FITS_ANSWER, cardak, started

MEGABYTE = 1024 * 1024
on_posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and pipes")


def answers(done):
    return [json.loads(line) for line in done.stdout.decode().splitlines()]


@pytest.mark.parametrize("at_once", [1, 3, 4096])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_lines_are_the_same_however_they_are_encoded_and_cut(encoding, mark, at_once):
    source = io.BytesIO(f"{mark}\r\n{{ç}}\r\n \n\n\ufeff{{Ċ♠}}\r{{}}".encode(encoding))
    assert list(read_lines(lambda _: source.read(at_once))) == ["{ç}", "{Ċ♠}", "{}"]


def test_the_limit_is_one_megabyte():
    source = io.BytesIO(b"x" * MEGABYTE + b"\r\n" + b"x" * (MEGABYTE + 1))
    assert [line and len(line) for line in read_lines(source.read)] == [MEGABYTE, None]


def test_a_long_line_is_not_held_in_memory():
    chunks = iter([b"x" * 65536] * 320 + [b"\nnext"])
    tracemalloc.start()
    lines = list(read_lines(lambda _: next(chunks, b"")))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert lines == [None, "next"]
    assert peak < 3 * MEGABYTE


def test_a_file_and_standard_input_are_read_alike(tmp_path):
    path = tmp_path / "sorular ç.jsonl"
    path.write_text(f"{FITS}\r\n" * 2, encoding="utf-16", newline="")
    for done in (cardak("solve", path), cardak("solve", input=path.read_bytes())):
        assert (done.returncode, answers(done)) == (0, [FITS_ANSWER] * 2)


def test_a_bad_line_never_stops_the_next():
    bad = [b"\xc3(\xff", b"{", b"[]", b"null", b'{"x":' * 50_000, b"\0", b"x" * 2 * MEGABYTE]
    done = cardak("solve", input=b"".join(line + f"\n{FITS}\n".encode() for line in bad))
    assert (done.returncode, done.stderr) == (1, b"")
    assert answers(done)[1::2] == [FITS_ANSWER] * len(bad)
    assert [list(reply) for reply in answers(done)[::2]] == [["error"]] * len(bad)


def test_output_is_utf8_whatever_the_system_prefers():
    legacy = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    done = cardak("solve", input=FITS.replace("R8", "ş8").encode(), env=legacy)
    assert "'ş8'" in answers(done)[0]["error"]


def ask(process):
    process.stdin.write(f"{FITS}\r\n".encode())
    process.stdin.flush()


@on_posix
def test_each_line_is_answered_at_once_and_ctrl_c_ends_quietly():
    with started("solve") as process:
        for _ in range(2):
            ask(process)
            assert json.loads(process.stdout.readline()) == FITS_ANSWER
        process.send_signal(signal.SIGINT)
        assert (process.wait(60), process.stderr.read()) == (130, b"")


def test_a_reader_that_leaves_ends_it_quietly():
    with started("solve") as process:
        process.stdout.close()
        ask(process)
        assert (process.wait(60), process.stderr.read()) == (141, b"")

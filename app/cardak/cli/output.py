"""Output of the commands: UTF-8, whole lines, flushed at once."""

import io
import json
import sys
from collections.abc import Mapping, Sequence

_LONGEST_COMPLAINT = 400


def use_utf8() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")


def say(text: str) -> None:
    print(text, flush=True)


def say_json(data: Mapping[str, object]) -> None:
    say(json.dumps(data, ensure_ascii=False, allow_nan=False))


def complain(message: str) -> None:
    print(f"cardak: {printable(message)[:_LONGEST_COMPLAINT]}", file=sys.stderr, flush=True)


def trouble(error: OSError) -> str:
    cause = error.strerror or str(error)
    return f"{error.filename}: {cause}" if error.filename else cause


def printable(text: str) -> str:
    """Replaces line ends and terminal control characters with spaces."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def table(rows: Sequence[Sequence[object]]) -> str:
    """Columns, the first flush left and the others flush right.

    >>> print(table([("Deal", "Ayşe"), (1, -101)]))
    Deal  Ayşe
    1     -101
    """
    cells = [[printable(str(cell)) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    lines = ((first.ljust(widths[0]), *map(str.rjust, rest, widths[1:])) for first, *rest in cells)
    return "\n".join("  ".join(line).rstrip() for line in lines)

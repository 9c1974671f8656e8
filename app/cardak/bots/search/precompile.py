"""Compiles the kernels ahead of play, so that nobody waits for Numba at the table.

Any number of processes may compile at once. Numba writes each kernel's files under another name
and then renames them, so each process finds a kernel whole or compiles it itself.
"""

import contextlib
import multiprocessing
import sys
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from cardak.bots.priority import lower_priority
from cardak.bots.search import compiled

#: Says what was last compiled to the end. It lies beside the kernels, and is deleted with them.
STAMP = Path(compiled.__file__).parents[1] / "__pycache__" / "kernels.stamp"


def main(games: Sequence[str] = ()) -> int:
    """Compiles all games at once or, if some are named, those in turn at the lowest priority."""
    folders: dict[str, list[str]] = {}
    for name in compiled.kernel_modules():
        folders.setdefault(name.split(".")[2], []).append(name)
    if games:
        _in_background([name for one in ("search", *games) for name in folders.get(one, ())])
        return 0
    _compile(folders.pop("search"))
    with ProcessPoolExecutor(len(folders), multiprocessing.get_context("spawn")) as pool:
        list(pool.map(_compile, folders.values()))
    return 0


def _in_background(names: list[str]) -> None:
    """Compiles these modules, unless an earlier launch did: loading them too takes seconds."""
    lower_priority()
    sources = (find_spec(name) for name in (compiled.__name__, *sorted(names)))
    changed = [Path(spec.origin).stat().st_mtime_ns for spec in sources if spec and spec.origin]
    stamp = repr((sys.version, version("numba"), changed)).encode()
    with contextlib.suppress(OSError):
        if STAMP.read_bytes() == stamp:
            return
    _compile(names)
    with contextlib.suppress(OSError):
        STAMP.write_bytes(stamp)


def _compile(names: list[str]) -> None:
    for name in names:
        import_module(name)

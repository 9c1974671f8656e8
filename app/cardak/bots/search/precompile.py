"""Compiles every kernel ahead of play, so that nobody waits for Numba at the table."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module

from cardak.bots.search.compiled import kernel_modules


def main() -> int:
    """Compiles the shared kernels, and then each game's in a process of its own."""
    folders: dict[str, list[str]] = {}
    for name in kernel_modules():
        folders.setdefault(name.split(".")[2], []).append(name)
    _compile(folders.pop("search"))
    with ProcessPoolExecutor(len(folders), multiprocessing.get_context("spawn")) as pool:
        list(pool.map(_compile, folders.values()))
    return 0


def _compile(names: list[str]) -> None:
    for name in names:
        import_module(name)

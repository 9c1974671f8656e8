"""Has Numba compile every kernel now, so that nobody waits for it at the table."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module

from cardak.bots.search.compiled import kernel_modules
from cardak.engine.games import GAMES


def main() -> int:
    _compile("search")
    with ProcessPoolExecutor(len(GAMES), multiprocessing.get_context("spawn")) as pool:
        list(pool.map(_compile, GAMES))
    return 0


def _compile(folder: str) -> None:
    for name in kernel_modules():
        if f".{folder}." in name:
            import_module(name)

"""The window beside a bare PySide6 one: `python -m benchmarks.window [launch] [GAME …]`.

It needs a display of 1920×1080 or more; Xvfb will do.
"""

import compileall
import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles

import psutil

import cardak
from cardak.bots.players import choose
from cardak.engine.games import GAMES
from cardak.session.opponents import quick_match
from cardak.storage.profile import ProfileFolder
from cardak.storage.records import SavedGame
from cardak.ui.shell.application import has_display

LAUNCHES = 15


@contextmanager
def probe(*arguments, home=None):
    """Starts a probe. Gives the process, its first line, and the seconds that took."""
    with tempfile.TemporaryDirectory() as scratch:
        began = time.perf_counter()
        with subprocess.Popen(
            [sys.executable, "-m", "benchmarks.window_probe", *arguments],
            env={**os.environ, "CARDAK_HOME": home or scratch},
            stdout=subprocess.PIPE,
        ) as process:
            line = process.stdout.readline()
            seconds = time.perf_counter() - began
            try:
                if not line:
                    raise RuntimeError(f"the probe {arguments} said nothing")
                yield process, line, seconds
            finally:
                process.kill()


def save_a_long_game(home):
    """A classic game of Okey at the start of its last deal."""
    match = quick_match("okey", "You", ["easy"] * 3, {"deals": 11}, seed=1)
    while match.deal_number < 11:
        player = match.to_move[0]
        match = match.play(player, choose("okey", "easy", match.view(player), match.standings, 1))
        match = match.next_deal() if match.deal_over else match
    ProfileFolder(Path(home, "profiles", "default")).save_slot("okey").save(SavedGame(match))


def launch():
    def seconds(*arguments, home=None):
        with probe(*arguments, home=home) as (_, _, taken):
            return taken

    with tempfile.TemporaryDirectory() as home:
        save_a_long_game(home)
        runs = [
            (seconds("bare"), seconds("home"), seconds("home", home=home))
            for _ in range(LAUNCHES + 1)
        ][1:]
    print(f"launch, bare window: {median(run[0] for run in runs) * 1000:.0f} ms")
    for place, name in ((1, "first launch"), (2, "with ten deals saved")):
        taken, ratio = median(r[place] for r in runs), median(r[place] / r[0] for r in runs)
        print(f"launch, {name}: {taken * 1000:.0f} ms, {ratio:.2f} times bare")


def table(game):
    def measured(task):
        with probe(game, task) as (_, line, _):
            return json.loads(line)

    for task, what in (("frames", "dragging"), ("celebration", "celebrations")):
        times = measured(task)
        print(
            f"{game}, {len(times)} frames of {what}: median {median(times):.1f} ms, "
            f"99th percentile {quantiles(times, n=100)[98]:.1f} ms, worst {max(times):.1f} ms"
        )
    with probe("bare", "large") as (process, _, _):
        time.sleep(1)
        bare = psutil.Process(process.pid).memory_info().rss / 2**20
    marks = measured("memory")
    print(
        f"{game}, memory: {max(marks):.0f} MB, {max(marks) / bare:.2f} times bare ({bare:.0f} MB);"
        f" after every tenth deal: {' '.join(f'{mark:.0f}' for mark in marks)}"
    )
    print(f"{game}, waiting for the player: {measured('idle'):.2%} of a core")


def main(parts=()):
    if not has_display():
        print("There is no display, so Qt paints offscreen: frames will seem faster than they are.")
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    # An installed program has its bytecode, whatever PYTHONDONTWRITEBYTECODE says.
    for folder in (Path(cardak.__file__).parent, Path(__file__).parent):
        compileall.compile_dir(folder, quiet=1)
    for part in parts or ("launch", *GAMES):
        launch() if part == "launch" else table(part)


if __name__ == "__main__":
    main(sys.argv[1:])

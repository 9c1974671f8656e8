"""The window beside a bare PySide6 one: `python -m benchmarks.window [launch] [past] [GAME …]`.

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
from functools import partial
from pathlib import Path
from statistics import median, quantiles

import psutil

import cardak
from cardak.bots.players import choose
from cardak.engine.games import GAMES
from cardak.session.opponents import quick_match
from cardak.session.play_out import played_out
from cardak.storage.album import with_game
from cardak.storage.profile import Album, Profile, ProfileFolder
from cardak.storage.records import SavedGame, encode_game
from cardak.ui.shell.application import has_display

LAUNCHES = 45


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


def save_many_games(home, count=10_000):
    """So many past games, each with a file among the reviews, the puzzles and the ratings."""
    folder = ProfileFolder(Path(home, "profiles", "default"))
    game = SavedGame(played_out(quick_match("gin", "You", ["easy"], {}, seed=1), "easy"))
    folder.slot.save(Profile(album=with_game(Album(), game)))
    record = encode_game(game)
    for kind in (folder.games, folder.reviews, folder.puzzles, folder.ratings):
        kind.mkdir()
    for id in (f"{number:016x}" for number in range(count)):
        (folder.games / f"{id}.json").write_bytes(record.replace(game.id.encode(), id.encode()))
        for path in (folder.reviews / id, folder.puzzles / f"{id}-0", folder.ratings / id):
            path.with_suffix(".json").touch()


def past_games():
    """The launch with 10,000 past games beside one with none, by the window's processor time."""

    def seconds(home):
        with probe("home", home=home) as (process, _, _):
            return sum(psutil.Process(process.pid).cpu_times()[:2])

    with tempfile.TemporaryDirectory() as none, tempfile.TemporaryDirectory() as many:
        save_many_games(none, 0)
        save_many_games(many)
        ratios = [seconds(many) / seconds(none) for _ in range(LAUNCHES + 1)][1:]
    low, middle, high = quantiles(ratios)
    print(f"launch with 10,000 past games: {middle:.2f} times none ({low:.2f} to {high:.2f})")


def launch():
    """The first round is not counted. It leaves what a player's earlier launches would have."""

    def seconds(*arguments, home=None):
        with probe(*arguments, home=home) as (process, _, taken):
            process.wait()
            return taken

    with tempfile.TemporaryDirectory() as home:
        save_a_long_game(home)
        runs = [
            (seconds("bare"), seconds("home"), seconds("home", home=home))
            for _ in range(LAUNCHES + 1)
        ][1:]
    print(f"launch, bare window: {median(run[0] for run in runs) * 1000:.0f} ms")
    for place, name in ((1, "first launch"), (2, "with ten deals saved")):
        taken = median(run[place] for run in runs) * 1000
        low, middle, high = quantiles(run[place] / run[0] for run in runs)
        print(f"launch, {name}: {taken:.0f} ms, {middle:.2f} times bare ({low:.2f} to {high:.2f})")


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
    for part in parts or ("launch", "past", *GAMES):
        {"launch": launch, "past": past_games}.get(part, partial(table, part))()


if __name__ == "__main__":
    main(sys.argv[1:])

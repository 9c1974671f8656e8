"""Plays on a disk that is really full, frees it, and checks that nothing was lost. Linux only.

    unshare -rm python -m tests.ui.full_disk

It mounts a 1 MB tmpfs on a new temporary folder, which only this process sees.
"""

import os
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

from cardak.storage.exports import import_profile
from cardak.storage.notebooks import read_notebook
from cardak.storage.places import EVENING
from cardak.storage.profile import PROFILE
from cardak.storage.progress import Progress
from cardak.storage.records import read_game
from cardak.storage.rescue import rescue
from cardak.storage.roster import Roster
from tests.ui.self_playing import Alone, Evenings, Notebook, moves_in, open_player


def fill(path):
    with suppress(OSError), path.open("ab", buffering=0) as file:
        while True:
            file.write(bytes(4096))


def play(player, done):
    player.start()
    player.me.wait(lambda: done() or player.step())


def check(what, found, wanted):
    print(f"{what}: {found}")
    assert found == wanted, f"wanted {wanted}"


def check_folder(folder):
    books = [read_notebook(slot.path) for slot in folder.notebooks.slots()]
    check("  notebook entries", [len(book.entries) for book in books], [6])
    evenings = PROFILE.read(folder.slot.path).evenings
    check("  evening results", [best.tries for best in evenings.values()], [1])
    games = sorted(read_game(path).match.game.name for path in folder.games.iterdir())
    check("  past games", games, ["okey", "pineapple"])


def main(disk, elsewhere):
    me = open_player("evening", disk / "home").me
    window, context, ballast = me.window, me.window.context, disk / "ballast"
    window.navigator.show_home()
    me.set_table("pineapple")
    context.save_queue.wait()

    fill(ballast)
    context.change_profile(name="Ayşe")
    me.wait(lambda: "cannot be saved" in me.reads())
    me.wait(lambda: not me.step())
    context.save_queue.wait()
    check(
        "the game with friends is kept", (context.folder.path / "friends/here.json").exists(), True
    )
    notebook = Notebook(me)
    play(notebook, lambda: notebook.progress()[1] == 6)
    play(Evenings(me, EVENING), lambda: context.profile.evenings)
    check("the title", window.windowTitle(), "Not saved — Çardak")
    check("quitting goes through", window.close(), False)
    me.press("Cancel")

    print("saved elsewhere and imported")
    (file,) = rescue(disk / "home", "default", elsewhere / "out.json", Progress())
    roster = Roster(elsewhere)
    check_folder(roster.folder(import_profile(roster, file, [], Progress())))

    print("freed, with no further move")
    ballast.unlink()
    me.wait(lambda: window.windowTitle() == "Çardak")
    check_folder(context.folder)

    print("full a second time, and freed just before quitting")
    fill(ballast)
    okey = Alone(me, "okey")
    okey.start()
    me.screen.controller.save()
    me.wait(lambda: "cannot be saved" in me.reads())
    me.wait(lambda: okey.progress()[1] >= 10 or okey.step())
    moves = okey.progress()[1]
    ballast.unlink()
    check("  quitting goes through", window.close(), True)
    check("  moves", moves_in(read_game(context.folder.save_slot("okey").path).match), moves)


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as disk, tempfile.TemporaryDirectory() as elsewhere:
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=1m", "tmpfs", disk], check=True)
        try:
            main(Path(disk), Path(elsewhere))
        finally:
            subprocess.run(["umount", disk], check=True)

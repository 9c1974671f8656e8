"""Plays a deal of each game as a screen reader would, through a real AT-SPI bus.

    xvfb-run /usr/bin/python3 tests/ui/access/through_atspi.py .venv/bin/cardak

The arguments are the command that starts the game, which may be an installed one. It needs
at-spi2-core, python3-pyatspi, dbus and xdotool. The game gets a session bus and a home of its own.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PATIENCE_S = 60
#: By game: `hand`, the name of the player's own pieces; `turns`, the keys of each turn, unless it
#: is a draw and a discard; and `asks_first`, whether a question comes before the deal.
GAMES = {
    path.parent.name: json.loads(path.read_text())
    for path in sorted(Path(__file__).parents[1].glob("games/*/screen_reader.json"))
}
ENDED = re.compile(r"You: \S+, total")


class Reader:
    def __init__(self):
        import pyatspi
        from gi.repository import GLib

        self._registry, self._loop = pyatspi.Registry, GLib.MainContext.default()
        self.game, self.said, self.focused = None, [], []
        self._registry.registerEventListener(self._announced, "object:announcement")
        self._registry.registerEventListener(self._focus_moved, "object:state-changed:focused")

    def _announced(self, event):
        self.said.append(event.any_data)

    def _focus_moved(self, event):
        if event.detail1:
            self.focused.append(event.source)

    def wait(self, what, done):
        end = time.monotonic() + PATIENCE_S
        while (found := done()) in (None, False, []):
            check(self.game.poll() is None, f"the game ended with {self.game.returncode}")
            check(time.monotonic() < end, f"waited in vain for {what}; heard {self.said[-3:]}")
            time.sleep(0.05)
            while self._loop.iteration(False):
                pass
        return found

    def keys(self, *names):
        subprocess.run(["xdotool", "key", "--delay", "60", *names], check=True)

    def tree(self, node=None):
        """Everything that is showing."""
        import pyatspi

        for child in self._registry.getDesktop(0) if node is None else node:
            if child is not None and (
                node is None or child.getState().contains(pyatspi.STATE_SHOWING)
            ):
                yield child
                yield from self.tree(child)

    def find(self, role, name=""):
        found = (one for one in self.tree() if one.getRoleName() == role)
        return next((one for one in found if one.name.startswith(name)), None)

    def heard(self, pattern):
        return any(re.search(pattern, text) for text in self.said)


def check(holds, fault):
    if not holds:
        sys.exit(f"FAILED: {fault}")


def play_turn(reader, game, hand, turn):
    """Plays the simplest legal turn."""
    if turns := GAMES[game].get("turns"):
        reader.keys(*turns[turn])
    else:
        if reader.find("label", "Your turn: draw"):
            reader.keys("d")
            reader.wait("the drawn piece", lambda: reader.heard("You get: "))
        spot = next(n for n, item in enumerate(hand) if item.name != "empty slot")
        reader.keys("Up", *["Left"] * 16, *["Right"] * spot, "x")
    reader.wait("the move", lambda: reader.heard("You (discard|place)") or ask(reader))
    while not re.search("You (discard|place)", reader.said[0]):
        del reader.said[0]


def ask(reader):
    """Presses the button with which a warning is overruled."""
    for one in reader.tree():
        if one.getRoleName().endswith("button") and "anyway" in one.name:
            one.queryAction().doAction(0)
            break


def play(reader, game):
    hand = reader.wait("the hand", lambda: reader.find("list", GAMES[game]["hand"]))
    window = subprocess.check_output(["xdotool", "search", "--onlyvisible", "--name", "ardak"])
    subprocess.run(["xdotool", "windowfocus", "--sync", window.split()[-1]], check=True)
    if GAMES[game].get("asks_first"):
        reader.wait("the question", lambda: reader.find("dialog"))
        reader.keys("Return")
    told = []
    for turn in range(200):
        due = "Your turn" if turn else "Your turn|[Dd]iscard a"
        reader.wait("a turn", lambda due=due: reader.heard(due) or reader.heard(ENDED))
        told += reader.said
        if reader.heard(ENDED):
            break
        reader.said.clear()
        if not turn:
            look_round(reader, hand)
        play_turn(reader, game, hand, turn)
    dialog = reader.wait("the showdown", lambda: reader.find("dialog"))
    reader.keys("equal")

    def hands():
        dialogs = (one for one in reader.tree(dialog.parent) if one.getRoleName() == "dialog")
        return [
            one for sheet in dialogs for one in reader.tree(sheet) if one.getRoleName() == "list"
        ]

    lists = reader.wait("the sums", hands)
    check(lists and all(one.name for one in lists), "the showdown's hands have no names")
    moves = [text for text in told if re.search(r" (discards|places) ", text)]
    check(moves, "no opponent's move was announced")
    print(f"{game}: {turn} turns, {len(told)} announcements, such as: {moves[0]}")
    print(f"  showdown: {dialog.name}; {told[-1]}")
    reader.keys("ctrl+shift+h", "Escape", "ctrl+shift+h")
    reader.wait("the home screen", lambda: reader.find("label", "Summer evenings"))
    check(not reader.find("list"), "the table outlived its screen")
    reader.keys("ctrl+q")


def look_round(reader, hand):
    names = [item.name for item in hand]
    check(len(set(names)) > 4, f"the hand reads {names}")
    check({item.getRoleName() for item in hand} == {"list item"}, "pieces are no list items")
    reader.focused.clear()
    reader.keys("Right")
    reader.wait("the cursor", lambda: [one for one in reader.focused if one.parent == hand])
    reader.keys("Left")
    for one in reader.tree():
        named = one.name or not re.search("button|list", one.getRoleName()) or not one.childCount
        check(named, f"a {one.getRoleName()} has no name")


def main(command):
    if "CARDAK_OWN_BUS" not in os.environ:
        with tempfile.TemporaryDirectory() as home:
            own = {"CARDAK_OWN_BUS": "1", "CARDAK_HOME": home, "XDG_RUNTIME_DIR": home}
            again = ["dbus-run-session", "--", sys.executable, __file__, *command]
            return subprocess.call(again, env=os.environ | own | {"GSETTINGS_BACKEND": "memory"})
    # What a screen reader says of itself when it starts. Qt must wake by this alone.
    status = "--session --print-reply --dest=org.a11y.Bus /org/a11y/bus"
    setting = "org.freedesktop.DBus.Properties.Set string:org.a11y.Status string:IsEnabled"
    switch = ["dbus-send", *status.split(), *setting.split(), "variant:boolean:true"]
    subprocess.run(switch, check=True, stdout=subprocess.DEVNULL)
    reader, home = Reader(), Path(os.environ["CARDAK_HOME"])
    quiet = {"language": "en", "pace": "quick", "sound": False, "ambience": False}
    (home / "settings.json").write_text(json.dumps(quiet))
    check(GAMES, "no game has a screen_reader.json")
    for game in GAMES:
        reader.said.clear()
        reader.game = subprocess.Popen([*command, "play", game, "--seed", "7"])
        try:
            play(reader, game)
            check(reader.game.wait(PATIENCE_S) == 0, "the game did not end cleanly")
        finally:
            reader.game.kill()
    faults = [path.read_text() for path in home.rglob("*.log") if "Traceback" in path.read_text()]
    check(not faults, f"the game logged a fault: {faults}")
    print("passed")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

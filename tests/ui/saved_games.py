"""Resumes the games in a data folder through the window, and says what the table shows.

All that the test of the released folder needs of the window's insides is in `Resumer`.
"""

import re

import msgspec
from PySide6.QtWidgets import QAbstractButton, QWidget

from cardak.engine.games import find_game
from cardak.present.games import labels
from tests.ui.screens.friends.friend import Friend

WITH_FRIENDS = ("one computer", "host", "guest")


class Resumer(Friend):
    @property
    def on_turn(self):
        return self.at_table and self.screen.controller.me in self.screen.controller.to_move

    @property
    def deal_over(self):
        return self.at_table and self.screen.controller.deal_over

    @property
    def other_tables(self):
        """How the other table of a tournament ends."""
        self.wait(lambda: self.screen.controller.series.finished)
        return _plain(self.screen.controller.series.finished)

    @property
    def port(self):
        return self.multiplayer.server.port

    def stop_the_clock(self):
        self.window.context.now = lambda: 0.0

    def play(self, move):
        assert self.screen.player.play(move), move

    def table(self):
        """The deal as the player knows it, their pieces cell by cell, and the clock."""
        controller, pieces = self.screen.controller, self.screen.handling.hand.grid.pieces()
        sight = find_game(controller.game_name).view_ops.write(self.screen.view)
        shown = [one for one in self.screen.findChildren(QWidget) if one.isVisible()]
        said = "\n".join(widget.accessibleDescription() for widget in shown)
        table = {
            "deal": controller.match.deal_number,
            "totals": controller.match.totals,
            "hints left": controller.hints.left,
            "moves": "; ".join(sight.moves),
            "hand": sight.hand,
            "rack": " ".join(f"{row},{column}:{piece.what}" for (row, column), piece in pieces),
            "clock": re.findall(r"\d+ s left", said),
        }
        return _plain(table)

    def kept_review(self):
        """The decisions of the review that is open, which must have needed no new analysis."""
        assert not self.screen.analyser.busy
        return [[str(one.played), str(one.best)] for one in self.screen.review.decisions]

    def continue_quick_game(self, game):
        title, widgets = labels(game).title, self.screen.findChildren(QWidget)
        (panel,) = (one for one in widgets if one.accessibleName() == title and one.children())
        (button,) = (one for one in panel.findChildren(QAbstractButton) if one.text() == "Continue")
        self.click_on(button)


def resume(kind, me, neighbour):
    """Presses what leads from the home screen to this game. Returns who sits at it."""
    me.stop_the_clock()
    if kind == "evening":
        me.press("Continue evening")
    elif kind == "tournament":
        me.press("Players")
        me.keys("Right", "Return")
        me.continue_quick_game("pineapple")
    elif kind == "one computer":
        me.press("Play with friends")
        me.press("Continue")
    elif kind in ("host", "guest"):
        other = neighbour()
        other.stop_the_clock()
        host, guest = (me, other) if kind == "host" else (other, me)
        _set_port(host, "hosted.json", 0)
        host.press("Play with friends")
        host.press("Host it again")
        _set_port(guest, "tickets.json", host.port)
        guest.press("Play with friends")
        guest.press("Back to your seat")
        me.wait(lambda: host.at_table and guest.at_table and "Not connected" not in host.reads())
        return [me, other]
    else:
        me.continue_quick_game(kind)
    return [me]


def next_turn(people):
    """Waits for a person's turn, and returns them; or None once the deal is over for all."""

    def there():
        for one in people:
            if one.behind_curtain:
                one.press("I am ready")
        return any(one.on_turn for one in people) or all(one.deal_over for one in people)

    people[0].wait(there)
    return next((one for one in people if one.on_turn), None)


def play_on(kind, people, choose):
    """Plays the deal out with the moves of `choose(person)`, and says what came of it."""
    me = people[0]
    while mover := next_turn(people):
        mover.play(choose(mover))
    outcome = {"end": _without_rack(me.table())}
    if kind == "tournament":
        outcome["other tables"] = me.other_tables
    if kind not in WITH_FRIENDS:  # Whose shuffles are drawn anew for each deal.
        me.wait_for_sheet()
        me.top.confirm()
        me.wait(lambda: me.on_turn)
        outcome["next deal"] = _without_rack(me.table())
    return outcome


def _without_rack(table):
    return {key: table[key] for key in ("deal", "totals", "moves", "hand")}


def _plain(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def _set_port(person, name, port):
    """The port in the sample may be another program's by now."""
    path = person.window.context.folder.path / "friends" / name
    text = path.read_text(encoding="utf-8")
    path.write_text(re.sub(r'"port": ?\d+', f'"port": {port}', text), encoding="utf-8")

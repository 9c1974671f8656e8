"""Table talk. It is told of public events only, and answers each with one line at most."""

import random
from collections import deque
from collections.abc import Iterable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from cardak.present.language import tr
from cardak.present.people import Person
from cardak.ui.views.plates import Bubble

# Everyday events are remarked on only now and then.
_CHANCES = {"i_take": 0.4, "i_open": 0.75, "stock_low": 0.7}
_REMEMBERED = 30


class Talk:
    def __init__(self, table: QWidget, people: Sequence[Person], *, enabled: bool) -> None:
        self._table, self._people, self._enabled = table, people, enabled
        self._said: deque[str] = deque(maxlen=_REMEMBERED)
        self._chance = random.Random()
        self.bubbles: dict[int, Bubble] = {}

    def seat(self, player: int, tail: Qt.Edge) -> Bubble:
        """Gives a player a bubble, which the table then places where it covers no piece."""
        self.bubbles[player] = Bubble(self._table, tail, self._people[player].short_name)
        return self.bubbles[player]

    def hush(self) -> None:
        self._enabled = False

    def remark(self, event: str, speakers: Iterable[int]) -> None:
        """One of these players answers the event, with a line not heard lately if they have one."""
        if not self._enabled or self._chance.random() >= _CHANCES.get(event, 1):
            return
        lines = [
            (player, line)
            for player in speakers
            if player in self.bubbles and (neighbour := self._people[player].neighbour)
            for line in neighbour.talk.get(event, ())
        ]
        if lines:
            fresh = [(player, line) for player, line in lines if line not in self._said]
            player, line = self._chance.choice(fresh or lines)
            self._said.append(line)
            self.bubbles[player].say(tr(line))

"""Table talk. It is told of public events only, and answers each with one line at most."""

import random
import secrets
from collections import deque
from collections.abc import Iterable, Sequence

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from cardak.present.language import tr
from cardak.present.people import Person
from cardak.present.remarks import MOODS, Mood
from cardak.present.sayings import sayings
from cardak.ui.views.plates import Bubble

# Everyday events are remarked on only now and then.
_CHANCES = {"i_take": 0.4, "i_open": 0.75, "stock_low": 0.7}
_REMEMBERED = 30
#: A remark is not made again before so many others have been made or kept back.
_REST = 8


class Talk(QObject):
    #: A `Person` has said a line.
    said = Signal(object, str)
    #: A player makes a face: their number, and its `Mood`.
    reacted = Signal(int, object)

    def __init__(self, table: QWidget, people: Sequence[Person], *, enabled: bool) -> None:
        super().__init__(table)
        self._table, self._people, self.enabled = table, people, enabled
        self._said: deque[str] = deque(maxlen=_REMEMBERED)
        self._chance = random.Random(secrets.randbits(64))
        self.bubbles: dict[int, Bubble] = {}

    def seat(self, player: int, tail: Qt.Edge) -> Bubble:
        """Gives a player a bubble, which the table then places where it covers no piece."""
        self.bubbles[player] = Bubble(self._table, tail, self._people[player].short_name)
        return self.bubbles[player]

    def hush(self) -> None:
        self.enabled = False

    def remark(self, event: str, speakers: Iterable[int]) -> None:
        """These players' faces answer the event, and one of them may add a line."""
        computers = self._computers(speakers)
        for player in computers:
            self.reacted.emit(player, MOODS.get(event, Mood.CALM))
        if self.enabled and self._chance.random() < _CHANCES.get(event, 1):
            lines = [(one, line) for one in computers for line in self._lines(one, event)]
            resting = list(self._said)[-_REST:]
            if lines and self._speak([one for one in lines if one[1] not in resting]) is None:
                self._said.append("")

    def answer(self, event: str) -> None:
        """One of the computer players answers a phrase of the player's."""
        phrase = sayings()[event]
        lines = [
            (player, line)
            for player in self._computers(self.bubbles)
            for line in self._lines(player, event) or [phrase.plain_answer]
        ]
        if (speaker := self._speak(lines)) is not None:
            self.reacted.emit(speaker, phrase.answered)

    def _computers(self, players: Iterable[int]) -> list[int]:
        return [one for one in players if one in self.bubbles and self._people[one].level]

    def _lines(self, player: int, event: str) -> list[str]:
        neighbour = self._people[player].neighbour
        return [tr(line) for line in neighbour.talk.get(event, ())] if neighbour else []

    def _speak(self, lines: Sequence[tuple[int, str]]) -> int | None:
        """Says one of these, not heard lately if there is such a one, and returns its speaker."""
        if not lines:
            return None
        fresh = [(player, line) for player, line in lines if line not in self._said]
        player, line = self._chance.choice(fresh or lines)
        self._said.append(line)
        self.bubbles[player].say(line)
        self.said.emit(self._people[player], line)
        return player

"""What the forms of all games share: blanks that keys fill in, and each player's score."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any, Protocol, cast

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from cardak.session.scorebook.book import Book, Line
from cardak.session.scorebook.endings import EndingError, terms
from cardak.storage.settings import Settings
from cardak.ui.art.brush import RIGHT
from cardak.ui.kit.buttons import Choice
from cardak.ui.kit.labels import FittedText, Text
from cardak.ui.kit.layout import Box, row
from cardak.ui.language import signed
from cardak.ui.screens.scorebook.parts import Blank
from cardak.ui.theme import BOLD, GOLD, HEAVY, MUTED

_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class Form(QWidget):
    """`book` ends just before the entry, and `ending` is what the form starts from, if any."""

    changed = Signal()
    #: Enter was pressed in the last blank.
    completed = Signal()
    #: The width of its sheet.
    units = 1100.0
    #: What stands between two things that the keys type.
    joint = " + "

    def __init__(self, book: Book, ending: Any, settings: Settings) -> None:
        super().__init__()
        self.book = book
        #: By player and box, in the order in which Enter goes through them.
        self.blanks: dict[tuple[int | None, int], Blank] = {}
        self.scores = [Text("", 30, HEAVY, GOLD, align=RIGHT, width=104) for _ in book.names]
        self.notes = [FittedText("", 16, colour=MUTED, align=RIGHT) for _ in book.names]
        self._aim: Blank | None = None
        self._who: Choice | None = None
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def ending(self) -> Any:
        raise NotImplementedError

    def follow(self) -> None:
        """Shows and hides what depends on the answers so far."""

    def place_of(self, error: EndingError) -> Blank | None:
        return self.blanks.get((error.player, error.box))

    def show_line(self, line: Line | None) -> None:
        words = pages(self.book.game_name)
        for player, name in enumerate(self.book.names):
            self.scores[player].setText(signed(line.scores[player]) if line else "…")
            self.scores[player].setAccessibleName(f"{name}: {self.scores[player].text()}")
            self.notes[player].set_text(words.explain(self.book, line, player) if line else "")

    def take_focus(self) -> None:
        if self._who:
            self._who.take_focus()
        elif blanks := self.in_use():
            blanks[0].setFocus()

    def ask_who(self, question: str, nobody: str, chosen: int | None) -> tuple[Choice, Box]:
        """The form's first question, and its line."""
        self._who = Choice(question, {None: nobody, **dict(enumerate(self.book.names))}, chosen)
        for button in self._who.findChildren(QAbstractButton):
            button.installEventFilter(self)
        line = row(Text(question, 19, BOLD, width=170))
        line.add(self._who, stretch=1)
        return self._who, line

    def add_blank(self, player: int, box: int, blank: Blank) -> Blank:
        self.blanks[player, box] = blank
        blank.installEventFilter(self)
        blank.textChanged.connect(self.changed)
        return blank

    def aimed(self) -> Blank | None:
        """The blank that the keys type into, which is given the keyboard."""
        blanks = self.in_use()
        blank = self._aim if self._aim in blanks else next(iter(blanks), None)
        if blank:
            blank.setFocus()
        return blank

    def type_in(self, term: str) -> None:
        if blank := self.aimed():
            text = self.joint.join([*self.split(blank.text()), term])
            if len(text) <= blank.maxLength():
                blank.setText(text)

    def erase(self) -> None:
        if blank := self.aimed():
            blank.setText(self.joint.join(self.split(blank.text())[:-1]))

    def split(self, text: str) -> list[str]:
        return terms(text)

    def move_on(self, start: QObject | None, step: int = 1) -> bool:
        """Goes to the next blank, or the one before. False if there is none."""
        blanks = self.in_use()
        place = next((n + step for n, blank in enumerate(blanks) if blank is start), 0)
        if 0 <= place < len(blanks):
            blanks[place].setFocus(Qt.FocusReason.TabFocusReason)
        return 0 <= place < len(blanks)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """After a click on a switch or a key, typing goes on where it was."""
        self.aimed()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn and isinstance(watched, Blank):
            self._aim = watched
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if event.key() in _ENTER:
            if not event.isAutoRepeat() and not self.move_on(watched):
                self.completed.emit()
            return True
        if event.key() in _STEPS and isinstance(watched, Blank):
            self.move_on(watched, _STEPS[event.key()])
            return True
        return False

    def in_use(self) -> list[Blank]:
        return [blank for blank in self.blanks.values() if not blank.isHidden()]


def name_text(name: str) -> FittedText:
    return FittedText(name, 20, HEAVY)


class Pages(Protocol):
    """What the module of a game holds."""

    #: The option that says how long a game is.
    LENGTH: str

    @property
    def EndingForm(self) -> type[Form]: ...

    def lengths(self, players: int) -> Sequence[int]:
        """Those on offer, the usual one first."""

    def length_text(self, length: int) -> str: ...

    def advice(self) -> str:
        """How the form is filled in."""

    def flaw_text(self, error: EndingError) -> str: ...

    def summary(self, book: Book, line: Line) -> str:
        """How a deal ended, in a sentence or two."""

    def explain(self, book: Book, line: Line, player: int) -> str:
        """How a player's entry came about."""

    def outlook(self, book: Book) -> str:
        """What is special about the next deal, if anything."""


def pages(game: str) -> Pages:
    return cast(Pages, import_module(f"{__package__}.{game}"))

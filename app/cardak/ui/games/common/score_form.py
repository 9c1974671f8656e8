"""The base of every game's score form: fields that keys fill in, and the players' scores."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from cardak.engine.cards import Card
from cardak.engine.endings import EndingError, Flaw
from cardak.engine.local_notation import respelt
from cardak.present.cards import card_name
from cardak.present.language import language_code, signed, tr
from cardak.session.scorebook import Scorebook, ScoredEntry
from cardak.storage.settings import Settings
from cardak.ui.art.brush import RIGHT
from cardak.ui.games.common.score_fields import Blank
from cardak.ui.games.common.score_terms import Term, TermsRow, terms_text, unread
from cardak.ui.theme import BOLD, GOLD, HEAVY, MUTED
from cardak.ui.widgets.buttons import Choice
from cardak.ui.widgets.keys import is_enter
from cardak.ui.widgets.labels import FittedText, Text
from cardak.ui.widgets.layout import BoxLayout, keep_room, row

_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_LAST_TERM = re.compile(r"[\s+,]*[^\s+,]*[\s+,]*$")

#: Gives the text that an ending is to hold for a blank.
TextOf = Callable[[Blank], str]


class ScoreForm(QWidget):
    """The form for one deal's ending. `book` ends just before it; `ending` prefills it."""

    changed = Signal()
    #: Enter was pressed in the last blank.
    completed = Signal()
    #: The width of its sheet.
    units = 1100.0
    #: What stands between two things that the keys type.
    joint = " + "

    def __init__(self, book: Scorebook, ending: Any, settings: Settings) -> None:
        super().__init__()
        self.book = book
        #: By player and box, in the order in which Enter goes through them.
        self.blanks: dict[tuple[int | None, int], Blank] = {}
        self.scores = [Text("", 30, HEAVY, GOLD, align=RIGHT, width=104) for _ in book.names]
        self.notes = [FittedText("", 16, colour=MUTED, align=RIGHT) for _ in book.names]
        #: The rows that show how the blanks have been read.
        self.term_rows: dict[Blank, TermsRow] = {}
        self._aim: Blank | None = None
        self._who: Choice | None = None
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def ending(self, text_of: TextOf = Blank.text) -> Any:
        """The answers, with the blanks as they were typed unless `text_of` reads them."""
        raise NotImplementedError

    def notation(self, text: str) -> str:
        """What was typed in the player's language, in the notation. Raises `EndingError`."""
        raise NotImplementedError

    def terms_in(self, notation: str, blank: Blank) -> list[Term]:
        """The pieces and numbers that a blank's text stands for."""
        raise NotImplementedError

    def ending_in_notation(self) -> Any:
        """The ending as a notebook keeps it. Raises `EndingError` for what has two readings."""
        return self.ending(self._notation_of)

    def respell(self) -> None:
        """Rewrites a stored entry's notation wherever the player's language would misread it."""
        for blank in self.findChildren(Blank):
            blank.setText(respelt(blank.text(), language_code()))

    def show_terms(self) -> None:
        for blank in self.findChildren(Blank):
            try:
                terms = self.terms_in(self.notation(blank.text()), blank)
            except EndingError:
                terms = [unread()]
            blank.reading = terms_text(terms)
            if pieces := self.term_rows.get(blank):
                pieces.show_terms(terms)
                pieces.setVisible(bool(terms) and not blank.isHidden())

    def add_terms_row(self, blank: Blank, *, single: bool = False) -> TermsRow:
        pieces = self.term_rows[blank] = TermsRow(single=single)
        keep_room(pieces)
        return pieces

    def under_line(self, player: int) -> BoxLayout:
        """What stands under a player's blank: its pieces, and how the score came about."""
        line = row()
        line.add(self.add_terms_row(self.blanks[player, 0]), self.notes[player], stretch=1)
        return line

    def _notation_of(self, blank: Blank) -> str:
        try:
            return self.notation(blank.text())
        except EndingError as error:
            if blank.isHidden():
                return ""
            places = (place for place, one in self.blanks.items() if one is blank)
            error.player, error.box = next(places, (None, 0))
            raise

    def follow(self) -> None:
        """Shows and hides what depends on the answers so far."""

    def place_of(self, error: EndingError) -> Blank | None:
        return self.blanks.get((error.player, error.box))

    def show_line(self, line: ScoredEntry | None, words: "ScoreFormParts") -> None:
        for player, name in enumerate(self.book.names):
            self.scores[player].setText(signed(line.written[player]) if line else "…")
            self.scores[player].setAccessibleName(f"{name}: {self.scores[player].text()}")
            self.notes[player].set_text(words.explain(self.book, line, player) if line else "")

    def take_focus(self) -> None:
        if self._who:
            self._who.take_focus()
        elif blanks := self.in_use():
            blanks[0].setFocus()

    def ask_who(self, question: str, nobody: str, chosen: int | None) -> tuple[Choice, BoxLayout]:
        """The form's first question, and its line."""
        self._who = Choice(question, {None: nobody, **dict(enumerate(self.book.names))}, chosen)
        self._watch(self._who)
        line = row(Text(question, 19, BOLD, width=170))
        line.add(self._who, stretch=1)
        return self._who, line

    def ask(
        self, question: str, answers: Mapping[Any, str], chosen: object
    ) -> tuple[Choice, BoxLayout]:
        """A further question, and its line."""
        choice = Choice(question, answers, chosen)
        choice.chosen.connect(self.changed)
        self._watch(choice)
        line = row(Text(question, 17, BOLD, wrap=True, width=170))
        line.add(choice, stretch=1)
        return choice, line

    def ask_who_showed(self, chosen: int | None) -> tuple[Choice, BoxLayout]:
        """The tile games' question about the indicator's twin, and its line."""
        question, players = tr("Who showed the indicator?"), dict(enumerate(self.book.names))
        return self.ask(question, {None: tr("Nobody"), **players}, chosen)

    def _watch(self, choice: Choice) -> None:
        """Makes Enter in a choice go on, as it does in a blank."""
        for button in choice.findChildren(QAbstractButton):
            button.installEventFilter(self)

    def add_blank(self, player: int, box: int, blank: Blank) -> Blank:
        self.blanks[player, box] = blank
        blank.installEventFilter(self)
        blank.textChanged.connect(self.changed)
        return blank

    def aimed(self) -> Blank | None:
        """Focuses and returns the field that the on-screen keys type into."""
        blanks = self.in_use()
        blank = self._aim if self._aim in blanks else next(iter(blanks), None)
        if blank:
            blank.setFocus()
        return blank

    def type_in(self, term: str) -> None:
        if blank := self.aimed():
            text = self.joint.join(filter(None, (blank.text().strip(" +,"), term)))
            if len(text) <= blank.maxLength():
                blank.setText(text)

    def erase(self) -> None:
        if blank := self.aimed():
            blank.setText(_LAST_TERM.sub("", blank.text()))

    def move_on(self, start: QObject | None, step: int = 1) -> bool:
        """Goes to the next blank, or the one before. False if there is none."""
        blanks = self.in_use()
        place = next((n + step for n, blank in enumerate(blanks) if blank is start), 0)
        if 0 <= place < len(blanks):
            blanks[place].setFocus(Qt.FocusReason.TabFocusReason)
        return 0 <= place < len(blanks)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Returns the focus to the last field, after a click on a switch or a key."""
        self.aimed()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn and isinstance(watched, Blank):
            self._aim = watched
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if is_enter(event):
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


class ScoreFormParts(Protocol):
    """What a game's `score_form` module holds."""

    #: The option that says how long a game is.
    LENGTH: str
    #: How many players a new notebook offers first.
    USUAL_PLAYERS: int

    @property
    def EndingForm(self) -> type[ScoreForm]: ...

    def lengths(self, players: int) -> Sequence[int]:
        """Returns the lengths of game on offer, the usual one first."""

    def length_text(self, length: int) -> str: ...

    def advice(self) -> str:
        """How the form is filled in."""

    def flaw_text(self, error: EndingError) -> str: ...

    def summary(self, book: Scorebook, line: ScoredEntry) -> str:
        """How a deal ended, in a sentence or two."""

    def explain(self, book: Scorebook, line: ScoredEntry, player: int) -> str:
        """How a player's entry came about."""

    def outlook(self, book: Scorebook) -> str:
        """What is special about the next deal, if anything."""


def card_flaw_text(error: EndingError, sentences: Mapping[Flaw, str]) -> str:
    """Returns the sentence for an error: one of these, or the one for a duplicate card."""
    if isinstance(piece := error.facts.get("piece"), Card):
        return tr("This card is there twice: {card}.", card=card_name(piece))
    return sentences[error.flaw].format(**error.facts)

"""The sheet on which a quick game is set up, from the questions that its game asks."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any, Protocol

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from cardak.ui.kit.buttons import Choice
from cardak.ui.kit.labels import Text
from cardak.ui.kit.layout import STRETCH, column, row
from cardak.ui.kit.sheet import Sheet
from cardak.ui.language import tr
from cardak.ui.theme import BOLD, MUTED

if TYPE_CHECKING:
    from cardak.session.party.plan import Plan
    from cardak.storage.records import SavedGame


@dataclass(frozen=True, slots=True)
class Question:
    """`options` and `notes` map each answer to its label, and to a sentence about it.

    Questions that name a `page` go on a tab of that title.
    """

    key: str
    title: str
    options: Mapping[Any, str]
    notes: Mapping[Any, str] = field(default_factory=dict)
    page: str = ""
    #: Whether it is asked only for a game against the computer.
    solo: bool = False


#: The seconds of the time bank, by those of a move.
BANKS = {60: 120, 30: 60, 15: 30}


def clock_text(limit: float, bank: float) -> str:
    return tr("{limit} s + {bank} s", limit=round(limit), bank=round(bank))


def clock_question(page: str, limits: Sequence[int]) -> Question:
    clocks = {0: tr("Off", "clock"), **{n: clock_text(n, BANKS[n]) for n in limits}}
    return Question("clock", tr("Clock and time bank"), clocks, page=page)


class Form(Protocol):
    @property
    def USUAL(self) -> Mapping[str, Any]:
        """The choices of a first game."""

    def questions(self, choices: Mapping[str, Any]) -> list[Question]:
        """What there is to choose. It may depend on the choices so far."""


class Setup(Form, Protocol):
    """What a game's `setup` module holds."""

    #: The choices of the shortest game that there is.
    SHORTEST: Mapping[str, Any]

    def game_for(self, choices: Mapping[str, Any], name: str, seed: int | None) -> "SavedGame": ...

    def plan_for(self, choices: Mapping[str, Any]) -> "Plan":
        """The same game for a party of friends."""

    def plan_facts(self, plan: "Plan") -> list[str]:
        """A plan's own rules, each in a few words."""


def valid_choices(setup: Form, remembered: Mapping[str, Any]) -> dict[str, Any]:
    """The remembered choices, with the usual one for any that is not on offer."""
    choices = dict(setup.USUAL)
    for key, usual in setup.USUAL.items():
        for question in setup.questions(choices):
            value = remembered.get(key, usual)
            if question.key == key:
                offered = [o for o in question.options if o == value and type(o) is type(value)]
                fallback = usual if usual in question.options else next(iter(question.options))
                choices[key] = offered[0] if offered else fallback
    return choices


class SetupSheet(Sheet):
    def __init__(
        self,
        title: str,
        setup: Form,
        remembered: Mapping[str, Any],
        start: Callable[[dict[str, Any]], object],
        start_text: str = "",
    ) -> None:
        super().__init__(title, width=940)
        self._setup = setup
        self.choices = valid_choices(setup, remembered)
        self._asked: list[Question] = []
        self._form: QWidget | None = None
        self._notes: dict[str, Text] = {}
        pages = {one.page: one.page or tr("The table") for one in setup.questions(self.choices)}
        self._page = Choice(tr("Page"), pages, "")
        self._page.chosen.connect(lambda _: self._ask())
        self.buttons.insertWidget(0, self._page)
        self._page.setVisible(len(pages) > 1)
        self._ask()
        self.add_button(tr("Cancel"))
        self.add_button(start_text or tr("Start"), lambda: start(self.choices), primary=True)

    def _ask(self, focus: str | None = None) -> None:
        questions = [q for q in self._setup.questions(self.choices) if q.page == self._page.value]
        if questions != self._asked:
            self._build(questions, focus)
        for question in questions:
            if question.notes:
                self._notes[question.key].setText(question.notes[self.choices[question.key]])

    def _build(self, questions: list[Question], focus: str | None) -> None:
        if self._form:
            self._form.hide()
            self._form.deleteLater()
        self._asked, self._form, lines = questions, QWidget(), column(gap=8)
        self._form.setLayout(lines)
        self.add(self._form)
        for question in questions:
            choice = Choice(question.title, question.options, self.choices[question.key])
            choice.chosen.connect(partial(self._choose, question.key))
            answer = column(choice, gap=0)
            if question.notes:
                self._notes[question.key] = Text("", 16, colour=MUTED, wrap=True)
                answer.add(self._notes[question.key])
            title = Text(question.title, 18, BOLD, wrap=True, width=220, height=50)
            line = row(column(title, STRETCH, gap=0))
            line.add(answer, stretch=1)
            lines.add(line)
            if question.key == focus:
                choice.take_focus()

    def _choose(self, key: str, value: object) -> None:
        self.choices = valid_choices(self._setup, {**self.choices, key: value})
        # Later: an arrow key chooses first and moves the focus afterwards.
        QTimer.singleShot(0, self, partial(self._ask, key))

"""The sheet on which a quick game is set up, from the questions that its game asks."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, QTimer
from PySide6.QtWidgets import QWidget

from cardak.present.house_rules import changes, house_rules, in_force, summary
from cardak.present.language import tr
from cardak.present.lineup import (
    LEVEL,
    ComputerSeat,
    lineup,
    partners_of,
    seat_titles,
    with_level,
    with_lineup,
)
from cardak.ui.art.brush import text_width
from cardak.ui.forms.lineup import LineupSheet
from cardak.ui.games.common.setup import Question, Questionnaire, valid_choices
from cardak.ui.shell.navigator import Navigator
from cardak.ui.theme import BOLD, CORAL, GOLD, MUTED, font, px
from cardak.ui.widgets.buttons import Button, Choice
from cardak.ui.widgets.labels import Text
from cardak.ui.widgets.layout import STRETCH, BoxLayout, Item, column, row
from cardak.ui.widgets.sheet import Sheet

_WIDTH = 1160
#: The length of the words that name the house rules, which have two lines.
_NAMED = 960


class SetupSheet(Sheet):
    def __init__(
        self,
        navigator: Navigator,
        title: str,
        setup: Questionnaire,
        remembered: Mapping[str, Any],
        start: Callable[[dict[str, Any]], object],
        start_text: str = "",
    ) -> None:
        super().__init__(title, width=_WIDTH)
        self._navigator, self._setup = navigator, setup
        self.choices = valid_choices(setup, remembered)
        self._asked: list[Question] = []
        #: The answers to questions that have left the sheet, for when they come back.
        self._put_by: dict[str, Any] = {}
        self._form: QWidget | None = None
        self._answers: dict[str, Choice] = {}
        self._notes: dict[str, Text] = {}
        self._rules = Text("", 17, BOLD, wrap=True)
        self._remark = Text("", 16, colour=CORAL, wrap=True)
        self._partners = Text(
            tr("Your partner is the player opposite you."), 16, colour=MUTED, wrap=True
        )
        self._change = Button(tr("Change the rules…"), self._edit_rules, size=17, height=48)
        named = _beside(self._rules, self._change)
        self.add(_line(tr("House rules"), named, self._partners, self._remark))
        self._ask()
        self.add_button(tr("Cancel"))
        self.add_button(start_text or tr("Start"), lambda: start(self.choices), primary=True)

    def _ask(self, focus: str | None = None) -> None:
        questions = self._setup.questions(self.choices)
        if questions != self._asked:
            self._build(questions, focus)
        for question in questions:
            answer = self._answer(question)
            with QSignalBlocker(self._answers[question.key]):
                self._answers[question.key].set_value(answer)
            if question.notes:
                named = self._lineup_text() if question.key == LEVEL else ""
                self._notes[question.key].setText(named or question.notes[answer])
                self._notes[question.key].set_colour(GOLD if named else MUTED)
        self._show_rules()

    def _answer(self, question: Question) -> Any:
        return self.choices[question.key] if question.answer is None else question.answer

    def _build(self, questions: list[Question], focus: str | None) -> None:
        if self._form:
            self._form.hide()
            self._form.deleteLater()
        self._asked, self._form, lines = questions, QWidget(), column(gap=8)
        self._form.setLayout(lines)
        self.body.insertWidget(0, self._form)
        for question in questions:
            choice = Choice(question.title, question.options, self._answer(question))
            choice.chosen.connect(partial(self._choose, question.key))
            self._answers[question.key], note = choice, None
            if question.notes:
                self._notes[question.key] = note = Text("", 16, colour=MUTED, wrap=True)
            below: Item = note
            if note and question.key == LEVEL:
                self._who = Button(tr("Choose who plays…"), self._edit_lineup, size=17, height=48)
                below = _beside(note, self._who)
            lines.add(_line(question.title, choice, below))
            if question.key == focus:
                choice.take_focus()

    def _show_rules(self) -> None:
        game, seats = self._setup.GAME, self._setup.seats(self.choices)
        chosen, playing = changes(game, self.choices), in_force(game, self.choices, seats)
        self._rules.setText(
            summary(game, playing, lambda line: text_width(line, font(17, BOLD)) < px(_NAMED))
        )
        self._rules.set_colour(GOLD if playing else MUTED)
        self._change.setAccessibleDescription(summary(game, playing))
        self._partners.setVisible(bool(seats and partners_of(game, self.choices, seats)))
        idle = house_rules(game).idle(chosen, seats)
        left_out = [one for one in house_rules(game).options() if one.key in chosen.keys() & idle]
        self._remark.setText(" ".join(f"{one.title}. {idle[one.key]}" for one in left_out))
        self._remark.setVisible(bool(left_out))

    def _lineup_text(self) -> str:
        """Names the computer's seats, unless they are all for anyone at one level."""
        seated = lineup(self.choices, self._seats)
        usual = set(seated) == {ComputerSeat(seated[0].level)}
        return "" if usual else " · ".join(seat.text for seat in seated)

    @property
    def _seats(self) -> int:
        return self._setup.seats(self.choices) or 0

    def _edit_lineup(self) -> None:
        def take(seated: list[ComputerSeat]) -> None:
            self._take(with_lineup(self.choices, seated))
            self._who.setFocus()

        game, seats = self._setup.GAME, self._seats
        titles, seated = seat_titles(game, self.choices, seats), lineup(self.choices, seats)
        self._navigator.stack.open(LineupSheet(game, titles, seated, take))

    def _edit_rules(self) -> None:
        from cardak.ui.forms.rules.editor import RulesSheet

        game, seats = self._setup.GAME, self._setup.seats(self.choices)
        self._navigator.stack.open(
            RulesSheet(self._navigator, game, self.choices, seats, self._take)
        )

    def _take(self, choices: Mapping[str, Any]) -> None:
        self.choices = valid_choices(self._setup, choices)
        self._ask()

    def _choose(self, key: str, value: Any) -> None:
        known = self.choices | self._put_by
        chosen = with_level(known, value) if key == LEVEL else {**known, key: value}
        self.choices = valid_choices(self._setup, chosen)
        gone = self._setup.USUAL.keys() - {one.key for one in self._setup.questions(self.choices)}
        self._put_by = {one: chosen[one] for one in gone}
        # Later: an arrow key chooses first and moves the focus afterwards.
        QTimer.singleShot(0, self, partial(self._ask, key))


def _beside(text: Text, button: Button) -> BoxLayout:
    both = row(gap=12)
    both.add(row(text, margins=(4, 0)), stretch=1)
    both.add(button)
    return both


def _line(title: str, *answer: Item) -> BoxLayout:
    line = row(column(Text(title, 18, BOLD, wrap=True, width=220, height=50), STRETCH, gap=0))
    line.add(column(*answer, gap=0), stretch=1)
    return line

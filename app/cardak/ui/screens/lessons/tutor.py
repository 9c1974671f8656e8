"""The tutor, which replaces a table's hint panel during a lesson."""

from collections.abc import Callable, Sequence
from typing import cast

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent

from cardak.engine.errors import IllegalMoveError
from cardak.present.language import tr
from cardak.ui.games.common.lesson import SLIP
from cardak.ui.screens.lessons.controller import Lesson
from cardak.ui.screens.lessons.panel import TaskPrompt, TutorPanel
from cardak.ui.screens.lessons.spotlight import Spotlight
from cardak.ui.table.hint_panel import HintPanel
from cardak.ui.table.practice import PracticeEndings
from cardak.ui.table.screen import TableMode, TableScreen
from cardak.ui.views.guide import Route
from cardak.ui.views.plates import Prompt
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.keys import is_enter
from cardak.ui.widgets.sheet import Sheet


class LessonMode(TableMode):
    def __init__(self, lesson: Lesson) -> None:
        self._lesson = lesson

    def endings(self, table: TableScreen) -> PracticeEndings:
        return _LessonEndings(table, tr("Next"), self._lesson.go_on)

    def hint_panel(self, table: TableScreen) -> HintPanel:
        # A table is built anew when the language changes.
        self._lesson.steps = self._lesson.script.steps()
        return Tutor(table, self._lesson)


class _LessonEndings(PracticeEndings):
    def _complete_showdown(self, sheet: Sheet) -> None:
        """Adds no buttons, since the tutor adds its own."""


class Tutor(HintPanel):
    """Shows a lesson's steps. It is given the table, since a step may point at any part."""

    def __init__(self, table: TableScreen, lesson: Lesson) -> None:
        super().__init__(table, lesson.controller, table.context, table.note, table.obvious_advice)
        table.endings.showdown_made.connect(self._complete)
        self._table = table
        self.lesson = lesson
        self.back = Button("‹", self._go_back, size=26, width=52)
        self.back.setAccessibleName(tr("Previous step"))
        self.next = Button(tr("Next"), self._go_on, primary=True, width=116)
        self.next.presses_twice = False
        self.skip = Button(tr("Skip"), lesson.ways.skip, size=16)
        self.panel = TutorPanel(self.next, self.back, self.skip)
        self.panel.setParent(table)
        self.spotlight = Spotlight(table)
        #: The panel that is in use: his own, or one on a sheet that he has moved onto.
        self._speaking = self.panel
        #: The step that is shown and its moves to come, and whether its trial was found done.
        self._shown: object = None
        self._found_done = False
        self._hinted: Sequence[Route] = ()

    @property
    def may_go_on(self) -> bool:
        lesson = self.lesson
        return lesson.begun and (lesson.step.is_look or self._found_done)

    def make_prompt(self) -> Prompt:
        self._prompt = TaskPrompt(self._table)
        return self._prompt

    def begin(self) -> None:
        table, lesson = self._table, self.lesson
        for widget in (self.spotlight, self.guide, self.panel):
            widget.raise_()
        table.menu.add(tr("Next step"), ["PgDown"], self._go_on, self.next)
        table.menu.add(tr("Previous step"), ["PgUp"], self._go_back, self.back)
        table.menu.add(tr("Skip the lesson"), ["Ctrl+R"], lesson.ways.skip, self.skip)
        self.button.set_text(tr("Show me"))
        table.talk.hush()
        table.handling.changed.connect(self._handled)
        table.installEventFilter(_Keys(table, self._takes))
        lesson.stepped.connect(self._follow)
        table.navigator.stack.changed.connect(self._follow)

    def leave(self) -> None:
        self.lesson.stepped.disconnect(self._follow)
        self._table.navigator.stack.changed.disconnect(self._follow)

    def lay_out(self, left: float, right: float) -> None:
        super().lay_out(left, right)
        self.panel.setGeometry(self.banner.geometry())
        self.spotlight.setGeometry(self._table.rect())

    def ask(self) -> None:
        """Does for the player what the step asks."""
        table, lesson = self._table, self.lesson
        table.handling.cancel()
        if self.may_go_on:
            self._go_on()
        elif lesson.begun and lesson.step.exercise:
            lesson.step.exercise.show(table)
        elif lesson.begun:
            table.player.play(lesson.wanted[0])

    def explain(self, error: IllegalMoveError) -> None:
        self._table.handling.cancel()
        text = str(error)
        if error.reason != SLIP:
            text = tr("No harm done. {reason}", reason=self._game.words.refusal_text(error))
        if self.lesson.step.is_look and self.lesson.begun:
            # What there is to read stays where it is.
            self._table.note.say(text)
        else:
            self.panel.say(text, correcting=True)

    def _complete(self, bar: Sheet) -> None:
        bar.add_button(tr("Skip"), self.lesson.ways.skip)
        bar.add_button(tr("Previous step"), self._go_back, closes=False)
        bar.add_button(tr("Next"), self._go_on, primary=True, closes=False)

    def show(self) -> None:
        """Shows the first step. The lesson signals later ones, once the table has caught up."""
        if self._shown is None:
            self._follow()

    def show_routes(self, routes: Sequence[Route]) -> None:
        self._hinted = routes
        self._point()

    def _follow(self) -> None:
        """Shows a new step, or checks whether this step's exercise has been done."""
        table, lesson = self._table, self.lesson
        exercise, now = lesson.step.exercise, (lesson.number, lesson.begun, lesson.wanted)
        done = bool(lesson.begun and exercise and exercise.done(table))
        if now != self._shown:
            self._shown, self._found_done = now, done
            table.note.clear()
            table.show_position()
            self._speak()
        elif done and not self._found_done:
            lesson.go_on()
            if sheets := table.navigator.stack.sheets:
                self._move_onto(sheets[-1])
        elif self._found_done and not done:
            self._found_done = False
            self._speak()

    def _takes(self, event: QKeyEvent) -> bool:
        """Handles Enter on a step that asks for nothing, unless a piece is picked up."""
        if not is_enter(event) or not self.may_go_on or self._table.handling.grip:
            return False
        if not event.isAutoRepeat():
            self._go_on()
        return True

    def _speak(self) -> None:
        lesson = self.lesson
        text = self._filled(lesson.step.text)
        if not lesson.begun:
            text = tr("Good. Now sip your tea, and watch how the others play.")
        self._speaking.say(text)
        self._speaking.progress.show_step(lesson.number + 1, len(lesson.steps))
        asks = lesson.begun and not self.may_go_on
        usable = {self.next: self.may_go_on, self.back: lesson.number > 0}
        usable[self.button] = asks
        if any(button.hasFocus() and not usable[button] for button in usable):
            self._table.take_focus()
        self.next.setVisible(usable[self.next])
        self.back.setVisible(usable[self.back])
        self.button.setEnabled(asks)
        self._show_task()

    def _handled(self) -> None:
        """Clears a correction when the player picks a piece up to try again."""
        if self.panel.correcting and self._table.handling.grip:
            self._speak()
        else:
            self._show_task()

    def _show_task(self) -> None:
        table, lesson = self._table, self.lesson
        task = tr("Press Next, or Enter.") if self.may_go_on else self._filled(lesson.step.task)
        # The table's own prompt tells what the neighbours do, and where a piece would go.
        own = lesson.begun and not table.handling.aimed
        self._prompt.set_task(task if own else "")

    def _point(self) -> None:
        lesson, step = self.lesson, self.lesson.step
        routes = self._hinted
        if step.points:
            routes = step.points(self._table) if lesson.begun else ()
        places = [r for route in routes for group in route.groups for r in group]
        arrows = [route for route in routes if route.goal]
        self.guide.show_routes(arrows)
        self.spotlight.point_at(places, shaded=step.is_look, heads=not arrows)

    def _filled(self, text: str) -> str:
        lesson = self.lesson
        return text.format(**lesson.script.facts(lesson.controller.view)) if lesson.begun else ""

    def _go_on(self) -> None:
        table, lesson = self._table, self.lesson
        table.handling.cancel()
        if table.endings.due:
            table.endings.show_showdown()
        elif self.may_go_on:
            if lesson.ends_deal:
                table.endings.close_showdown()
            lesson.go_on()

    def _go_back(self) -> None:
        stack, lesson = self._table.navigator.stack, self.lesson
        if lesson.number == 0:
            return
        if lesson.back_changes_table:
            stack.clear()
            lesson.go_back()
            stack.rebuild()
        else:
            lesson.go_back()

    def _move_onto(self, sheet: Sheet) -> None:
        """Moves the tutor's panel onto a sheet that belongs to the lesson, while that is open."""
        self._speaking = TutorPanel(margin=10)
        sheet.add(self._speaking)
        sheet.closed.connect(self._come_back)
        self.panel.hide()
        self._speak()

    def _come_back(self) -> None:
        self._speaking = self.panel
        self._speak()
        self.panel.show()


class _Keys(QObject):
    """Offers each key to `take` before the table sees it."""

    def __init__(self, table: QObject, take: Callable[[QKeyEvent], bool]) -> None:
        super().__init__(table)
        self._take = take

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return event.type() == QEvent.Type.KeyPress and self._take(cast(QKeyEvent, event))

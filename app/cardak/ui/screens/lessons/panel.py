"""The lesson's panel above the table: the tutor's text, the progress and the buttons."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QWidget

from cardak.present.language import tr
from cardak.present.people import MASTER, neighbour_as_person
from cardak.ui.art.brush import painting, rounded, write
from cardak.ui.theme import BOLD, CREAM, GOLD, HEAVY, INK, TEAL, faded, font, px
from cardak.ui.views.plates import Prompt
from cardak.ui.widgets.accessibility import announce
from cardak.ui.widgets.labels import Fixed, Panel, Portrait, Text
from cardak.ui.widgets.layout import keep_room, row

_CORRECTING = QColor("#ffd9c2")


class TutorPanel(Panel):
    def __init__(self, *buttons: QWidget, margin: float = 2) -> None:
        """The first of the `buttons` stands beside the words, and the others at the far end."""
        layout = row(Portrait(MASTER, 54, GOLD), gap=10, margins=(10, margin))
        super().__init__(layout, CREAM, edge=GOLD)
        self.words, self.progress = Text("", 19, BOLD, INK, wrap=True), Progress()
        self.correcting = False
        layout.add(self.words, stretch=1)
        layout.add(*buttons[:1], self.progress, row(*buttons[1:], gap=0) if buttons else None)
        for button in buttons:
            # A button that comes and goes moves no other from under the pointer.
            keep_room(button)
        self.setAccessibleName(neighbour_as_person(MASTER).name)

    def say(self, text: str, *, correcting: bool = False) -> None:
        """Shows the tutor's text. A correction is announced even if it repeats the last one."""
        news = correcting or text != self.words.text()
        self.words.setText(text)
        if correcting != self.correcting:
            self.correcting = correcting
            self._top = self._bottom = _CORRECTING if correcting else CREAM
            self.update()
        if news:
            announce(self, text)


class TaskPrompt(Prompt):
    """A prompt that shows the step's task in place of the table's usual text."""

    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self._task, self._own = "", ("", False)

    def set_task(self, task: str) -> None:
        self._task = task
        self.say(self._own[0], urgent=self._own[1])

    def say(self, text: str, *, urgent: bool) -> None:
        self._own = text, urgent
        super().say(self._task or text, urgent=urgent or bool(self._task))


class Progress(Fixed):
    role = "static text"

    def __init__(self) -> None:
        super().__init__(62, 38)
        self._number, self._count = 1, 1

    def show_step(self, number: int, count: int) -> None:
        self._number, self._count = number, count
        self.setAccessibleName(tr("Step {number} of {count}", number=number, count=count))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        whole = QRectF(self.rect())
        bar = whole.adjusted(0, px(27), 0, -px(3))
        with painting(self) as painter:
            count = f"{self._number} / {self._count}"
            write(painter, whole.adjusted(0, 0, 0, -px(12)), count, font(17, HEAVY), INK)
            rounded(painter, bar, px(4), faded(INK, 0.2))
            bar.setWidth(max(bar.height(), bar.width() * self._number / self._count))
            rounded(painter, bar, px(4), TEAL.darker(140))

"""The screen that shows the dialogue before and after an evening, and the ending."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from cardak.present.language import tr
from cardak.present.people import neighbour_as_person
from cardak.session.campaign import StoryLine
from cardak.ui.shell.stack import Screen
from cardak.ui.theme import BOLD, GOLD, HEAVY, MUTED, px
from cardak.ui.widgets.accessibility import announce, sentences
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.labels import Panel, Picture, Portrait, Text
from cardak.ui.widgets.layout import STRETCH, BoxLayout, column, row
from cardak.ui.widgets.reading_order import lines_of

_WIDTH = 1040

#: A button's text and action. The last one is the primary, and Escape takes the first.
Way = tuple[str, Callable[[], object]]


class StoryScreen(Screen):
    def __init__(
        self,
        light: str,
        title: str,
        lead: str,
        props: Sequence[str],
        lines: Sequence[StoryLine],
        ways: Sequence[Way],
    ) -> None:
        super().__init__(light)
        self.on_escape = ways[0][1]
        words = column(Text(title, 34, HEAVY), Text(lead, 20, BOLD, GOLD, wrap=True), gap=0)
        heading = row(gap=0)
        heading.add(words, stretch=1)
        heading.add(*(Picture(f"props/{prop}", 96) for prop in props))
        buttons = [Button(text, act, height=58, width=170) for text, act in ways]
        self._first: QWidget = buttons[-1]
        buttons[-1].set_primary(True)
        told = column(*map(_told, lines), gap=14)
        layout = column(heading, told, row(STRETCH, *buttons, gap=8), gap=18, margins=(40, 24))
        self._panel = Panel(layout)
        self._panel.setParent(self)
        announce(self, sentences(*lines_of(self._panel)))

    def lay_out(self, width: float, height: float) -> None:
        tall = min(self._panel.heightForWidth(px(_WIDTH)), self.height())
        top = max(0, self.height() - tall - px(36))
        self._panel.setGeometry((self.width() - px(_WIDTH)) // 2, top, px(_WIDTH), tall)

    def take_focus(self) -> None:
        self._first.setFocus()


def _told(line: StoryLine) -> BoxLayout:
    told = row(gap=16)
    if line.who is None:
        told.add(Text(tr(line.text), 21, colour=MUTED, wrap=True, italic=True), stretch=1)
        return told
    person = neighbour_as_person(line.who)
    words = column(Text(person.name, 17, HEAVY, GOLD), Text(tr(line.text), 21, wrap=True), gap=0)
    told.add(Portrait(person.portrait, 68))
    told.add(words, stretch=1)
    return told

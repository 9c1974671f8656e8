"""The bar that ends a deal. It takes the place of the table's buttons, and covers no piece."""

from collections.abc import Sequence

from PySide6.QtCore import QRect
from PySide6.QtGui import QPaintEvent, QRegion

from cardak.present.moments import Story
from cardak.present.people import Person
from cardak.ui.art.brush import RIGHT
from cardak.ui.table.geometry import room_for_table
from cardak.ui.theme import BOLD, CREAM, GOLD, HEAVY, MUTED, NIGHT, box, px, scale
from cardak.ui.widgets.labels import Panel, Portrait, Text
from cardak.ui.widgets.layout import STRETCH, BoxLayout, column, row
from cardak.ui.widgets.sheet import Sheet

_TALL = 58


class ResultBar(Sheet):
    """It has the keyboard, but leaves the table lit and in reach. `people` are by seat."""

    asks = covers = False

    def __init__(self, story: Story, people: Sequence[Person], me: int) -> None:
        self._story, self._people, self._me = story, people, me
        super().__init__(story.title, story.beats[-1].text)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Dims nothing."""

    def _make_panel(self, text: str) -> Panel:
        story, seats = self._story, len(self._people)
        self.title = Text(story.title, 22, HEAVY, GOLD)
        self.body.setSpacing(0)
        layout = row(gap=14, margins=(20, 2))
        layout.add(column(STRETCH, self.title, self.body, STRETCH, gap=0), stretch=1)
        if story.unit:
            layout.add(Text(story.unit, 16, BOLD, MUTED, align=RIGHT, wrap=True, width=96))
        layout.add(*(self._score((self._me + step) % seats) for step in range(seats)))
        layout.add(self.buttons)
        return Panel(layout, NIGHT.lighter(135), NIGHT)

    def _score(self, seat: int) -> BoxLayout:
        person, colour = self._people[seat], GOLD if seat in self._story.winners else CREAM
        score = Text(self._story.scores[seat], 24, HEAVY, colour)
        score.setAccessibleName(f"{person.name}: {score.text()}")
        face = Portrait(person.portrait, 42, colour)
        face.setToolTip(person.name)
        return row(face, score, gap=6)

    def _centre(self) -> None:
        left, right, foot = room_for_table(self.width() / scale.unit, self.height() / scale.unit)
        place: QRect = box(left - 16, foot - _TALL - 2, right - left + 32, _TALL).toRect()
        place.setTop(place.bottom() - max(px(_TALL), self.panel.minimumSizeHint().height()) + 1)
        self.panel.setGeometry(place)
        self.setMask(QRegion(place))

"""The sheet on which each of the computer's seats gets a neighbour and a level."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cardak.present.language import tr
from cardak.present.lineup import ComputerSeat, about_neighbour, levels_of
from cardak.present.people import neighbour_as_person
from cardak.session.campaign import neighbours
from cardak.ui.art.brush import grown, rounded, write
from cardak.ui.art.pictures import paint_portrait
from cardak.ui.theme import BOLD, CREAM, DUSK, GOLD, HEAVY, MUTED, faded, font
from cardak.ui.widgets.buttons import Choice
from cardak.ui.widgets.labels import Text, plate
from cardak.ui.widgets.layout import STRETCH, column, row
from cardak.ui.widgets.sheet import Sheet
from cardak.ui.widgets.swatches import Swatches

_ANYONE = ""


class LineupSheet(Sheet):
    """Edits `seated`, whose seats are called `titles`. A neighbour can have only one seat."""

    def __init__(
        self,
        game: str,
        titles: Sequence[str],
        seated: Sequence[ComputerSeat],
        done: Callable[[list[ComputerSeat]], object],
    ) -> None:
        super().__init__(tr("Who plays?"), width=1200)
        names = {key: neighbour_as_person(key).short_name for key in neighbours()}
        self._about = {key: about_neighbour(game, key) for key in (_ANYONE, *names)}
        self.people: list[Swatches] = []
        self.levels: list[Choice] = []
        self._notes: list[Text] = []
        plates = column(gap=8)
        for title, seat in zip(titles, seated, strict=True):
            offered = {_ANYONE: tr("Anyone"), **names}
            who = Swatches(title, offered, seat.neighbour or _ANYONE, _paint_face, height=128)
            level = Choice(f"{title}: {tr('Level')}", levels_of(game), seat.level, height=46)
            note = Text("", 17, BOLD, MUTED, wrap=True, width=270)
            for key in offered:
                who.button(key).setAccessibleDescription(self._about[key])
                who.button(key).setToolTip(self._about[key])
            who.chosen.connect(self._show)
            words = column(Text(title, 21, HEAVY, GOLD), note, STRETCH, gap=2, margins=(0, 6))
            both = row(words, gap=14, margins=(20, 10))
            both.add(column(who, level, gap=2), stretch=1)
            plates.add(plate(both))
            self.people.append(who)
            self.levels.append(level)
            self._notes.append(note)
        self.add(plates)
        self.add_button(tr("Cancel"))
        self.add_button(tr("Done"), lambda: done(self.seated), primary=True)
        self._show()

    @property
    def seated(self) -> list[ComputerSeat]:
        return [
            ComputerSeat(level.value, who.value or None)
            for who, level in zip(self.people, self.levels, strict=True)
        ]

    def take_focus(self) -> None:
        self.people[0].take_focus()

    def _show(self) -> None:
        taken = {who.value for who in self.people}
        for who, note in zip(self.people, self._notes, strict=True):
            note.setText(self._about[who.value])
            for key in neighbours():
                who.button(key).setEnabled(key == who.value or key not in taken)


def _paint_face(painter: QPainter, room: QRectF, key: str) -> None:
    face = grown(QRectF(room.center(), room.center()), min(room.width(), room.height()) / 2)
    if key:
        paint_portrait(painter, face, key, CREAM)
    else:
        rounded(painter, grown(face, -1), face.width() / 2, DUSK, faded(CREAM, 0.5))
        write(painter, face, "?", font(36, HEAVY), MUTED)

"""What the league's pages share."""

from PySide6.QtWidgets import QWidget

from cardak.present.people import Person
from cardak.present.rivalry import RivalRemark, record_text
from cardak.session.league.career import Rivalry
from cardak.ui.theme import BOLD, GOLD, HEAVY
from cardak.ui.widgets.labels import Portrait, Text
from cardak.ui.widgets.layout import STRETCH, BoxLayout, column, row


class LeaguePage(QWidget):
    """One page of the league's screen. `first` is what should have the keyboard, if anything."""

    first: QWidget | None = None


def speech(person: Person, rivalry: Rivalry, remark: RivalRemark, zoom: float = 1) -> BoxLayout:
    """A neighbour's face, the player's record against them, and what they say of it."""
    words = column(
        STRETCH,
        Text(person.name, 19 * zoom, HEAVY),
        Text(record_text(rivalry), 16 * zoom, BOLD, GOLD, wrap=True),
        Text(remark.text, 16 * zoom, wrap=True, italic=True),
        STRETCH,
        gap=0 if zoom == 1 else 4,
    )
    line = row(Portrait(person.portrait, 72 * zoom**2, mood=remark.mood))
    line.add(words, stretch=1)
    return line

"""Lets a neighbour finish a sentence when a sheet opens over the table."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QTimer

from cardak.present.people import Person
from cardak.ui.theme import px
from cardak.ui.views.banner import TALL, Banner
from cardak.ui.views.plates import Bubble
from cardak.ui.widgets.sheet import Sheet

_LOOK_MS, _LETTER_MS = 2500, 55


def carry_over(sheet: Sheet, bubbles: Mapping[int, Bubble], people: Sequence[Person]) -> None:
    """Moves whatever is being said to the strip above the sheet, for the time to read it."""
    speaking = [(people[player], bubble) for player, bubble in bubbles.items() if bubble.text]
    for place, (person, bubble) in enumerate(speaking):
        banner, width = Banner(sheet), sheet.width() // len(speaking)
        banner.setGeometry(place * width, px(2), width, px(TALL))
        # It has been announced already.
        banner.text = bubble.text
        banner.say(bubble.text, person.portrait)
        timer = QTimer(banner, singleShot=True)
        timer.timeout.connect(banner.deleteLater)
        timer.start(_LOOK_MS + _LETTER_MS * len(bubble.text))
        bubble.clear()

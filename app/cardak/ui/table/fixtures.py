"""The widgets and the scenery that every table has, and that each game's layout places."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFont, QPainter
from PySide6.QtWidgets import QWidget

from cardak.present.sayings import TEA
from cardak.ui.art.furniture import paint_inlay, paint_table
from cardak.ui.art.pictures import paint_picture
from cardak.ui.theme import CREAM
from cardak.ui.views.plates import Bubble, Prompt
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.labels import Text

#: Takes an end of the strip above the table, given its two edges, and returns what is left.
StripItem = Callable[[float, float], tuple[float, float]]


@dataclass
class Fixtures:
    prompt: Prompt
    note: Bubble
    master: Button
    notebook: Button
    #: The pictures that stand on the table, such as a glass of tea.
    props: Sequence[str]
    prop_places: Sequence[QRectF] = ()
    outline: QRectF = field(default_factory=QRectF)
    #: The darker part of the cloth, if there is one.
    inlay: QRectF | None = None

    def paint(self, painter: QPainter, cloth: str) -> None:
        paint_table(painter, self.outline, cloth)
        for prop, place in zip(self.props, self.prop_places, strict=False):
            if prop != TEA:  # It is drunk and served, so it is a widget.
                paint_picture(painter, place, f"props/{prop}")
        if self.inlay:
            paint_inlay(painter, self.inlay)


def label(table: QWidget, size: float, weight: QFont.Weight, colour: QColor = CREAM) -> Text:
    text = Text("", size, weight, colour)
    text.setParent(table)
    return text

"""The sign that a table is only for practice. Pressing it leads back."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from cardak.present.language import tr
from cardak.ui.art.brush import grown, painting, rounded, write
from cardak.ui.theme import BOLD, CREAM, HEAVY, NIGHT, TEAL, faded, font, px
from cardak.ui.widgets.buttons import Pressable
from cardak.ui.widgets.controls import paint_ring


class Ribbon(Pressable):
    def __init__(self, table: QWidget, text: str, leave: Callable[[], object]) -> None:
        super().__init__(text, leave)
        self.setParent(table)
        self.setAccessibleDescription(tr("Practice: not counted"))

    def paintEvent(self, event: QPaintEvent) -> None:
        body = grown(QRectF(self.rect()), -px(3))
        upper = body.adjusted(px(8), px(5), -px(8), -body.height() / 2)
        with painting(self) as painter:
            fill = TEAL.lighter(125 if self.underMouse() else 112)
            rounded(painter, body, px(16), fill, faded(CREAM, 0.6))
            write(painter, upper, self.accessibleDescription(), font(18, HEAVY), NIGHT)
            lower = upper.translated(0, upper.height())
            write(painter, lower, f"‹ {self.text()}", font(16, BOLD), NIGHT)
            if self.ringed:
                paint_ring(painter, body, px(16))

"""A person's portrait that can be pressed to change it."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from cardak.present.language import tr
from cardak.present.people import Person
from cardak.ui.art.brush import grown, paint_ring, painting
from cardak.ui.art.pictures import paint_portrait
from cardak.ui.theme import CREAM, GOLD, px
from cardak.ui.widgets.buttons import Pressable


class PortraitButton(Pressable):
    def __init__(self, person: Person, side: float, action: Callable[[], object]) -> None:
        super().__init__("", action)
        self._portrait, self._side = person.portrait, side
        self.setToolTip(tr("Name and portrait"))
        self.setAccessibleName(f"{tr('Name and portrait')}: {person.name}")
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(self._side), px(self._side))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        face = grown(QRectF(self.rect()), -px(3) * self.ringed)
        with painting(self) as painter:
            paint_portrait(painter, face, self._portrait, GOLD if self.underMouse() else CREAM)
            if self.ringed:
                paint_ring(painter, face, face.width() / 2)

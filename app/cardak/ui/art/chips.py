"""A tile or a card small enough to stand in a line of text."""

from collections.abc import Callable

import msgspec
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from cardak.ui.art.brush import WHITE, rounded, write
from cardak.ui.theme import HEAVY, INK, faded, pixel_font

#: A chip's width, as a multiple of its height.
WIDE = 1.55


class Chip(msgspec.Struct, frozen=True):
    """A small tile or card. `pip` outlines its suit, or its colour's shape, in a rectangle."""

    name: str
    index: str
    ink: QColor
    pip: Callable[[QRectF], QPainterPath]
    #: What a line of text has straight after it, such as a Turkish case ending.
    suffix: str = ""

    def __str__(self) -> str:
        return self.name

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        side = rect.height()
        rounded(painter, rect, side / 5, WHITE, faded(INK, 0.45))
        index = QRectF(rect.left() + side * 0.05, rect.top(), side * 0.85, side)
        write(painter, index, self.index, pixel_font(round(side * 0.68), HEAVY), self.ink)
        painter.fillPath(self.pip(QRectF(index.right(), rect.top(), side * 0.56, side)), self.ink)

"""Pieces that have been seen, under headings, for the side panel."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from cardak.present.language import tr
from cardak.ui.art.brush import LEFT, WHITE, rounded, write
from cardak.ui.art.pictures import paint_portrait
from cardak.ui.models.pieces import Cell, PieceModel
from cardak.ui.theme import BOLD, CREAM, MUTED, faded, font, px
from cardak.ui.views.accessible_list import Group
from cardak.ui.views.pieces import PieceView

_PAD, _HEADING, _FACE, _GAP, _LEGEND = 8, 50, 38, 8, 84
_FEWEST_ACROSS, _MOST_ACROSS = 5, 24


class Heading(NamedTuple):
    text: str
    portrait: str | None = None


class SeenView(PieceView):
    """Each row of the model wraps under its heading, with pieces as large as the room allows."""

    def __init__(
        self, model: PieceModel, shape: QSizeF, headings: Sequence[Heading], legend: str
    ) -> None:
        super().__init__(model)
        self._tall, self._headings, self._legend = shape.height() / shape.width(), headings, legend
        self.setAccessibleDescription(legend)

    def arrange(self) -> dict[Cell, QRectF]:
        across, pitch, plates = self._plan()
        piece = QRectF(px(_PAD), px(_HEADING), pitch.width() - 2, pitch.height() - 2)
        return {
            (row, n): piece.translated(
                n % across * pitch.width(), plate.top() + n // across * pitch.height()
            )
            for row, plate in enumerate(plates)
            for n in range(self._count(row))
        }

    def groups(self) -> list[Group]:
        return [
            Group(heading.text, [(row, column) for column in range(self._count(row))])
            for row, heading in enumerate(self._headings[: self.grid.rowCount()])
        ]

    def paint_under(self, painter: QPainter) -> None:
        *_, plates = self._plan()
        for row, ((text, portrait), plate) in enumerate(zip(self._headings, plates, strict=True)):
            rounded(painter, plate, px(14), faded(WHITE, 0.06))
            line = QRectF(px(_PAD + 2), plate.top() + px(6), 0, px(_FACE))
            line.setRight(plate.right() - px(_PAD))
            if not self._count(row):
                write(painter, line.translated(0, px(_HEADING)), tr("none yet"), font(19), MUTED)
            if portrait:
                face = QRectF(line.left(), line.top(), px(_FACE), px(_FACE))
                paint_portrait(painter, face, portrait, CREAM)
                line.setLeft(line.left() + px(_FACE + 8))
            write(painter, line, text, font(20, BOLD), CREAM, LEFT)
        foot = QRectF(px(4), plates[-1].bottom() + px(_GAP), self.width() - px(8), px(_LEGEND))
        top_left = Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignLeft
        write(painter, foot, self._legend, font(18), MUTED, top_left, wrap=True)

    def _count(self, row: int) -> int:
        return self.grid.length(row) if row < self.grid.rowCount() else 0

    def _plan(self) -> tuple[int, QSizeF, list[QRectF]]:
        """The pieces in a line, the room of each, and the plate of every heading."""
        for across in range(_FEWEST_ACROSS, _MOST_ACROSS):
            width = max(3, (self.width() - 2 * px(_PAD) + 2) // across)
            pitch, top = QSizeF(width, round((width - 2) * self._tall) + 2), 0.0
            plates = []
            for row in range(len(self._headings)):
                lines = max(1, ceil(self._count(row) / across))
                height = px(_HEADING + _PAD) + lines * pitch.height()
                plates.append(QRectF(0, top, self.width(), height))
                top += height + px(_GAP)
            if top + px(_LEGEND) <= self.height():
                break
        return across, pitch, plates

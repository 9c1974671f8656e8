"""The melds on the cloth: a lane for each player, with tiles as large as there is room for."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from cardak.ui.art.brush import LEFT, WHITE, text_width, write
from cardak.ui.art.tiles import TALL
from cardak.ui.models.pieces import Cell, PieceModel
from cardak.ui.theme import BOLD, CREAM, HEAVY, faded, font, px
from cardak.ui.views.pieces import PieceView
from cardak.ui.views.piles import CAPTION

_MARGIN, _HEADER, _BELOW = 16, 23, 5
_WIDEST, _NARROWEST = 48, 16
#: The space between two melds, as a share of a tile's width.
_GAP = 0.5


class Lane(NamedTuple):
    """One player's part of the cloth. `melds` are rows of the model."""

    name: str
    note: str
    melds: tuple[int, ...]


class MeldsView(PieceView):
    def __init__(self, model: PieceModel, parent: QWidget) -> None:
        super().__init__(model, parent)
        self._lanes: Sequence[Lane] = ()
        self._bands: list[QRectF] = []

    def set_lanes(self, lanes: Sequence[Lane]) -> None:
        if lanes != self._lanes:
            self._lanes = lanes
            self.rearrange()

    def meld_place(self, meld: int) -> QRectF:
        """A whole meld's rectangle on the table."""
        return self.place((meld, 0)) | self.place((meld, self.grid.length(meld) - 1))

    def lane_place(self, lane: int) -> QRectF:
        self.cells  # noqa: B018  # The bands are worked out with the cells.
        return self._bands[lane].translated(QPointF(self.pos()))

    def arrange(self) -> dict[Cell, QRectF]:
        for width in range(px(_WIDEST), px(_NARROWEST) - 1, -1):
            lines = [self._lines(lane, width) for lane in self._lanes]
            pitch = round(width * TALL) + px(_BELOW)
            # While there is room, a lane that is still empty keeps the height that it will need.
            keep = width >= px(_WIDEST - 6)
            heights = [px(_HEADER) + pitch * max(keep, len(own)) for own in lines]
            if sum(heights) <= self.height() - px(4):
                break
        spare = max(0, self.height() - sum(heights)) / max(1, len(heights))
        cells, top, self._bands = {}, 0.0, []
        for own, height in zip(lines, heights, strict=True):
            self._bands.append(QRectF(0, top, self.width(), height + spare))
            for number, line in enumerate(own):
                y = round(top + spare / 2 + px(_HEADER) + number * pitch)
                for meld, left in line:
                    for column in range(self.grid.length(meld)):
                        x = left + column * (width + 1)
                        cells[meld, column] = QRectF(x, y, width, round(width * TALL))
            top += height + spare
        return cells

    def paint_under(self, painter: QPainter) -> None:
        for number, lane in enumerate(self._lanes):
            band = self.lane_place(number).translated(-QPointF(self.pos()))
            band.adjust(px(_MARGIN), 0, -px(_MARGIN), 0)
            if number:
                painter.fillRect(
                    QRectF(band.left(), round(band.top()), band.width(), 1), faded(WHITE, 0.08)
                )
            line = QRectF(band.left(), band.top() + px(2), band.width(), px(_HEADER))
            strong = font(16, HEAVY)
            write(painter, line, lane.name, strong, CREAM if lane.melds else CAPTION, LEFT)
            line.setLeft(line.left() + text_width(lane.name, strong) + px(10))
            write(painter, line, lane.note, font(16, BOLD), faded(CAPTION, 0.85), LEFT)

    def _lines(self, lane: Lane, width: int) -> list[list[tuple[int, int]]]:
        """The lane's melds broken into lines, each with its left edge."""
        lines: list[list[tuple[int, int]]] = []
        left = self.width()
        for meld in lane.melds:
            if meld >= self.grid.rowCount():
                continue
            length = self.grid.length(meld) * (width + 1)
            if left + length > self.width() - px(_MARGIN):
                lines.append([])
                left = px(_MARGIN + 4)
            lines[-1].append((meld, left))
            left += length + round(width * _GAP)
        return lines

"""The melds on the cloth: a lane for each player, with tiles as large as there is room for."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from cardak.present.display import Lane
from cardak.ui.art.brush import LEFT, WHITE, rounded, write
from cardak.ui.art.pictures import paint_portrait
from cardak.ui.art.tiles import TALL
from cardak.ui.models.pieces import Cell, PieceModel
from cardak.ui.theme import BOLD, CREAM, GOLD, HEAVY, INK, faded, font, px
from cardak.ui.views.accessible_list import Group
from cardak.ui.views.pieces import PieceView
from cardak.ui.views.piles import CAPTION

_LEFT, _RIGHT, _BETWEEN = 90, 20, 6
_WIDEST, _NARROWEST = 46, 16
#: The space between two melds, as a share of a tile's width.
_GAP = 0.5


class MeldsView(PieceView):
    def __init__(self, model: PieceModel, parent: QWidget) -> None:
        super().__init__(model, parent)
        self._lanes: Sequence[Lane] = ()
        self._laid_out: list[QRectF] = []

    def set_lanes(self, lanes: Sequence[Lane]) -> None:
        if lanes != self._lanes:
            self._lanes = lanes
            self.setAccessibleDescription(". ".join(lane.note for lane in lanes))
            self.rearrange()

    def meld_place(self, meld: int) -> QRectF:
        """A whole meld's rectangle on the table."""
        return self.place((meld, 0)) | self.place((meld, self.grid.length(meld) - 1))

    def lane_place(self, lane: int) -> QRectF:
        return self._bands(self._tile_width())[lane].translated(QPointF(self.pos()))

    def arrange(self) -> dict[Cell, QRectF]:
        width, cells = self._tile_width(), {}
        self._laid_out = self._bands(width)
        for lane, band in zip(self._lanes, self._laid_out, strict=True):
            lines = self._lines(lane, width)
            top = band.center().y() - (len(lines) * _pitch(width) - px(_BETWEEN)) / 2
            for number, line in enumerate(lines):
                y = round(top + number * _pitch(width))
                for meld, left in line:
                    for column in range(self.grid.length(meld)):
                        x = left + column * (width + 1)
                        cells[meld, column] = QRectF(x, y, width, round(width * TALL))
        return cells

    def groups(self) -> list[Group]:
        found = []
        for lane in self._lanes:
            melds = [meld for meld in lane.melds if meld < self.grid.rowCount()]
            label = f"{lane.note} ({lane.badge})" if melds else lane.note
            rows = [[(meld, n) for n in range(self.grid.length(meld))] for meld in melds]
            found += [Group(label, cells) for cells in rows or [[]]]
        return found

    def paint_under(self, painter: QPainter) -> None:
        for number, (lane, band) in enumerate(zip(self._lanes, self._laid_out, strict=True)):
            if number:
                rule = QRectF(px(14), round(band.top()), band.width() - px(28), 1)
                painter.fillRect(rule, faded(WHITE, 0.08))
            face = QRectF(
                px(18), round(band.center().y()) - px(26 if lane.melds else 22), px(44), px(44)
            )
            painter.setOpacity(1 if lane.melds else 0.6)
            paint_portrait(painter, face, lane.portrait, GOLD if lane.melds else CREAM)
            painter.setOpacity(1)
            if lane.melds:
                pill = QRectF(px(8), face.bottom() - px(10), px(64), px(20))
                rounded(painter, pill, px(10), GOLD)
                write(painter, pill.adjusted(2, 0, -2, 0), lane.badge, font(15, HEAVY), INK)
            else:
                line = band.adjusted(px(_LEFT - 12), 0, 0, 0)
                write(painter, line, lane.note, font(17, BOLD), CAPTION, LEFT)

    def _tile_width(self) -> int:
        widths = range(px(_WIDEST), px(_NARROWEST), -1)
        fitting = (w for w in widths if sum(self._heights(w)) <= self.height() - px(_BETWEEN))
        return next(fitting, px(_NARROWEST))

    def _heights(self, width: int) -> list[int]:
        return [_pitch(width) * max(1, len(self._lines(lane, width))) for lane in self._lanes]

    def _bands(self, width: int) -> list[QRectF]:
        heights, bands, top = self._heights(width), [], 0.0
        for height in heights:
            share = height + (self.height() - sum(heights)) / len(heights)
            bands.append(QRectF(0, top, self.width(), share))
            top += share
        return bands

    def _lines(self, lane: Lane, width: int) -> list[list[tuple[int, int]]]:
        """The lane's melds broken into lines, each with its left edge."""
        lines: list[list[tuple[int, int]]] = []
        left = self.width()
        for meld in lane.melds:
            if meld >= self.grid.rowCount():
                continue
            length = self.grid.length(meld) * (width + 1)
            if left + length > self.width() - px(_RIGHT):
                lines.append([])
                left = px(_LEFT)
            lines[-1].append((meld, left))
            left += length + round(width * _GAP)
        return lines


def _pitch(width: int) -> int:
    return round(width * TALL) + px(_BETWEEN)

"""The melds on the cloth, each player's before their rack, as large as there is room for."""

from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QWidget

from cardak.present.display import Lane
from cardak.ui.art.brush import BLACK, grown, needs_painting, paint_pill, rounded, write
from cardak.ui.art.furniture import paint_inlay
from cardak.ui.art.tiles import TALL
from cardak.ui.models.pieces import Cell, PieceModel
from cardak.ui.theme import BOLD, CREAM, GOLD, faded, font, px
from cardak.ui.views.accessible_list import Group
from cardak.ui.views.pieces import Parts, PieceView
from cardak.ui.views.piles import CAPTION

_WIDEST, _NARROWEST, _BETWEEN = 44, 16, 7
#: The space between two melds, as a share of a tile's width.
_GAP = 0.4


class _Room(NamedTuple):
    """A lane's place. Its lines keep to the left with an `align` of 0, and the right with 1."""

    rect: QRectF
    align: float


class _Line(NamedTuple):
    """Tiles side by side, each with its left edge."""

    cells: list[tuple[Cell, int]]
    length: int


class MeldsView(PieceView):
    """A subclass says where the lanes lie. All their tiles are of one size."""

    def __init__(self, model: PieceModel, parent: QWidget) -> None:
        super().__init__(model, parent)
        self._lanes: Sequence[Lane] = ()
        self._laid_out: Sequence[_Room] = ()

    def set_lanes(self, lanes: Sequence[Lane]) -> None:
        if lanes != self._lanes:
            self._lanes = lanes
            self.setAccessibleDescription(". ".join(lane.note for lane in lanes))
            self.rearrange()

    def meld_place(self, meld: int) -> QRectF:
        """A whole meld's rectangle on the table."""
        return reduce(or_, (self.place((meld, n)) for n in range(self.grid.length(meld))))

    def lane_place(self, lane: int) -> QRectF:
        return self._rooms(self._tile_width())[lane].rect.translated(QPointF(self.pos()))

    def arrange(self) -> dict[Cell, QRectF]:
        width, cells = self._tile_width(), {}
        self._laid_out = self._rooms(width) if self._lanes else ()
        for lane, (room, align) in zip(self._lanes, self._laid_out, strict=True):
            lines = self._lines(lane, width, room.width())
            top = room.center().y() - (len(lines) * _pitch(width) - px(_BETWEEN)) / 2
            for number, line in enumerate(lines):
                left = room.left() + px(_BETWEEN) + (_usable(room.width()) - line.length) * align
                y = round(top + number * _pitch(width))
                for cell, x in line.cells:
                    cells[cell] = QRectF(round(left) + x, y, width, round(width * TALL))
        return cells

    def groups(self) -> list[Group]:
        found = []
        for lane in self._lanes:
            melds = self._melds(lane)
            label = f"{lane.note} ({lane.badge})" if melds else lane.note
            rows = [[(meld, n) for n in range(self.grid.length(meld))] for meld in melds]
            found += [Group(label, cells) for cells in rows or [[]]]
        return found

    def decorations(self) -> Parts | None:
        parts: Parts = {("wrapped", n): (place, None) for n, place in enumerate(self._wrapped())}
        for number, (lane, (room, _)) in enumerate(zip(self._lanes, self._laid_out, strict=True)):
            parts[number] = room, (lane.badge, lane.note, bool(lane.melds))
        return parts

    def paint_under(self, painter: QPainter) -> None:
        for place in self._wrapped():
            rounded(painter, grown(place, px(3)), px(7), faded(BLACK, 0.3), faded(CREAM, 0.5))

    def _wrapped(self) -> list[QRectF]:
        """Where the runs lie that take two lines. A frame shows that each is one meld."""
        cells, melds = self.cells, range(self.grid.rowCount())
        ends = ((m, cells.get((m, 0)), cells.get((m, self.grid.length(m) - 1))) for m in melds)
        return [
            self.meld_place(meld).translated(-QPointF(self.pos()))
            for meld, first, last in ends
            if first and last and first.top() != last.top()
        ]

    def _rooms(self, width: int) -> Sequence[_Room]:
        """The lanes' places, when tiles are this wide."""
        raise NotImplementedError

    def _melds(self, lane: Lane) -> list[int]:
        return [meld for meld in lane.melds if meld < self.grid.rowCount()]

    def _tile_width(self) -> int:
        """The widest that fits. Sizes are some way apart, so that they seldom change."""
        widths = map(px, range(_WIDEST, _NARROWEST, -2)) if self._lanes else ()
        return next(filter(self._fits, widths), px(_NARROWEST))

    def _fits(self, width: int) -> bool:
        return all(
            self._height(lane, width, room.width()) <= room.height()
            for lane, (room, _) in zip(self._lanes, self._rooms(width), strict=True)
        )

    def _height(self, lane: Lane, width: int, across: float) -> int:
        return len(self._lines(lane, width, across)) * _pitch(width)

    def _lines(self, lane: Lane, width: int, across: float) -> list[_Line]:
        """Puts each meld on the first line that has room. One that none could hold takes two."""
        lines: list[_Line] = []
        step, gap, across = width + 1, round(width * _GAP), _usable(across)
        for meld in self._melds(lane):
            count = self.grid.length(meld)
            if count * step > across:
                half = -(-count // 2)
                for part in (range(half), range(half, count)):
                    cells = [((meld, n), n % half * step) for n in part]
                    lines.append(_Line(cells, half * step))
                continue
            open_lines = (n for n, line in enumerate(lines) if self._is_open(line, step, across))
            at = next(
                (n for n in open_lines if lines[n].length + gap + count * step <= across), None
            )
            if at is None:
                at = len(lines)
                lines.append(_Line([], -gap))
            left = lines[at].length + gap
            cells = [((meld, n), left + n * step) for n in range(count)]
            lines[at] = _Line(lines[at].cells + cells, left + count * step)
        return lines

    def _is_open(self, line: _Line, step: int, across: float) -> bool:
        """Whether a line may take more melds, which half of a long run may not."""
        (meld, _), _ = line.cells[0]
        return self.grid.length(meld) * step <= across


class SeatedMeldsView(MeldsView):
    """Four lanes around the stock: on the right, opposite, on the left, and the player's own."""

    #: The room for the stock in the middle, in pixels.
    middle = QSizeF()

    def paint_under(self, painter: QPainter) -> None:
        for lane, (room, _) in zip(self._lanes[:-1], self._laid_out, strict=False):
            if lane.melds and needs_painting(painter, room):
                paint_inlay(painter, grown(room, -px(1.5)))
        if self._lanes and needs_painting(painter, self._laid_out[-1].rect):
            own, room = self._lanes[-1], grown(self._laid_out[-1].rect, -1)
            paint_inlay(painter, room)
            if not own.melds:
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.setPen(QPen(faded(CREAM, 0.22), px(2), Qt.PenStyle.DashLine))
                painter.drawRoundedRect(room, px(14), px(14))
                write(painter, grown(room, -px(8)), own.note, font(17, BOLD), CAPTION)
        super().paint_under(painter)

    def _rooms(self, width: int) -> Sequence[_Room]:
        across, down = self.width(), self.height()
        most = (down - self.middle.height()) / 2
        top, foot = (
            min(most, max(_pitch(width), self._height(lane, width, across)) + px(_BETWEEN))
            for lane in self._lanes[1::2]
        )
        side = QRectF(0, top, (across - self.middle.width()) / 2, down - top - foot)
        return [
            _Room(side.translated(across - side.width(), 0), 1),
            _Room(QRectF(0, 0, across, top), 0.5),
            _Room(side, 0),
            _Room(QRectF(0, down - foot, across, foot), 0.5),
        ]


class StackedMeldsView(MeldsView):
    """Lanes one under another, each with room for a rack above it and a badge on its left."""

    #: The room for those, in pixels.
    margin = QSizeF()

    def decorations(self) -> None:
        """Nothing is dragged here, so the picture is drawn whole."""

    def paint_under(self, painter: QPainter) -> None:
        for lane, (room, _) in zip(self._lanes, self._laid_out, strict=True):
            if lane.melds:
                place = QRectF(0, room.center().y() - px(12), room.left(), px(24))
                paint_pill(painter, place, lane.badge, GOLD)
        super().paint_under(painter)

    def _rooms(self, width: int) -> Sequence[_Room]:
        step, left, top = (
            self.height() / len(self._lanes),
            self.margin.width(),
            self.margin.height(),
        )
        first = QRectF(left, top, self.width() - left, step - top)
        return [_Room(first.translated(0, n * step), 0) for n in range(len(self._lanes))]


def _pitch(width: int) -> int:
    return round(width * TALL) + px(_BETWEEN)


def _usable(across: float) -> float:
    return across - 2 * px(_BETWEEN)

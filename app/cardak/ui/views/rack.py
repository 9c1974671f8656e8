"""The wooden rack: two rows of slots, with each meld's sum on the ledge beneath it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from PySide6.QtCore import QPointF, QRectF, QSizeF, Signal
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QWidget

from cardak.present.language import tr
from cardak.present.rack import COLUMNS, ROWS, Badge
from cardak.ui.art.brush import (
    BLACK,
    canvas,
    grown,
    needs_painting,
    painting,
    rounded,
    text_width,
    write,
)
from cardak.ui.art.furniture import paint_rack
from cardak.ui.art.tiles import TALL
from cardak.ui.models.pieces import Cell, PieceModel
from cardak.ui.theme import CREAM, GOLD, HEAVY, INK, faded, font, px
from cardak.ui.views.accessible_list import Group
from cardak.ui.views.pieces import Parts, PieceView

_SIDE, _TOP, _LEDGE, _BETWEEN = 16, 13, 17, 5


def rack_size(pitch: float) -> QSizeF:
    """The rack's size in units, for slots of this width."""
    row = (pitch - 2) * TALL + _LEDGE + _BETWEEN
    return QSizeF(COLUMNS * pitch + 2 * _SIDE, _TOP + ROWS * row)


class RackView(PieceView):
    cursor_moved = Signal()
    has_slots = True

    def __init__(self, model: PieceModel, parent: QWidget) -> None:
        super().__init__(model, parent)
        self._badges: Sequence[Badge] = ()

    def set_badges(self, badges: Sequence[Badge]) -> None:
        if badges != self._badges:
            self._badges = badges
            self.redraw()

    def set_cursor_cell(self, cell: Cell) -> None:
        super().set_cursor_cell(cell)
        self.cursor_moved.emit()

    @property
    def cursor_slot(self) -> int | None:
        """The slot that the player has clicked or put the cursor on, if any."""
        row, column = self.cursor_cell
        return row * COLUMNS + column if self.shows_cursor else None

    def slot_near(self, point: QPointF) -> int | None:
        """The slot for a tile whose middle is at this point of the table, if it is on the rack."""
        if not grown(QRectF(self.geometry()), px(10)).contains(point):
            return None
        cells, point = self.cells, point - QPointF(self.pos())
        row = min(range(ROWS), key=lambda n: abs(cells[n, 0].center().y() - point.y()))
        column = min(range(COLUMNS), key=lambda n: abs(cells[0, n].center().x() - point.x()))
        return row * COLUMNS + column

    def badge_at(self, point: QPointF) -> Badge | None:
        point = point - QPointF(self.pos())
        return next((badge for badge in self._badges if self._handle(badge).contains(point)), None)

    def arrange(self) -> dict[Cell, QRectF]:
        pitch = (self.width() - 2 * px(_SIDE)) // COLUMNS
        left = (self.width() - pitch * COLUMNS) // 2 + 1
        step = (self.height() - px(_TOP)) // ROWS
        size = QSizeF(pitch - max(1, px(2)), step - px(_LEDGE + _BETWEEN))
        return {
            (row, column): QRectF(QPointF(left + column * pitch, px(_TOP) + row * step), size)
            for row in range(ROWS)
            for column in range(COLUMNS)
        }

    def groups(self) -> list[Group]:
        """Tiles that stand side by side, and the gaps between them."""
        marks = {divmod(badge.start, COLUMNS): badge.text for badge in self._badges}
        runs = groupby(self.cells, lambda cell: (cell[0], bool(self.grid.piece(cell))))
        blocks = (list(cells) for _, cells in runs)
        return [
            Group(tr("Meld ({worth})", worth=marks[cells[0]]) if cells[0] in marks else "", cells)
            for cells in blocks
        ]

    def decorations(self) -> Parts:
        return {badge: (self._handle(badge), None) for badge in self._shown_badges()}

    def paint_under(self, painter: QPainter) -> None:
        bottoms = tuple(self.cells[row, 0].bottom() for row in range(ROWS))
        painter.drawImage(
            0, 0, _wood(self.width(), self.height(), self.devicePixelRatioF(), bottoms)
        )

    def paint_over(self, painter: QPainter) -> None:
        for badge in self._shown_badges():
            colour, handle = GOLD if badge.golden else CREAM, self._handle(badge)
            if not needs_painting(painter, grown(handle, px(4))):
                continue
            line = QRectF(
                handle.left() + px(3), handle.top() + px(2), handle.width() - px(6), px(4)
            )
            rounded(painter, line, px(2), colour)
            style = font(15, HEAVY)
            pill = QRectF(0, 0, max(px(38), text_width(badge.text, style) + px(18)), px(21))
            pill.moveCenter(handle.center())
            pill.moveTop(handle.top() - px(1))
            rounded(painter, pill, px(10), colour, faded(BLACK, 0.35))
            write(painter, pill, badge.text, style, INK)

    def _shown_badges(self) -> list[Badge]:
        return [
            badge
            for badge in self._badges
            if not self.all_away(divmod(badge.start + n, COLUMNS) for n in range(badge.length))
        ]

    def _handle(self, badge: Badge) -> QRectF:
        first = self.cells[divmod(badge.start, COLUMNS)]
        last = self.cells[divmod(badge.start + badge.length - 1, COLUMNS)]
        return QRectF(first.bottomLeft(), last.bottomRight() + QPointF(0, px(_LEDGE + 3)))


@lru_cache(maxsize=1)
def _wood(width: int, height: int, ratio: float, bottoms: tuple[float, ...]) -> QImage:
    """The empty rack, with a ledge under each row."""
    image = canvas(QSizeF(width, height), ratio)
    ledges = [QRectF(0, bottom, width, px(_LEDGE)) for bottom in bottoms]
    body = QRectF(px(3), 0, width - px(6), ledges[-1].bottom() - px(2))
    with painting(image) as painter:
        paint_rack(painter, body, ledges)
    return image

"""A pile, face up or down, and plain rows of pieces to look at."""

from collections.abc import Callable
from itertools import groupby

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from cardak.present.display import PieceData, PileData
from cardak.present.language import tr
from cardak.ui.art.brush import BLACK, grown, needs_painting, rounded, text_width, write
from cardak.ui.art.faces import CORNER
from cardak.ui.models.pieces import Cell, Piece, PieceModel
from cardak.ui.theme import BOLD, CREAM, GOLD, HEAVY, NIGHT, faded, font, px, scale
from cardak.ui.views.accessible_list import Group
from cardak.ui.views.pieces import Parts, PieceView

CAPTION = QColor("#e4f1eb")

_LAYERS = 3
_CAPTION_HEIGHT = 24
_HEADROOM = 8


class PileView(PieceView):
    """The model's one row as a pile, its last piece on top, with a caption beneath."""

    def __init__(self, model: PieceModel, size: QSizeF, parent: QWidget) -> None:
        super().__init__(model, parent)
        self._size = size
        self._caption = ""
        self._lit = False
        self.counted = False

    @property
    def tall(self) -> float:
        """The height of the pile with its caption, in units."""
        return _HEADROOM + self._size.height() + _CAPTION_HEIGHT + 6

    def centre_at(self, x: float, top: float, width: float = 180) -> None:
        """Places the pile, in units. `width` is the room for its caption."""
        self.setGeometry(px(x - width / 2), px(top - _HEADROOM), px(width), px(self.tall))

    def show_pile(self, pile: PileData, make: Callable[[PieceData], Piece]) -> None:
        self.grid.set_rows([list(map(make, pile.pieces))])
        self.set_caption(pile.caption, lit=pile.lit)

    def set_caption(self, caption: str, *, lit: bool = False) -> None:
        """Sets the caption. A `lit` pile is one that the player can use now."""
        if (caption, lit) != (self._caption, self._lit):
            self._caption, self._lit = caption, lit
            self.setAccessibleName(caption)
            self.setCursor(Qt.CursorShape.PointingHandCursor if lit else Qt.CursorShape.ArrowCursor)
            self.redraw()

    @property
    def top(self) -> QRectF:
        """Where the top piece lies, or would lie, on the table."""
        return self._spot().translated(self.pos().toPointF())

    def arrange(self) -> dict[Cell, QRectF]:
        count = self.grid.length(0) if self.grid.rowCount() else 0
        spot = self._spot()
        layers = [spot.translated(px(-4) * depth, px(2) * depth) for depth in range(_LAYERS)]
        return {(0, n): layers[min(_LAYERS, count - n) - 1] for n in range(count)}

    def groups(self) -> list[Group]:
        """Tells only the top piece, and the count if that is shown."""
        count = len(self.cells)
        if not count:
            return [Group(tr("empty", "pile"), [])]
        return [Group(str(count) if self.counted else "", [(0, count - 1)])]

    def read_out(self) -> list[str]:
        if self.counted:
            return [f"{self.accessibleName() or tr('Stock')}: {len(self.cells)}"]
        return super().read_out()

    def in_sight(self, cell: Cell, piece: Piece) -> bool:
        buried = cell[1] < len(self.cells) - _LAYERS - len(self.away)
        return not buried and super().in_sight(cell, piece)

    def decorations(self) -> Parts:
        count, bare = self.counted and len(self.cells), bool(not self.cells or self.away)
        return {
            "spot": (self._spot(), (count, bare, self._lit)),
            "caption": (self._caption_line(), (self._caption, self._lit)),
        }

    def paint_under(self, painter: QPainter) -> None:
        spot = self._spot()
        radius = spot.width() * CORNER
        if not self.cells or self.away:
            rounded(painter, spot, radius, faded(BLACK, 0.16))
            painter.setPen(QPen(faded(CREAM, 0.3), px(2), Qt.PenStyle.DashLine))
            painter.drawRoundedRect(grown(spot, -px(2)), radius, radius)
        if self._caption and needs_painting(painter, line := self._caption_line()):
            self._paint_caption(painter, line)

    def _caption_line(self) -> QRectF:
        line = self._room()
        line.setTop(line.bottom() - px(_CAPTION_HEIGHT))
        return line

    def _paint_caption(self, painter: QPainter, line: QRectF) -> None:
        style = font(16, HEAVY if self._lit else BOLD)
        if self._lit:
            spare = max(0, line.width() - text_width(self._caption, style) - px(22)) / 2
            rounded(painter, line.adjusted(spare, px(1), -spare, 0), px(11), faded(NIGHT, 0.85))
        write(painter, line, self._caption, style, GOLD if self._lit else CAPTION)

    def paint_over(self, painter: QPainter) -> None:
        spot = self._spot()
        if self._lit:
            radius = spot.width() * CORNER + px(3)
            rounded(painter, grown(spot, px(3)), radius, None, faded(GOLD, 0.25), px(8))
            rounded(painter, grown(spot, px(3)), radius, None, GOLD, px(2.5))
        if self.counted and self.cells:
            badge = QRectF(0, 0, px(36), px(23))
            badge.moveCenter(spot.center())
            badge.moveBottom(spot.bottom() - px(2))
            rounded(painter, badge, px(11), NIGHT, faded(CREAM, 0.5))
            write(painter, badge, str(len(self.cells)), font(17, HEAVY), CREAM)

    def _spot(self) -> QRectF:
        width, height = px(self._size.width()), px(self._size.height())
        room = self._room()
        left = room.left() + (room.width() - width) // 2
        return QRectF(left, room.top() + px(_HEADROOM), width, height)

    def _room(self) -> QRectF:
        """The part of the widget that holds the pile and its caption."""
        return QRectF(self.rect())


class StripView(PieceView):
    """Rows of pieces from the left, in a layout. An empty cell is a narrow gap."""

    _GAP = 0.35

    def __init__(self, model: PieceModel, size: QSizeF) -> None:
        super().__init__(model)
        self._size = size
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        scale.changed.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        rows = max(1, self.grid.rowCount())
        return QSize(px(self._size.width() * 2), px(self._size.height() + 8) * rows)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def groups(self) -> list[Group]:
        return groups_between_gaps(self)

    def arrange(self) -> dict[Cell, QRectF]:
        cells = {}
        rows = [
            [1 if self.grid.piece((row, n)) else self._GAP for n in range(self.grid.length(row))]
            for row in range(self.grid.rowCount())
        ]
        room = (self.width() - 6) / max([1, *map(sum, rows)])
        for row, shares in enumerate(rows):
            width = int(min(px(self._size.width()), room - 1))
            height = round(width * self._size.height() / self._size.width())
            left, pitch = 3.0, px(self._size.height() + 8)
            for column, share in enumerate(shares):
                top = row * pitch + (pitch - height) // 2 - 1
                cells[row, column] = QRectF(round(left), top, width, height)
                left += share * (width + 1)
        return cells


def groups_between_gaps(view: PieceView) -> list[Group]:
    runs = groupby(view.cells, lambda cell: (cell[0], bool(view.grid.piece(cell))))
    return [Group("", list(cells)) for (_, filled), cells in runs if filled]

"""The wooden racks on the cloth: an opponent's, seen from behind, and one that is turned round."""

import math
import random
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from itertools import count

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QImage, QPainter, QTransform
from PySide6.QtWidgets import QWidget

from cardak.present.display import RackData
from cardak.present.language import tr_n
from cardak.present.rack import ROWS, SLOTS
from cardak.ui.art.brush import canvas, grown, paint_pill, painting, shadow
from cardak.ui.art.furniture import paint_rack
from cardak.ui.art.tiles import TALL
from cardak.ui.models.pieces import Cell, Piece, PieceModel
from cardak.ui.theme import CORAL, GOLD, px
from cardak.ui.views.accessible_list import Group
from cardak.ui.views.pieces import Parts, PieceView
from cardak.ui.views.piles import groups_between_gaps

_SIDE, _TOP, _LEDGE, _BETWEEN, _SHADOW = 14, 9, 10, 3, 7
_WIDEST_FACE = 44


def _size(columns: float, rows: int, pitch: float, trim: float) -> QSizeF:
    row = (pitch - 2) * TALL + (_LEDGE + _BETWEEN) * trim
    edges = QSizeF(2 * (_SIDE + _SHADOW), _TOP + 2 * _SHADOW) * trim
    return QSizeF(columns * pitch, rows * row) + edges


class _SmallRack(PieceView):
    """`trim` scales the wood around the tiles, for a table that has little room."""

    def __init__(self, model: PieceModel, parent: QWidget | None, trim: float) -> None:
        super().__init__(model, parent)
        self._trim = trim

    def _px(self, units: float) -> int:
        return px(units * self._trim)

    def _paint_wood(self, painter: QPainter, body: QRectF, rows: int) -> None:
        top, ledge = body.top() + self._px(_TOP), self._px(_LEDGE)
        step = (body.bottom() - top) / rows
        tops = (top + step * n - self._px(_LEDGE + _BETWEEN) for n in range(1, rows + 1))
        ledges = [QRectF(body.left() - px(2), y, body.width() + px(4), ledge) for y in tops]
        wood = body.adjusted(0, 0, 0, -self._px(_BETWEEN + 2))
        shadow(painter, wood.translated(0, self._px(3)), px(14), self._px(4), 0.45)
        paint_rack(painter, wood, ledges)


class OpponentRackView(_SmallRack):
    """Two rows of hidden tiles. Which of them leaves is chosen at random, and so tells nothing.

    `turn` is the angle at which the rack stands: 0, or 90 at the left and -90 at the right.
    """

    has_slots = True

    def __init__(
        self,
        parent: QWidget,
        columns: int,
        hidden: Callable[[Hashable], Piece],
        turn: int = 0,
        trim: float = 1,
    ) -> None:
        super().__init__(PieceModel(columns), parent, trim)
        self._columns, self._hidden, self._turn = columns, hidden, turn
        self._keys, self._chance = count(), random.Random(turn)
        self._slots: dict[Cell, int] = {}
        self._shown = RackData(0)
        #: How many tiles show their faces, once the rack has been turned round.
        self._faces = 0
        self._wood: QImage | None = None

    def size_for(self, pitch: float) -> QSizeF:
        """Returns the rack's size in units, for slots of this width."""
        size = _size(self._columns, ROWS, pitch, self._trim)
        return size.transposed() if self._turn else size

    @property
    def hands(self) -> QRectF:
        """A tile's place in the middle of the rack, on the table."""
        return self.place((0, self._columns // 2))

    def show_rack(self, shown: RackData) -> None:
        """Adds or removes tiles until there are so many. Others move only to clear the badge."""
        if shown == self._shown:
            return
        if self._faces:
            self._faces = 0
            self.rearrange()
        self._shown, tiles = shown, shown.tiles
        self.redraw()
        rows, columns = range(ROWS), range(self._columns)
        while len(self._slots) > tiles:
            del self._slots[self._chance.choice(list(self._slots))]
        free = [(row, n) for row in rows for n in columns if (row, n) not in self._slots]
        free.sort(key=lambda cell: (abs(2 * cell[1] + 1 - self._columns), cell[1]))
        self._slots.update(zip(free[: tiles - len(self._slots)], self._keys, strict=False))
        if shown.badge:
            bare = [cell for cell in free if cell not in self._slots and not self._covered(cell)]
            for cell, goal in zip(list(filter(self._covered, self._slots)), bare, strict=False):
                self._slots[goal] = self._slots.pop(cell)
        pieces = {cell: self._hidden(key) for cell, key in self._slots.items()}
        self.grid.set_rows([[pieces.get((row, n)) for n in columns] for row in rows])

    def turn_round(self, faces: Sequence[Piece]) -> None:
        """Shows these tiles in place of the hidden ones, upright and as large as there is room."""
        keyed = zip(faces, self._slots.values(), strict=False)
        pieces = [replace(face, key=key) for face, key in keyed]
        self._faces, columns = len(pieces), self._columns
        self.grid.set_rows([pieces[row * columns : (row + 1) * columns] for row in range(ROWS)])
        self.rearrange()

    def arrange(self) -> dict[Cell, QRectF]:
        if self._faces:
            return self._arrange_faces()
        body, place = self._body(), self._placing()
        pitch = (body.width() - 2 * self._px(_SIDE)) // self._columns
        step = (body.height() - self._px(_TOP)) / ROWS
        tile = QRectF(0, 0, pitch - max(1, px(2)), round(step - self._px(_LEDGE + _BETWEEN)))
        tile.translate(1 - pitch * self._columns / 2, body.top() + self._px(_TOP))
        return {
            (row, n): QRectF(place.mapRect(tile.translated(n * pitch, row * step)).toRect())
            for row in range(ROWS)
            for n in range(self._columns)
        }

    def groups(self) -> list[Group]:
        if self._faces:
            return [Group("", list(self.cells))]
        return [Group(tr_n("%n tile", "%n tiles", len(self._slots)), [])]

    def decorations(self) -> Parts:
        return {
            "badge": (QRectF(self.rect()), (self._shown.badge, self._shown.urgent, self._faces))
        }

    def paint_under(self, painter: QPainter) -> None:
        if self._faces:
            self._paint_wood(painter, self._upright_body(), self._face_rows()[1])
            return
        size, ratio = QSizeF(self.size()), self.devicePixelRatioF()
        if self._wood is None or self._wood.size() != (size * ratio).toSize():
            self._wood = canvas(size, ratio)
            with painting(self._wood) as onto_wood:
                onto_wood.setTransform(self._placing(), combine=True)
                self._paint_wood(onto_wood, self._body(), ROWS)
        painter.drawImage(0, 0, self._wood)

    def paint_over(self, painter: QPainter) -> None:
        if self._shown.badge and not self._faces:
            room = QRectF(0, self._px(_SHADOW + _TOP), min(self.width(), px(104)), px(24))
            paint_pill(painter, room, self._shown.badge, CORAL if self._shown.urgent else GOLD)

    def _upright_body(self) -> QRectF:
        return grown(QRectF(self.rect()), -self._px(_SHADOW) / 2)

    def _face_rows(self) -> tuple[int, int]:
        """Returns the widest that the turned tiles can be, and the rows that they then take."""
        body, ledge = self._upright_body(), self._px(_LEDGE + _BETWEEN)

        def width(rows: int) -> int:
            across = (body.width() - px(6)) / math.ceil(self._faces / rows) - 1
            down = (body.height() - self._px(_TOP)) / rows - ledge
            return int(min(across, down / TALL, px(_WIDEST_FACE)))

        rows = max(range(1, self._faces + 1), key=width)
        return width(rows), rows

    def _arrange_faces(self) -> dict[Cell, QRectF]:
        body, (width, rows) = self._upright_body(), self._face_rows()
        columns, height = math.ceil(self._faces / rows), round(width * TALL)
        step = (body.height() - self._px(_TOP)) / rows
        left = round(body.center().x() - columns * (width + 1) / 2)
        top = body.top() + self._px(_TOP) + step - self._px(_LEDGE + _BETWEEN) - height
        return {
            divmod(n, self._columns): QRectF(
                left + n % columns * (width + 1), round(top + n // columns * step), width, height
            )
            for n in range(self._faces)
        }

    def _covered(self, cell: Cell) -> bool:
        """Whether a slot lies under the badge, which is at the top of the picture, on its left."""
        row, column = cell
        if self._turn:
            return (column if self._turn > 0 else self._columns - 1 - column) < 2
        return row == 0 and column < 4

    def _body(self) -> QRectF:
        """Returns the wood as if it were not turned, around the origin."""
        size = QSizeF(self.size().transposed() if self._turn else self.size())
        whole = QRectF(-size.width() / 2, -size.height() / 2, size.width(), size.height())
        return whole.adjusted(
            self._px(_SHADOW), self._px(_SHADOW), -self._px(_SHADOW), -self._px(_SHADOW)
        )

    def _placing(self) -> QTransform:
        return QTransform.fromTranslate(self.width() / 2, self.height() / 2).rotate(self._turn)


class OpenRackView(_SmallRack):
    """One row of tiles on a rack, for all to see. An empty cell is a narrow gap."""

    _GAP = 0.3

    def __init__(self, parent: QWidget | None = None, trim: float = 1) -> None:
        super().__init__(PieceModel(SLOTS), parent, trim)

    @classmethod
    def size_for(cls, tiles: int, pitch: float) -> QSizeF:
        """Returns the size in units that holds so many tiles of this width, in pairs at most."""
        return _size(tiles + cls._GAP * (tiles // 2), 1, pitch, 1)

    def arrange(self) -> dict[Cell, QRectF]:
        body = self._body()
        columns = range(self.grid.length(0) if self.grid.rowCount() else 0)
        shares = [1 if self.grid.piece((0, column)) else self._GAP for column in columns]
        foot = body.bottom() - self._px(_LEDGE + _BETWEEN)
        across = (body.width() - 2 * self._px(_SIDE)) / max(1, sum(shares))
        width = int(min((foot - body.top() - self._px(_TOP)) / TALL, across - 1))
        left, height = body.center().x() - sum(shares) * (width + 1) / 2, round(width * TALL)
        cells = {}
        for column, share in enumerate(shares):
            cells[0, column] = QRectF(round(left), foot - height, width, height)
            left += share * (width + 1)
        return cells

    def groups(self) -> list[Group]:
        return groups_between_gaps(self)

    def paint_under(self, painter: QPainter) -> None:
        self._paint_wood(painter, self._body(), 1)

    def _body(self) -> QRectF:
        return QRectF(self.rect()).adjusted(
            self._px(_SHADOW), self._px(_SHADOW), -self._px(_SHADOW), -self._px(_SHADOW)
        )

"""The stock of a tile game as it lies on a real table: in stacks, one of them being drawn from."""

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from cardak.ui.art.brush import BLACK, grown, needs_painting, rounded
from cardak.ui.art.faces import CORNER
from cardak.ui.models.pieces import Cell, Piece, PieceModel
from cardak.ui.theme import CREAM, box, faded, px
from cardak.ui.views.piles import PileView

_STACK, _ROWS = 5, 2
#: A waiting stack: the width of its tiles, how far each lies above the last, and the room it takes.
_TILE, _RISE, _ACROSS, _DOWN = 42, 3, 49, 77
#: The room for the stack that is drawn from, and for its caption.
_PILE = 124


class StacksView(PileView):
    """A pile with the rest of the stock on its left. Once it is used up, the next moves in."""

    def __init__(self, parent: QWidget, tiles: int, size: QSizeF) -> None:
        super().__init__(PieceModel(tiles), size, parent)
        self.counted = True
        self._waiting = (tiles - 1) // _STACK
        #: The width that it needs, in units.
        self.wide = -(-self._waiting // _ROWS) * _ACROSS + _PILE

    def put_at(self, left: float, middle: float) -> None:
        """Places the stock by its left edge and the height of its middle, in units."""
        height = _ROWS * _DOWN + 4
        self.setGeometry(box(left, middle - height / 2, self.wide, height).toRect())

    def arrange(self) -> dict[Cell, QRectF]:
        count = self.grid.length(0) if self.grid.rowCount() else 0
        waiting, rise, spot = max(0, count - 1) // _STACK, px(_RISE), self._spot()
        rects = [
            place.translated(0, -rise * level)
            for place in map(self._place_of, range(waiting))
            for level in range(_STACK)
        ]
        rects += [spot.translated(0, px(2) * (count - 1 - n)) for n in range(len(rects), count)]
        return {(0, n): rect for n, rect in enumerate(rects)}

    def in_sight(self, cell: Cell, piece: Piece) -> bool:
        return piece.key not in self.away

    def paint_under(self, painter: QPainter) -> None:
        super().paint_under(painter)
        for place in map(self._place_of, range(self._waiting)):
            if needs_painting(painter, grown(place, 1)):
                radius = place.width() * CORNER
                rounded(painter, place, radius, faded(BLACK, 0.12), faded(CREAM, 0.12))

    def _place_of(self, stack: int) -> QRectF:
        column, row = divmod(stack, _ROWS)
        height = _TILE * self._size.height() / self._size.width()
        place = box(4 + column * _ACROSS, (row + 1) * _DOWN - height - 3, _TILE, height)
        return QRectF(place.toRect())

    def _room(self) -> QRectF:
        height = px(self.tall)
        return QRectF(self.width() - px(_PILE), (self.height() - height) // 2, px(_PILE), height)

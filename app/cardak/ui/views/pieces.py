"""The item view and the delegate that show pieces."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from PySide6.QtCore import (
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPoint,
    QPointF,
    QRect,
    QRectF,
    Qt,
)
from PySide6.QtGui import (
    QFocusEvent,
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QMoveEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QRegion,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QAbstractItemView,
    QFrame,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from cardak.present.display import Mark
from cardak.ui.art.brush import WHITE, grown, needs_painting, rounded
from cardak.ui.art.faces import CORNER, paint_face
from cardak.ui.art.marks import paint_sparkle, paint_swap
from cardak.ui.art.paint_cache import PaintCache, PaintQueue
from cardak.ui.models.pieces import PIECE, Cell, Index, Piece, PieceModel
from cardak.ui.theme import GOLD, NIGHT, TEAL, faded, px
from cardak.ui.views.accessible_list import AccessibleView
from cardak.ui.widgets.accessibility import listening
from cardak.ui.widgets.keys import keyboard

#: How far a picked piece rises, in units.
LIFT = 9
#: How far a piece's shadow, marks, lift and cursor reach beyond it, in units.
_SPILL = 16


class Spot(NamedTuple):
    rect: QRectF
    piece: Piece


#: The parts of a view's picture by their names: where each is, and what it shows.
Parts = dict[Hashable, tuple[QRectF, object]]


class PieceDelegate(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        piece: Piece = index.data(PIECE)
        rect = QRectF(option.rect)
        picked = bool(option.state & QStyle.StateFlag.State_Selected)
        if picked:
            rect.translate(0, -px(LIFT))
        paint_face(painter, rect, piece.face)
        radius = rect.width() * CORNER
        if Mark.SPENT in piece.mark:
            rounded(painter, rect, radius, faded(NIGHT, 0.55))
        if picked or Mark.FRESH in piece.mark:
            rounded(painter, grown(rect, -0.5), radius, None, GOLD.darker(108), max(2, px(3)))
        if Mark.FRESH in piece.mark:
            paint_sparkle(painter, rect)
        if Mark.HINTED in piece.mark:
            width = max(2, px(4))
            rounded(painter, grown(rect, -width * 0.7), radius * 0.7, None, NIGHT, width / 2)
            rounded(painter, grown(rect, -0.5), radius, None, TEAL, width)
        if Mark.SWAP in piece.mark:
            paint_swap(painter, rect)


def _paint_cursor(painter: QPainter, piece: QRectF) -> None:
    """A frame with a wedge at its foot, in dark and light, so that it shows on any ground."""
    foot, half = QPointF(piece.center().x(), piece.bottom() + px(1)), px(10)
    for colour, width in ((NIGHT, px(8)), (WHITE, px(3))):
        rounded(painter, grown(piece, px(1)), piece.width() * CORNER, None, colour, width)
    painter.setBrush(NIGHT)
    painter.setPen(QPen(WHITE, max(1, px(1.5))))
    painter.drawPolygon([foot + QPointF(x, y) for x, y in ((-half, 0), (half, 0), (0, -half))])


class PieceView(AccessibleView):
    """Shows a `PieceModel` without scrolling. A subclass says where each cell lies.

    The view itself makes nothing of the mouse or the keys: they pass on to the table, whose
    `Handling` sees all views at once, since a piece is carried from one to another.
    """

    #: Whether the cells lie where they do whatever the model holds, as the slots of a rack.
    has_slots = False
    #: Set while a piece is dragged on the table.
    queue: PaintQueue | None = None

    def __init__(self, model: PieceModel, parent: QWidget | None = None) -> None:
        super().__init__(model, parent)
        model.setParent(self)
        #: The keys of pieces that are on their way here, and are painted by `Motion` meanwhile.
        self.away: set[Hashable] = set()
        self._cells: dict[Cell, QRectF] | None = None
        self._spots: dict[Hashable, Spot] | None = None
        self._drawn: Parts = {}
        self._undrawn = QRegion()
        self.layer = PaintCache(self.viewport())
        self.setModel(model)
        self._delegate = PieceDelegate(self)
        self.setItemDelegate(self._delegate)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QAbstractItemView.SelectionMode.MultiSelection)
        self.setAutoScroll(False)
        self.viewport().setAutoFillBackground(False)
        for signal in (model.dataChanged, model.rowsInserted, model.rowsRemoved):
            signal.connect(self._follow_model)

    def arrange(self) -> dict[Cell, QRectF]:
        """Where each cell lies, in painting order. Empty cells that take pieces are included."""
        raise NotImplementedError

    def in_sight(self, cell: Cell, piece: Piece) -> bool:
        return piece.key not in self.away

    def paint_under(self, painter: QPainter) -> None:
        """What lies beneath the pieces."""

    def paint_over(self, painter: QPainter) -> None:
        """What lies on top of them."""

    def decorations(self) -> Parts | None:
        """All that `paint_under` and `paint_over` show that can change.

        A view that lists these has only the changed parts of its picture drawn again.
        """
        return None

    def rearrange(self) -> None:
        self._cells = self._spots = None
        self.redraw()

    def _follow_model(self) -> None:
        if self.has_slots:
            self._spots = None
            self.redraw()
        else:
            self.rearrange()

    def set_away(self, keys: set[Hashable]) -> None:
        """Leaves out the pieces that are in the air."""
        self.away = keys
        self._redraw(self._note_changes() if self.queue is None else None)

    def all_away(self, cells: Iterable[Cell]) -> bool:
        """Whether none of these cells shows its piece, so that their meld's mark is left out."""
        return all(piece is None or piece.key in self.away for piece in map(self.grid.piece, cells))

    def redraw(self) -> None:
        self._redraw(None)

    def _redraw(self, part: QRegion | None) -> None:
        if self.queue is not None and self.isVisible():
            self.queue.add(self._refresh, urgent=True)
        else:
            self.layer.renew(part)
        if self._reader_items:
            self._reader_items.follow()

    def _refresh(self) -> None:
        self.layer.refresh(self._draw, self._changed)

    @property
    def spots(self) -> dict[Hashable, Spot]:
        """Every piece by its key, with its place on the table. It is made anew on any change."""
        if self._spots is None:
            cells, corner = self.cells, self.corner()
            self._spots = {
                piece.key: Spot(cells[cell].translated(corner), piece)
                for cell, piece in self.grid.pieces()
            }
        return self._spots

    @property
    def cells(self) -> dict[Cell, QRectF]:
        if self._cells is None:
            self._cells = self.arrange()
        return self._cells

    def set_cursor_cell(self, cell: Cell) -> None:
        self.cursor_cell = cell
        self.redraw()

    def corner(self) -> QPointF:
        """Where the view lies on the table."""
        return QPointF(self.pos())

    def place(self, cell: Cell) -> QRectF:
        """A cell's rectangle on the table."""
        return self.cells[cell].translated(self.corner())

    def cell_at(self, point: QPointF) -> Cell | None:
        """The topmost cell at a point of the table."""
        point = point - QPointF(self.pos())
        hits = (cell for cell, rect in reversed(self.cells.items()) if rect.contains(point))
        return next(hits, None)

    def cell_of(self, key: Hashable) -> Cell | None:
        return next((cell for cell, piece in self.grid.pieces() if piece.key == key), None)

    def pick(self, keys: tuple[Hashable, ...]) -> None:
        """Raises the pieces with these keys, and no others."""
        if not keys and not self.selectionModel().hasSelection():
            return
        selection = QItemSelection()
        for cell, piece in self.grid.pieces():
            if piece.key in keys:
                selection.select(self.grid.index(*cell), self.grid.index(*cell))
        self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        self.redraw()

    def paintEvent(self, event: QPaintEvent) -> None:
        self.layer.paint(self._draw, self._changed)

    def _changed(self) -> QRegion | None:
        changed, self._undrawn = self._note_changes(), QRegion()
        return changed

    def _note_changes(self) -> QRegion | None:
        """Notes what is to be drawn, and returns where that differs from the picture."""
        if (parts := self.decorations()) is None:
            return None
        picked, cells = self._picked(), self.cells
        for cell, piece in self.grid.pieces():
            if cell in cells and self.in_sight(cell, piece):
                parts[cell] = cells[cell], (piece, cell in picked)
        if cursor := self._cursor_place(picked):
            parts["cursor"] = cursor, None
        drawn, self._drawn = self._drawn, parts
        for name in drawn.keys() | parts.keys():
            if (old := drawn.get(name)) != (new := parts.get(name)):
                for rect, _ in filter(None, (old, new)):
                    self._undrawn += grown(rect, px(_SPILL)).toAlignedRect()
        return self._undrawn

    def _picked(self) -> set[Cell]:
        return {(index.row(), index.column()) for index in self.selectedIndexes()}

    def _cursor_place(self, picked: set[Cell]) -> QRectF | None:
        if not (self.shows_cursor and self.hasFocus() and self.cells):
            return None
        at = self.cursor_cell if self.cursor_cell in self.cells else next(reversed(self.cells))
        return self.cells[at].translated(0, -px(LIFT) * (at in picked))

    def _draw(self, painter: QPainter) -> None:
        picked, option = self._picked(), QStyleOptionViewItem()
        states, spill = QStyle.StateFlag, px(_SPILL)
        self.paint_under(painter)
        for cell, rect in self.cells.items():
            piece = self.grid.piece(cell)
            if piece and self.in_sight(cell, piece) and needs_painting(painter, grown(rect, spill)):
                option.rect = rect.toRect()
                option.state = states.State_Selected if cell in picked else states.State_None
                self._delegate.paint(painter, option, self.grid.index(*cell))
        self.paint_over(painter)
        if cursor := self._cursor_place(picked):
            _paint_cursor(painter, cursor)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.layer.release()
        self.rearrange()

    def moveEvent(self, event: QMoveEvent) -> None:
        self._spots = None

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.shows_cursor |= keyboard.in_use
        if listening():
            self.reader_items.follow()
        self.redraw()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.redraw()

    def hideEvent(self, event: QHideEvent) -> None:
        self.layer.release()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.ignore()

    mouseMoveEvent = mouseReleaseEvent = mouseDoubleClickEvent = mousePressEvent

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def visualRect(self, index: Index) -> QRect:
        return self.cells.get((index.row(), index.column()), QRectF()).toRect()

    def indexAt(self, point: QPoint) -> QModelIndex:
        cell = self.cell_at(QPointF(point + self.pos()))
        return QModelIndex() if cell is None else self.grid.index(*cell)

    def moveCursor(
        self, cursorAction: QAbstractItemView.CursorAction, modifiers: Qt.KeyboardModifier
    ) -> QModelIndex:
        return self.grid.index(*self.cursor_cell)

    def scrollTo(self, index: Index, hint: object = None) -> None:
        """Nothing to do: every cell is always in sight."""

    def horizontalOffset(self) -> int:
        return 0

    def verticalOffset(self) -> int:
        return 0

    def isIndexHidden(self, index: Index) -> bool:
        return (index.row(), index.column()) not in self.cells

    def setSelection(self, rect: QRect, command: QItemSelectionModel.SelectionFlag) -> None:
        self.selectionModel().select(self.indexAt(rect.center()), command)

    def visualRegionForSelection(self, selection: QItemSelection) -> QRegion:
        return QRegion(self.viewport().rect())

"""The item model under every rack, meld, box and pile: rows of pieces."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any, NamedTuple

from PySide6.QtCore import (
    QAbstractTableModel,
    QMimeData,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
)

from cardak.present.display import Mark
from cardak.present.drops import DropRules, Grip, Place
from cardak.ui.art.faces import Face

Index = QModelIndex | QPersistentModelIndex
Cell = tuple[int, int]

ROOT = QModelIndex()
MIME_TYPE = "application/x-cardak-pieces"
PIECE = Qt.ItemDataRole.UserRole
_NAMED = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)


@dataclass(frozen=True, slots=True)
class Piece:
    """A piece in a model. `key` is its identity, and `what` the engine's piece, unless hidden."""

    key: Hashable
    what: Any
    face: Face
    name: str
    mark: Mark = Mark.NONE
    tip: str | None = None


class GripData(QMimeData):
    """The pieces of a drag. They never leave the window, so the grip is carried as it is."""

    def __init__(self, grip: Grip) -> None:
        super().__init__()
        self.grip = grip
        self.setData(MIME_TYPE, grip.zone.encode())


class Zone(NamedTuple):
    """Lets a model take part in drags: its name, the game's rules, and the drop handler."""

    name: str
    rules: DropRules
    drop: Callable[[Grip, Place], object]


class PieceModel(QAbstractTableModel):
    """A grid in which a cell holds a piece or nothing. Rows may be of any length up to `width`.

    With a `zone`, pieces can be dragged from it and dropped on it. A drop is on the cell `parent`,
    or else on `row` and `column`, where -1 stands for the whole row or the whole model.
    """

    def __init__(self, width: int, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._width = width
        self.zone: Zone | None = None
        self._rows: list[tuple[Piece | None, ...]] = []

    def set_rows(self, rows: Sequence[Sequence[Piece | None]]) -> None:
        new = [tuple(pieces) for pieces in rows]
        shared = min(len(new), len(self._rows))
        if len(self._rows) > shared:
            self.beginRemoveRows(ROOT, shared, len(self._rows) - 1)
            del self._rows[shared:]
            self.endRemoveRows()
        changed = [
            (row, column)
            for row in range(shared)
            for column, (old, now) in enumerate(zip_longest(self._rows[row], new[row]))
            if old is not now and old != now
        ]
        lengths_differ = any(len(new[row]) != len(self._rows[row]) for row in range(shared))
        if changed or lengths_differ:
            self._rows[:shared] = new[:shared]
            rows, columns = zip(*changed or [(0, 0)], strict=True)
            first, last = self.index(min(rows), min(columns)), self.index(max(rows), max(columns))
            self.dataChanged.emit(first, last)
        if len(new) > shared:
            self.beginInsertRows(ROOT, shared, len(new) - 1)
            self._rows = new
            self.endInsertRows()

    def piece(self, cell: Cell) -> Piece | None:
        row, column = cell
        if 0 <= row < len(self._rows) and 0 <= column < len(self._rows[row]):
            return self._rows[row][column]
        return None

    def length(self, row: int) -> int:
        return len(self._rows[row])

    def pieces(self) -> Iterator[tuple[Cell, Piece]]:
        for row, pieces in enumerate(self._rows):
            for column, piece in enumerate(pieces):
                if piece:
                    yield (row, column), piece

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self._width

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        piece = self.piece((index.row(), index.column()))
        if piece is None:
            return None
        if role == PIECE:
            return piece
        if role in _NAMED:
            return piece.name
        return piece.tip if role == Qt.ItemDataRole.ToolTipRole else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        if self.zone is None:
            return flags
        cell = index.row(), index.column()
        if self.piece(cell) and self.zone.rules.lifts(Place(self.zone.name, *cell), False):
            flags |= Qt.ItemFlag.ItemIsDragEnabled
        return flags | Qt.ItemFlag.ItemIsDropEnabled

    def supportedDropActions(self) -> Qt.DropAction:
        return Qt.DropAction.MoveAction

    def mimeTypes(self) -> list[str]:
        return [MIME_TYPE]

    def mimeData(self, indexes: Sequence[QModelIndex]) -> GripData:
        movable = (one for one in indexes if Qt.ItemFlag.ItemIsDragEnabled in self.flags(one))
        keys = tuple(index.data(PIECE).key for index in movable)
        return GripData(Grip(self.zone.name if self.zone else "", keys))

    def canDropMimeData(
        self, data: QMimeData, action: Qt.DropAction, row: int, column: int, parent: Index
    ) -> bool:
        if not (self.zone and isinstance(data, GripData) and data.grip.keys):
            return False
        place = _place(self.zone, row, column, parent)
        return action == Qt.DropAction.MoveAction and self.zone.rules.accepts(data.grip, place)

    def dropMimeData(
        self, data: QMimeData, action: Qt.DropAction, row: int, column: int, parent: Index
    ) -> bool:
        accepted = self.canDropMimeData(data, action, row, column, parent)
        if accepted and self.zone and isinstance(data, GripData):
            self.zone.drop(data.grip, _place(self.zone, row, column, parent))
        return accepted


def _place(zone: Zone, row: int, column: int, parent: Index) -> Place:
    cell = (parent.row(), parent.column()) if parent.isValid() else (row, column)
    return Place(zone.name, *cell)

"""A table model over rows of text that do not change."""

from collections.abc import Collection, Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt

from cardak.ui.models.pieces import ROOT, Index
from cardak.ui.theme import HEAVY, font


class RowsModel(QAbstractTableModel):
    """A read-only table of text. `strong` rows are bold."""

    def __init__(
        self,
        columns: Sequence[str],
        rows: Sequence[str],
        cells: Sequence[Sequence[str]],
        strong: Collection[int] = (),
    ) -> None:
        super().__init__()
        self._titles = {Qt.Orientation.Horizontal: columns, Qt.Orientation.Vertical: rows}
        self._cells, self._strong = cells, strong

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._cells)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._titles[Qt.Orientation.Horizontal])

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        if role == Qt.ItemDataRole.DisplayRole:
            return self._cells[index.row()][index.column()]
        if role == Qt.ItemDataRole.FontRole and index.row() in self._strong:
            return font(19, HEAVY)
        return Qt.AlignmentFlag.AlignCenter if role == Qt.ItemDataRole.TextAlignmentRole else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        titles = self._titles[orientation]
        shown = role == Qt.ItemDataRole.DisplayRole and 0 <= section < len(titles)
        return titles[section] if shown else None

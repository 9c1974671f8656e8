"""The base of the read-only table models."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt

from cardak.ui.models.pieces import ROOT, Index


class TableModel(QAbstractTableModel):
    """Answers Qt's questions from a subclass's `shape`, `cell` and titles."""

    def shape(self) -> tuple[int, int]:
        """Returns the numbers of rows and of columns."""
        raise NotImplementedError

    def cell(self, row: int, column: int, role: int) -> Any:
        raise NotImplementedError

    def column_titles(self) -> Sequence[str]:
        return ()

    def row_title(self, row: int) -> str | None:
        return None

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self.shape()[0]

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self.shape()[1]

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        return self.cell(index.row(), index.column(), role) if index.isValid() else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if role != Qt.ItemDataRole.DisplayRole or section < 0:
            return None
        if orientation == Qt.Orientation.Vertical:
            return self.row_title(section)
        titles = self.column_titles()
        return titles[section] if section < len(titles) else None

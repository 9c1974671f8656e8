"""A table model over rows of text that do not change."""

from collections.abc import Collection, Sequence
from typing import Any

from PySide6.QtCore import Qt

from cardak.ui.models.table import TableModel
from cardak.ui.theme import HEAVY, font


class RowsModel(TableModel):
    """A read-only table of text. `strong` rows are bold."""

    def __init__(
        self,
        columns: Sequence[str],
        rows: Sequence[str],
        cells: Sequence[Sequence[str]],
        strong: Collection[int] = (),
    ) -> None:
        super().__init__()
        self._columns, self._rows = columns, rows
        self._cells, self._strong = cells, strong

    def shape(self) -> tuple[int, int]:
        return len(self._cells), len(self._columns)

    def cell(self, row: int, column: int, role: int) -> Any:
        if role == Qt.ItemDataRole.DisplayRole:
            return self._cells[row][column]
        if role == Qt.ItemDataRole.FontRole and row in self._strong:
            return font(19, HEAVY)
        return Qt.AlignmentFlag.AlignCenter if role == Qt.ItemDataRole.TextAlignmentRole else None

    def column_titles(self) -> Sequence[str]:
        return self._columns

    def row_title(self, row: int) -> str | None:
        return self._rows[row] if row < len(self._rows) else None

"""A real table's notebook: a row an entry, a column a player, and the totals last."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import Qt

from cardak.present.language import signed, sum_text, tr
from cardak.present.people import place_name
from cardak.session.scorebook import Scorebook, ScoredEntry
from cardak.ui.models.notebook import EXPLANATION
from cardak.ui.models.table import TableModel

#: The row's `ScoredEntry`, or None for the totals.
LINE = EXPLANATION + 1


class ScorebookModel(TableModel):
    def __init__(
        self,
        book: Scorebook,
        title: Callable[[Scorebook, ScoredEntry], str],
        explain: Callable[[Scorebook, ScoredEntry, int], str],
    ) -> None:
        super().__init__()
        self._book, self._title, self._explain = book, title, explain

    def show(self, book: Scorebook) -> None:
        self.beginResetModel()
        self._book = book
        self.endResetModel()
        # A reset alone leaves the margin as wide as its old titles needed.
        self.headerDataChanged.emit(Qt.Orientation.Vertical, 0, len(book.lines))

    def line(self, row: int) -> ScoredEntry | None:
        return self._book.lines[row] if 0 <= row < len(self._book.lines) else None

    def shape(self) -> tuple[int, int]:
        return len(self._book.lines) + 1, len(self._book.names)

    def cell(self, row: int, column: int, role: int) -> Any:
        line, player = self.line(row), column
        if role == Qt.ItemDataRole.DisplayRole:
            return signed((line.written if line else self._book.totals)[player])
        if role == Qt.ItemDataRole.AccessibleTextRole:
            title = self.row_title(row)
            return f"{title}, {self._book.names[player]}: {self.data(self.index(row, column))}"
        if role in (EXPLANATION, Qt.ItemDataRole.AccessibleDescriptionRole):
            return self._explain(self._book, line, player) if line else self._standing(player)
        if role == Qt.ItemDataRole.ToolTipRole and line:
            return self._explain(self._book, line, player)
        return line if role == LINE else None

    def column_titles(self) -> Sequence[str]:
        return self._book.names

    def row_title(self, row: int) -> str:
        line = self.line(row)
        if line is None:
            return tr("Total") if len(self._book.teams) == self.columnCount() else tr("Team total")
        if line.entry.struck:
            return tr("Struck out")
        return tr("After the end") if line.late else self._title(self._book, line)

    def _standing(self, player: int) -> str:
        """The place, and the partner, the bonus or the starting points that are in a total."""
        book = self._book
        own, total = book.written[player], book.totals[player]
        parts = [place_name(book.places[player])] if book.rounds else []
        if partners := [
            one for team in book.teams if player in team for one in team if one != player
        ]:
            parts.append(tr("Partner: {name}", name=book.names[partners[0]]))
        elif total != own:
            parts.append(sum_text(own, total - own))
        elif book.start and total != book.start:
            parts.append(sum_text(book.start, total - book.start))
        return " · ".join(parts)

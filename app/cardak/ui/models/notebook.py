"""The notebook of any game: a row a deal, a column a player, and the totals."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt

from cardak.engine.core import Teams
from cardak.present.language import signed, sum_text, tr
from cardak.session.finished_deals import FinishedDeal
from cardak.ui.models.pieces import ROOT, Index

EXPLANATION = Qt.ItemDataRole.UserRole

#: Says how the entry of a player, by number, came about.
Explain = Callable[[FinishedDeal, int], str]


class NotebookModel(QAbstractTableModel):
    """The scores. `totals` may hold a bonus or a partner's; `carried` is from earlier games."""

    def __init__(
        self,
        names: Sequence[str],
        titles: Sequence[str],
        deals: Sequence[FinishedDeal],
        explain: Explain,
        totals: Sequence[int],
        carried: Sequence[int] = (),
        teams: Teams = (),
    ) -> None:
        super().__init__()
        self._in_teams = any(len(team) > 1 for team in teams)
        #: The player of each column. Partners stand side by side.
        self._players = [player for team in teams for player in team] or list(range(len(names)))
        self._names, self._deals, self._explain = names, deals, explain
        self._titles, self._totals, self._carried = titles, totals, carried

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._deals) + 1 + bool(self._carried)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._names)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        row, player = index.row(), self._players[index.column()]
        deal = self._deals[row] if row < len(self._deals) else None
        if role == Qt.ItemDataRole.DisplayRole:
            earlier = self._carried[player] if row > len(self._deals) else 0
            return signed(deal.scores[player] if deal else earlier + self._totals[player])
        if role not in (EXPLANATION, Qt.ItemDataRole.ToolTipRole):
            return None
        if deal:
            return self._explain(deal, player)
        written = sum(one.scores[player] for one in self._deals)
        bonus = self._totals[player] - written
        return sum_text(written, bonus) if bonus else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        if orientation == Qt.Orientation.Horizontal:
            return self._names[self._players[section]] if 0 <= section < len(self._names) else None
        if section > len(self._deals):
            return tr("All games")
        if section == len(self._deals):
            return tr("Team") if self._in_teams else tr("Total")
        return self._titles[section]

"""The notebook of any game: a row a deal, a column a player, and the totals."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import Qt

from cardak.engine.core import Teams
from cardak.present.language import signed, sum_text, tr
from cardak.session.finished_deals import FinishedDeal
from cardak.ui.models.table import TableModel

EXPLANATION = Qt.ItemDataRole.UserRole

#: Says how the entry of a player, by number, came about.
Explain = Callable[[FinishedDeal, int], str]


class NotebookModel(TableModel):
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
        *,
        counts_down: bool = False,
    ) -> None:
        super().__init__()
        self._teams, self._counts_down = teams, counts_down
        self._in_teams = any(len(team) > 1 for team in teams)
        #: The player of each column. Partners stand side by side.
        self._players = [player for team in teams for player in team] or list(range(len(names)))
        self._names, self._deals, self._explain = names, deals, explain
        self._titles, self._totals, self._carried = titles, totals, carried

    def shape(self) -> tuple[int, int]:
        return len(self._deals) + 1 + bool(self._carried), len(self._names)

    def cell(self, row: int, column: int, role: int) -> Any:
        player = self._players[column]
        deal = self._deals[row] if row < len(self._deals) else None
        if role == Qt.ItemDataRole.DisplayRole:
            earlier = self._carried[player] if row > len(self._deals) else 0
            sign = -1 if self._counts_down else 1
            return signed(sign * deal.scores[player] if deal else earlier + self._totals[player])
        if role not in (EXPLANATION, Qt.ItemDataRole.ToolTipRole):
            return None
        if deal:
            return self._explain(deal, player)
        if self._counts_down:
            team = next((team for team in self._teams if player in team), (player,))
            lost = sum(one.scores[member] for one in self._deals for member in team)
            return sum_text(self._totals[player] + lost, -lost) if lost else None
        written = sum(one.scores[player] for one in self._deals)
        bonus = self._totals[player] - written
        return sum_text(written, bonus) if bonus else None

    def column_titles(self) -> Sequence[str]:
        return [self._names[player] for player in self._players]

    def row_title(self, row: int) -> str | None:
        if row > len(self._deals):
            return tr("All games")
        if row == len(self._deals):
            total = tr("Points left") if self._counts_down else tr("Total")
            return tr("Team") if self._in_teams else total
        return self._titles[row]

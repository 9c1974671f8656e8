"""The presets on offer for one game, with a tick at the one that the rules now match."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, Qt

from cardak.present.house_rules import summary
from cardak.present.language import tr
from cardak.present.options import OptionValues
from cardak.ui.models.pieces import ROOT, Index
from cardak.ui.models.rules import Role


class PresetItem(NamedTuple):
    name: str
    rules: OptionValues
    #: Where it is stored, if it is one of the players' own.
    path: Path | None = None


class PresetsModel(QAbstractListModel):
    """A list of presets. Rules that match none get a last row, so that they are not lost."""

    def __init__(self, game: str) -> None:
        super().__init__()
        self._game = game
        self.offers: list[PresetItem] = []
        self.draft: PresetItem | None = None
        self.ticked = 0

    @property
    def rows(self) -> list[PresetItem]:
        return [*self.offers, *([self.draft] if self.draft else [])]

    @property
    def current(self) -> PresetItem:
        return self.rows[self.ticked]

    def offer(
        self, offers: Sequence[PresetItem], rules: OptionValues, path: Path | None = None
    ) -> None:
        """Lists these presets. Of several that match the rules, the one at `path` is ticked."""
        self.beginResetModel()
        self.offers = list(offers)
        if self.draft and any(one.rules == self.draft.rules for one in offers):
            self.draft = None
        matching = [n for n, one in enumerate(offers) if one.rules == rules]
        self.ticked = next((n for n in matching if offers[n].path == path), 0)
        self.endResetModel()
        self.follow(rules)

    def follow(self, rules: OptionValues, row: int | None = None) -> None:
        """Ticks a preset with these rules, preferring the one in `row` or the ticked one."""
        matching = [n for n, one in enumerate(self.offers) if one.rules == rules]
        if not matching:
            last, draft = len(self.offers), PresetItem(tr("Not saved yet"), dict(rules))
            if not self.draft:
                self.beginInsertRows(ROOT, last, last)
                self.draft = draft
                self.endInsertRows()
            self.draft, matching = draft, [last]
        self.ticked = next(n for n in (row, self.ticked, matching[0]) if n in matching) or 0
        self.dataChanged.emit(self.index(0), self.index(self.rowCount() - 1))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        if role == Role.CheckStateRole:
            return Qt.CheckState.Checked if index.row() == self.ticked else Qt.CheckState.Unchecked
        if role in (Role.ToolTipRole, Role.AccessibleDescriptionRole):
            return summary(self._game, self.rows[index.row()].rules)
        return self.rows[index.row()].name if role == Role.DisplayRole else None

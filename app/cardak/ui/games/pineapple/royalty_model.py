"""Two rows of Pineapple's royalty table as the columns of a table, over the house rules."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import asdict
from PySide6.QtCore import QAbstractTableModel, Qt, Signal

from cardak.engine.errors import CardakError
from cardak.engine.pineapple.royalties import BUILT_IN, STANDARD, Royalties
from cardak.engine.pineapple.rules import read_rules
from cardak.present.language import tr
from cardak.ui.models.pieces import ROOT, Index
from cardak.ui.models.rules import Role, RulesModel

#: What the standard table pays in a cell.
USUAL = Role.UserRole
_KEY = "royalties"


def as_option(table: Royalties) -> str | dict[str, list[int]]:
    """A built-in table's name, or else the table's rows."""
    names = (name for name, built_in in BUILT_IN.items() if built_in == table)
    return next(names, None) or {name: list(row) for name, row in asdict(table).items()}


class RoyaltyModel(QAbstractTableModel):
    """`columns` maps the names of the engine's rows to headings, and `hands` name the lines."""

    #: A number was offered that no royalty can be.
    refused = Signal()

    def __init__(self, rules: RulesModel, columns: Mapping[str, str], hands: Sequence[str]) -> None:
        super().__init__()
        self._rules, self._hands = rules, hands
        self._names, self._headings = list(columns), list(columns.values())
        self._table = read_rules(rules.chosen).royalty_table
        rules.changed.connect(self._follow)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._hands)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._names)

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags, editable = super().flags(index), index.isValid() and self._rules.editable
        return flags | Qt.ItemFlag.ItemIsEditable if editable else flags

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if role == Role.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignCenter
        titles = self._headings if orientation is Qt.Orientation.Horizontal else self._hands
        return titles[section] if role == Role.DisplayRole else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        name, line = self._names[index.column()], index.row()
        points, usual = getattr(self._table, name)[line], getattr(STANDARD, name)[line]
        if role == Role.AccessibleTextRole:
            said = f"{self._headings[index.column()]}, {self._hands[line]}: {points}"
            return said if points == usual else f"{said}, {tr('usually {points}', points=usual)}"
        if role == USUAL:
            return usual
        return points if role in (Role.DisplayRole, Role.EditRole) else None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if role != Role.EditRole or not self.flags(index) & Qt.ItemFlag.ItemIsEditable:
            return False
        rows = {name: list(row) for name, row in asdict(self._table).items()}
        rows[self._names[index.column()]][index.row()] = value
        try:
            table = read_rules({"royalties": rows}).royalty_table
        except CardakError:
            self.refused.emit()
            return False
        if table != self._table:
            self._rules.set_value(_KEY, as_option(table))
        return True

    def _follow(self) -> None:
        self._table = read_rules(self._rules.chosen).royalty_table
        last = self.index(self.rowCount() - 1, self.columnCount() - 1)
        self.dataChanged.emit(self.index(0, 0), last)

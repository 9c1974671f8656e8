"""A game's house rules as a list, a row for each option."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, Qt, Signal

from cardak.present.language import tr
from cardak.present.options import Option, OptionValues
from cardak.ui.models.pieces import ROOT, Index

Role = Qt.ItemDataRole
#: A long step goes to the next multiple of this.
LONG_STEP = 10


class RuleRow(NamedTuple):
    """One option's row. `names` are those of its values, and `place` is the chosen one's index."""

    option: Option
    names: list[str]
    place: int
    sentence: str
    #: Why the option can have no effect, if it cannot.
    remark: str
    #: The heading above it, if it is the first of its group.
    heading: str

    @property
    def changed(self) -> bool:
        return self.place > 0

    @property
    def steps(self) -> tuple[int, ...]:
        """For a number: what each of its buttons steps by, with 0 for the value between them."""
        return (-LONG_STEP, -1, 0, 1, LONG_STEP) if len(self.names) > 2 * LONG_STEP else (-1, 0, 1)


class RulesModel(QAbstractListModel):
    """House rules, edited by the index of the chosen value. Read-only without `idle`.

    It lists them all under their headings, or after `show_group` one group at a time.
    """

    changed = Signal()

    def __init__(
        self,
        options: Sequence[Option],
        chosen: OptionValues,
        idle: Callable[[OptionValues], Mapping[str, str]] | None = None,
    ) -> None:
        super().__init__()
        self.options, self._idle, self.editable = options, idle, idle is not None
        self.groups = list(dict.fromkeys(option.group for option in options))
        self.group: str | None = None
        #: The values that differ from the default.
        self.chosen: dict[str, Any] = {}
        #: A value of the player's own making stays on offer after another has been chosen.
        self._own: dict[str, Any] = {}
        self._rows: list[RuleRow] = []
        self.choose(chosen)

    def choose(self, chosen: OptionValues) -> None:
        """Replaces every value. Options that are not named go back to their default."""
        values = [(one, chosen.get(one.key, one.default)) for one in self.options]
        self.chosen = {one.key: value for one, value in values if one.differs(value)}
        self._own |= {key: value for key, value in chosen.items() if isinstance(value, Mapping)}
        self._fill()
        if self._rows:
            self.dataChanged.emit(self.index(0), self.index(len(self._rows) - 1))
        self.changed.emit()

    def show_group(self, group: str) -> None:
        if group != self.group:
            self.beginResetModel()
            self.group = group
            self._fill()
            self.endResetModel()

    def keys_in(self, group: str | None) -> set[str]:
        return {option.key for option in self.options if option.group == group}

    def _fill(self) -> None:
        remarks = self._idle(self.chosen) if self._idle else {}
        self._rows, group = [], self.group or ""
        for option in (one for one in self.options if self.group in (None, one.group)):
            offered, value = self._offered(option), self.chosen.get(option.key, option.default)
            names = [option.name_of(one) for one in offered]
            words = option.sentence_on(value), remarks.get(option.key, "")
            heading = option.group if option.group != group else ""
            self._rows.append(RuleRow(option, names, offered.index(value), *words, heading))
            group = option.group

    def set_value(self, key: str, value: object) -> None:
        self.choose({**self.chosen, key: value})

    def step(self, index: Index, by: int) -> None:
        """Moves a number up or down to the next multiple of `by`, or else as far as it goes."""
        option = self.row_at(index).option
        ordered = sorted(option.values, key=lambda value: value or 0, reverse=by < 0)
        ahead = ordered[ordered.index(self.chosen.get(option.key, option.default)) + 1 :]
        if ahead and self.editable:
            landings = (value for value in ahead if not (value or 0) % by)
            self.set_value(option.key, next(landings, ahead[-1]))

    def row_at(self, index: Index) -> RuleRow:
        return self._rows[index.row()]

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        if not (index.isValid() and self.editable):
            return flags
        switch = self.row_at(index).option.is_switch
        return flags | (Qt.ItemFlag.ItemIsUserCheckable if switch else Qt.ItemFlag.ItemIsEditable)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        row = self.row_at(index)
        match role:
            case Role.DisplayRole:
                return row.option.title
            case Role.EditRole:
                return row.place
            case Role.CheckStateRole if row.option.is_switch:
                return Qt.CheckState.Checked if row.changed else Qt.CheckState.Unchecked
            case Role.AccessibleTextRole:
                said = f"{row.option.title}: {row.names[row.place]}"
                return f"{said}, {tr('changed')}" if row.changed and self.editable else said
            case Role.AccessibleDescriptionRole:
                keys = tr("Type a number, or use Left and Right.")
                how = keys if row.option.stepped and self.editable else ""
                return " ".join(filter(None, (row.sentence, row.remark, how)))
        return None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if not (index.isValid() and self.editable):
            return False
        option = self.row_at(index).option
        offered = self._offered(option)
        if role == Role.CheckStateRole and option.is_switch:
            value = int(Qt.CheckState(value) is Qt.CheckState.Checked)
        elif role != Role.EditRole or value not in range(len(offered)):
            return False
        self.set_value(option.key, offered[value])
        return True

    def _offered(self, option: Option) -> list[Any]:
        return [*option.values, *([self._own[option.key]] if option.key in self._own else [])]

"""The list of past games. It sorts and filters itself, as a proxy would be too slow."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from operator import attrgetter
from typing import Any

from PySide6.QtCore import Qt

from cardak.present.language import signed, tr
from cardak.present.people import level_names, place_name
from cardak.session.statistics import LEVELS, Outcome, among
from cardak.storage.names import folded
from cardak.storage.places import day_of, is_challenge_id
from cardak.ui.models.table import TableModel
from cardak.ui.widgets.numbers import moment

WON = Qt.ItemDataRole.UserRole

Opponents = tuple[tuple[str, str | None], ...]


class Column(IntEnum):
    DATE = 0
    GAME = 1
    LEVEL = 2
    OPPONENTS = 3
    DEALS = 4
    PLACE = 5
    SCORE = 6


@dataclass(frozen=True, slots=True)
class Filter:
    """A search. All `words` must occur in the game's title or the other players' names."""

    game: str | None = None
    level: str | None = None
    wins_only: bool = False
    words: str = ""


class PastGamesModel(TableModel):
    """Past games. `title` names a game with its evening, and `opponents_text` its players."""

    def __init__(
        self, title: Callable[[str, str | None], str], opponents_text: Callable[[Opponents], str]
    ) -> None:
        super().__init__()
        self._title = cache(title)
        self._opponents_text = cache(opponents_text)
        self._folded = cache(folded)
        self._levels = level_names()
        self._all: Sequence[Outcome] = ()
        self._rows: list[Outcome] = []
        self._filter = Filter()
        self._column, self._order = Column.DATE, Qt.SortOrder.DescendingOrder

    def show(self, outcomes: Sequence[Outcome], wanted: Filter) -> None:
        """Lists these outcomes, which are given in the order of play."""
        self.beginResetModel()
        self._all, self._filter = outcomes, wanted
        self._rows = self._arranged()
        self.endResetModel()

    def outcome(self, row: int) -> Outcome:
        return self._rows[row]

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        if not 0 <= column < len(Column):
            return
        self.layoutAboutToBeChanged.emit()
        held, before = self.persistentIndexList(), self._rows
        self._column, self._order = Column(column), order
        self._rows = self._arranged()
        rows = {outcome.id: row for row, outcome in enumerate(self._rows)} if held else {}
        moved = [self.index(rows[before[index.row()].id], index.column()) for index in held]
        self.changePersistentIndexList(held, moved)
        self.layoutChanged.emit()

    def shape(self) -> tuple[int, int]:
        return len(self._rows), len(Column)

    def cell(self, row: int, column: int, role: int) -> Any:
        if role == Qt.ItemDataRole.DisplayRole:
            return self._text(self._rows[row], Column(column))
        return self._rows[row].won if role == WON else None

    def column_titles(self) -> Sequence[str]:
        return (
            tr("Date"),
            tr("Game"),
            tr("Level"),
            tr("Opponents"),
            tr("Deals"),
            tr("Place"),
            tr("Score"),
        )

    def _text(self, one: Outcome, column: Column) -> str:
        match column:
            case Column.DATE:
                return moment(one.played)
            case Column.GAME:
                return self._heading(one)
            case Column.LEVEL:
                return self._levels.get(one.level or "", "—")
            case Column.OPPONENTS:
                return self._opponents_text(one.opponents)
            case Column.DEALS:
                return str(one.deals)
            case Column.PLACE:
                return tr("Abandoned") if one.abandoned else place_name(one.place)
            case Column.SCORE:
                return signed(one.total)

    def _arranged(self) -> list[Outcome]:
        """Filters and sorts the rows. Among equals the newest game comes first."""
        rows = among(self._all, self._filter.game, self._filter.level)
        if self._filter.wins_only:
            rows = [one for one in rows if one.won]
        for word in folded(self._filter.words).split():
            rows = [one for one in rows if word in self._game(one) or word in self._names(one)]
        descending = self._order == Qt.SortOrder.DescendingOrder
        if self._column is not Column.DATE:
            rows.reverse()
            rows.sort(key=self._key(), reverse=descending)
        elif descending:
            rows.reverse()
        return rows

    def _key(self) -> Callable[[Outcome], Any]:
        ranks: dict[str | None, int] = {level: rank for rank, level in enumerate(LEVELS)}
        keys: dict[Column, Callable[[Outcome], Any]] = {
            Column.GAME: self._game,
            Column.LEVEL: lambda one: ranks.get(one.level, -1),
            Column.OPPONENTS: self._names,
            Column.DEALS: attrgetter("deals"),
            Column.PLACE: attrgetter("abandoned", "place"),
            Column.SCORE: attrgetter("total"),
        }
        return keys[self._column]

    def _heading(self, one: Outcome) -> str:
        title = self._title(one.game, one.evening)
        if one.league:
            title = tr("{game} · league", game=title)
        if day_of(one.id):
            title = tr("{game} · deal of the day", game=title)
        if is_challenge_id(one.id):
            title = tr("{game} · challenge", game=title)
        if one.tutored:
            title = tr("{game} · with the tutor", game=title)
        if one.partner:
            return tr(
                "{game} · partner: {name}", game=title, name=self._opponents_text((one.partner,))
            )
        return title

    def _game(self, one: Outcome) -> str:
        return self._folded(self._heading(one))

    def _names(self, one: Outcome) -> str:
        return self._folded(self._opponents_text(one.opponents))

"""The tables on the home network, as buttons under Join."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from cardak.net.discovery import NearbyTable, TableFinder
from cardak.present.games import titles
from cardak.present.language import tr
from cardak.ui.theme import BOLD, MUTED
from cardak.ui.widgets.accessibility import announce
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.labels import Text
from cardak.ui.widgets.layout import column

_MOST_SHOWN, _POLL_MS = 4, 400


class NearbyTables(QWidget):
    """It is hidden while there are none. `choose` is given a table's address."""

    def __init__(self, finder: TableFinder, choose: Callable[[str], None]) -> None:
        super().__init__()
        self._finder, self._choose = finder, choose
        self._tables: list[NearbyTable] = []
        self._buttons = [
            Button("", partial(self._press, place), size=18) for place in range(_MOST_SHOWN)
        ]
        title = Text(tr("Tables on this network"), 17, BOLD, MUTED)
        self.setLayout(column(title, *self._buttons, gap=2))
        self.hide()
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._show)
        self.destroyed.connect(lambda: finder.close())
        if finder.active:
            self._poll.start()

    def _show(self) -> None:
        found = self._finder.tables
        # A table keeps its place, so that none slips under the mouse when another comes.
        kept = [table for table in self._tables if table in found]
        new = [table for table in found if table not in kept][: _MOST_SHOWN - len(kept)]
        if kept + new == self._tables:
            return
        self._tables = kept + new
        for place, button in enumerate(self._buttons):
            button.setVisible(place < len(self._tables))
        for button, table in zip(self._buttons, self._tables, strict=False):
            button.set_text(_label(table))
        self.setVisible(bool(self._tables))
        for table in new:
            announce(self, _label(table))

    def _press(self, place: int) -> None:
        self._choose(self._tables[place].place)


def _label(table: NearbyTable) -> str:
    return " · ".join(filter(None, (table.host, titles().get(table.game), table.place)))

"""When the sheet that ends a deal comes over a table, and when it goes."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from cardak.present.language import tr
from cardak.ui.widgets.sheet import Sheet

if TYPE_CHECKING:
    from cardak.ui.table.screen import TableScreen

# Time to see the last move before the showdown covers it.
_WAIT_MS = 1100


class DealEnd:
    def __init__(self, table: "TableScreen") -> None:
        self._table = table
        self._sheet: Sheet | None = None
        #: Whether the last sheet was that of the deal on the table.
        self.shown = False
        self._timer = QTimer(table, singleShot=True)
        self._timer.timeout.connect(self.show)

    @property
    def due(self) -> bool:
        """Whether the deal is over and its sheet has yet to come."""
        return self._timer.isActive()

    def announce(self, *, at_once: bool = False) -> None:
        self._timer.start(0 if at_once else round(_WAIT_MS * self._table.context.tempo))

    def call_off(self) -> None:
        self._timer.stop()

    def skip(self) -> None:
        """Goes straight to the end of the game."""
        self.call_off()
        self._table.show_end_of_game()

    def withdraw(self) -> None:
        """Takes the sheet away, whether it is open or still due."""
        self.call_off()
        self.shown = False
        if self._sheet and self._sheet in self._table.navigator.stack.sheets:
            self._sheet.dismiss()

    def show(self) -> None:
        table = self._table
        self.call_off()
        self._sheet, self.shown = table.showdown(), True
        self._sheet.asks = False
        if table.controller.timed_out:
            # The sheet covers the table's own notice.
            title = self._sheet.title
            title.setText(f"{title.text()} · {tr('Your time ran out')}")
        if table.company:
            table.company.vouch(self._sheet)
            table.company.offer_chat(self._sheet)
        table.hint_panel.complete(self._sheet)
        table.navigator.stack.open(self._sheet, beneath_sticky=True)

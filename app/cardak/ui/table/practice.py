"""The endings of a table where nothing counts: a lesson, or a reviewed deal played again."""

from collections.abc import Callable

from cardak.ui.table.commands import Commands
from cardak.ui.table.endings import Endings
from cardak.ui.table.screen import TableScreen
from cardak.ui.widgets.sheet import Sheet


class PracticeEndings(Endings):
    """A showdown leads to `go_on`, and to no review."""

    def __init__(self, table: TableScreen, text: str, go_on: Callable[[], object]) -> None:
        super().__init__(table)
        self._text, self._go_on = text, go_on

    def go_on_text(self) -> str:
        return self._text

    def add_command(self, commands: Commands) -> None:
        """There is nothing to review."""

    def _complete_showdown(self, sheet: Sheet) -> None:
        sheet.add_button(self._text, self.go_on, primary=True)

    def _leave_deal(self) -> None:
        self._go_on()

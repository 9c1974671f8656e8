"""The endings of a table where nothing counts: a lesson, a puzzle, or a position played on."""

from collections.abc import Callable

from cardak.ui.shell.navigator import Action, Navigator
from cardak.ui.table.commands import Commands
from cardak.ui.table.endings import Endings
from cardak.ui.table.geometry import put
from cardak.ui.table.ribbon import Ribbon
from cardak.ui.table.screen import TableMode, TableScreen
from cardak.ui.views import banner
from cardak.ui.widgets.sheet import Sheet

_RIBBON = 236


def way_out(navigator: Navigator) -> Action:
    """Returns the way back to this screen, or to Home from practice or a table with friends."""
    screen = navigator.stack.current
    if screen is None or screen.multiplayer or screen.is_practice:
        return navigator.show_home
    return navigator.stack.way_back()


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


class RibbonMode(TableMode):
    """A ribbon above the table says that it is practice, and leads back."""

    def __init__(self, texts: Callable[[], tuple[str, str]], leave: Action) -> None:
        """`texts` words the ribbon and the showdown's button, in the language of the moment."""
        self._texts, self._leave = texts, leave

    def endings(self, table: TableScreen) -> PracticeEndings:
        endings = _RibbonEndings(table, *self._texts(), self._leave)
        table.strip.append(endings.lay_out)
        return endings


class _RibbonEndings(PracticeEndings):
    def __init__(self, table: TableScreen, back_text: str, end_text: str, leave: Action) -> None:
        super().__init__(table, end_text, leave)
        self._ribbon = Ribbon(table, back_text, leave)

    def add_command(self, commands: Commands) -> None:
        commands.add(self._ribbon.text(), ["Ctrl+R"], self._ribbon.click, self._ribbon)

    def lay_out(self, left: float, right: float) -> tuple[float, float]:
        put(self._ribbon, left - 10, 1, _RIBBON, banner.TALL)
        return left + _RIBBON, right

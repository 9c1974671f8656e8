"""The buttons at the end of a game against the computer."""

from collections.abc import Sequence
from functools import partial

from cardak.present.language import tr
from cardak.session.campaign import campaign
from cardak.session.series import stacks_of
from cardak.session.tournament import Tournament
from cardak.ui.shell.navigator import Action, Navigator
from cardak.ui.table.controller import TableController
from cardak.ui.table.endings import Endings
from cardak.ui.table.screen import TableMode, TableScreen
from cardak.ui.widgets.sheet import Sheet


class SoloMode(TableMode):
    def endings(self, table: TableScreen) -> Endings:
        return _SoloEndings(table.navigator, table.controller, table, table.note)


class _SoloEndings(Endings):
    def _end_game(self, sheet: Sheet, places: Sequence[int]) -> None:
        self._offer_review(sheet)
        show(self._navigator, self._controller, sheet, places)


def show(
    navigator: Navigator, controller: TableController, sheet: Sheet, places: Sequence[int]
) -> None:
    """Gives the sheet that ends a game its buttons, and opens it."""
    won, series, match = places[controller.me] == 1, controller.series, controller.match
    go_on: Action
    if evening := campaign().evening(controller.link.evening):
        text, go_on = tr("Continue"), partial(navigator.end_evening, evening, won)
    elif isinstance(series, Tournament):
        text, go_on = tr("Standings"), controller.link.ready
    else:
        sheet.add_button(tr("Home"), navigator.show_home)
        text, go_on = (
            tr("Another game"),
            partial(navigator.another_game, controller.game_name, controller.rules),
        )
        if series:
            stacks = stacks_of(match)
            text = text if series.ends_with(match) else tr("Next game")
            text = tr("Buy in again") if stacks and not stacks[controller.me] else text
            go_on = controller.link.ready
    sheet.add_button(text, go_on, primary=True)
    if won:
        navigator.context.sounds.play("win")
    navigator.stack.open(sheet)

"""The buttons at the end of a game against the computer."""

from collections.abc import Sequence
from functools import partial

from cardak.present.language import tr
from cardak.present.moments import new_rank
from cardak.session.campaign import Evening, campaign, rank
from cardak.session.series import stacks_of
from cardak.session.tournament import Tournament
from cardak.ui.shell.navigator import Action, Navigator
from cardak.ui.table.cheer import ABOVE, celebrate
from cardak.ui.table.endings import Endings
from cardak.ui.table.screen import TableMode, TableScreen
from cardak.ui.widgets.sheet import Sheet


class SoloMode(TableMode):
    def __init__(self, navigator: Navigator) -> None:
        #: The player's rank as they sit down.
        self._rank = rank(navigator.context.profile.evenings)

    def endings(self, table: TableScreen) -> Endings:
        return _SoloEndings(table, self._rank)


class _SoloEndings(Endings):
    def __init__(self, table: TableScreen, old_rank: str) -> None:
        super().__init__(table)
        self._old_rank = old_rank

    def _end_game(self, sheet: Sheet, places: Sequence[int]) -> None:
        navigator, controller = self._navigator, self._controller
        won, series, match = places[controller.me] == 1, controller.series, controller.match
        self._offer_review(sheet)
        go_on: Action
        if evening := campaign().evening(controller.link.evening):
            text = tr("Continue")
            go_on = partial(_end_evening, navigator, evening, won, self._old_rank)
        elif controller.finished_deals.contest:
            text, go_on = tr("Compare"), partial(navigator.show_daily, controller.finished_deals)
        elif isinstance(series, Tournament):
            text, go_on = tr("Standings"), controller.link.ready
        elif (game := controller.finished_deals).league or game.stake:
            text, go_on = tr("Continue"), partial(navigator.show_league, game)
        else:
            sheet.add_button(tr("Home"), navigator.show_home)
            text = tr("Another game")
            go_on = partial(navigator.another_game, controller.game_name, controller.rules)
            if series:
                stacks = stacks_of(match)
                text = text if series.ends_with(match) else tr("Next game")
                text = tr("Buy in again") if stacks and not stacks[controller.me] else text
                go_on = controller.link.ready
        sheet.add_button(text, go_on, primary=True)
        self._open_places(sheet, won=won)


def _end_evening(navigator: Navigator, evening: Evening, won: bool, old_rank: str) -> None:
    navigator.end_evening(evening, won)
    earned = rank(navigator.context.profile.evenings)
    if earned != old_rank and navigator.stack.current:
        celebrate(navigator.context, navigator.stack.current, new_rank(tr(earned)), ABOVE)

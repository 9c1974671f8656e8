"""The ways on from the end of a game against the computer."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from cardak.engine.pineapple.game import stacks_after
from cardak.present.language import tr
from cardak.session.campaign import campaign
from cardak.session.match import Match
from cardak.session.series import Series
from cardak.session.tournament import Tournament, exits_of
from cardak.storage.records import SavedGame
from cardak.ui.shell.navigator import Navigator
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
    won, series, match = places[controller.me] == 1, controller.series, controller.finished_match
    assert match is not None
    if evening := campaign().evening(controller.evening):
        text, go_on = tr("Continue"), partial(navigator.end_evening, evening, won)
    elif isinstance(series, Tournament):
        text, go_on = tr("Standings"), partial(_to_lobby, navigator, controller, match)
    else:
        sheet.add_button(tr("Home"), navigator.show_home)
        text, go_on = (
            tr("Another game"),
            partial(navigator.another_game, controller.game_name, controller.rules),
        )
        if series:
            stacks = stacks_after(match.rules, match.rounds)
            text = text if series.ends_with(match) else tr("Next game")
            text = tr("Buy in again") if stacks and not stacks[controller.me] else text
            go_on = partial(_next_game, navigator, controller, match)
    sheet.add_button(text, go_on, primary=True)
    if won:
        navigator.context.sounds.play("win")
    navigator.stack.open(sheet)


def _next_game(navigator: Navigator, controller: TableController, match: Match) -> None:
    controller.save()
    assert isinstance(controller.series, Series)
    following, next_match = controller.series.next_game(match)
    navigator.sit_down(SavedGame(next_match, series=following), new=True)


def _to_lobby(navigator: Navigator, controller: TableController, match: Match) -> None:
    tournament = controller.series
    assert isinstance(tournament, Tournament)
    done = tournament.with_result(tournament.table_of(controller.me) or 0, exits_of(match))
    controller.set_series(replace(done, ready=False))
    navigator.stack.rebuild()

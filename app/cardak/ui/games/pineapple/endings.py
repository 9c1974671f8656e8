"""The end of a game of Pineapple, and the ways on from it."""

from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from cardak.engine.core import ranked
from cardak.engine.pineapple.game import stacks_after
from cardak.present.language import plus, tr, tr_n
from cardak.session.match import Match
from cardak.session.series import Series
from cardak.session.tournament import Tournament, exits_of
from cardak.storage.records import SavedGame
from cardak.ui.games.pineapple.lobby import ME
from cardak.ui.games.pineapple.words import kush_text
from cardak.ui.table.progress import game_text
from cardak.ui.table.results import places_sheet
from cardak.ui.widgets.sheet import Sheet

if TYPE_CHECKING:
    from cardak.ui.games.pineapple.table import PineappleTable


def show_ending(table: "PineappleTable", match: Match) -> None:
    navigator, controller, series = table.navigator, table.controller, table.controller.series
    stacks = stacks_after(match.rules, match.rounds)
    notes = [[kush_text(s) if s else tr("out of kush")] for s in stacks or ()] or [
        [] for _ in match.players
    ]
    totals, places, title = match.totals, match.places, ""
    if isinstance(series, Series) and series.number > 1:
        if series.ends_with(match):
            totals = series.totals(match)
            places, title = ranked(totals, lowest_wins=False), tr("The whole sitting")
        for player, own in enumerate(notes):
            if not title:
                own.append(tr("all games: {points}", points=plus(series.totals(match)[player])))
            if series.buy_ins[player] > 1:
                own.append(tr_n("%n buy-in", "%n buy-ins", series.buy_ins[player]))
    if isinstance(series, Series) and not title and series.games != 1:
        title = game_text(series.number, series.games)
    if missed := sum(controller.me not in played.seating for played in match.rounds):
        went_on = tr_n(
            "The others played %n more hand without you.",
            "The others played %n more hands without you.",
            missed,
        )
        title = f"{title}. {went_on}" if title else went_on
    sheet = places_sheet(
        table.people, places, totals, controller.me, ["\n".join(own) for own in notes], title
    )
    table.offer_review(sheet)
    if isinstance(series, Tournament):
        sheet.title.setText(tr("Round {number} at your table", number=series.round))
    if controller.multiplayer:
        controller.multiplayer.end_game(sheet, places)
        return
    if isinstance(series, Tournament):
        sheet.add_button(tr("Standings"), partial(_to_lobby, table, match), primary=True)
    elif isinstance(series, Series):
        _ways_on(sheet, table, series, match, out=bool(stacks and not stacks[controller.me]))
    else:
        navigator.game_over(controller, sheet)
        return
    if places[controller.me] == 1:
        table.context.sounds.play("win")
    navigator.stack.open(sheet)


def _ways_on(
    sheet: Sheet, table: "PineappleTable", series: Series, match: Match, out: bool
) -> None:
    def go_on() -> None:
        table.controller.save()
        latest = table.controller.series
        assert isinstance(latest, Series)
        following, next_match = latest.next_game(match)
        table.navigator.sit_down(SavedGame(next_match, series=following)).announce_deal()

    text = tr("Another game") if series.ends_with(match) else tr("Next game")
    sheet.add_button(tr("Home"), table.navigator.show_home)
    sheet.add_button(tr("Buy in again") if out else text, go_on, primary=True)


def _to_lobby(table: "PineappleTable", match: Match) -> None:
    tournament = table.controller.series
    assert isinstance(tournament, Tournament)
    done = tournament.with_result(tournament.table_of(ME) or 0, exits_of(match))
    table.controller.set_series(replace(done, ready=False))
    table.navigator.stack.rebuild()

"""The sheet that ends a game of Pineapple."""

from cardak.engine.core import ranked
from cardak.engine.pineapple.game import stacks_after
from cardak.present.language import plus, tr, tr_n
from cardak.present.progress import game_text, kush_text
from cardak.session.series import Series
from cardak.session.tournament import Tournament
from cardak.ui.table.controller import TableController
from cardak.ui.table.endings import GameEnd
from cardak.ui.table.results import places_sheet


def game_end(controller: TableController) -> GameEnd:
    match, series = controller.match, controller.series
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
        controller.people, places, totals, controller.me, ["\n".join(own) for own in notes], title
    )
    if isinstance(series, Tournament):
        sheet.title.setText(tr("Round {number} at your table", number=series.round))
    return GameEnd(sheet, places)

"""The sheet that ends a game of Pineapple."""

from cardak.present.language import tr
from cardak.present.pineapple.questions import ending
from cardak.session.tournament import Tournament
from cardak.ui.table.controller import TableController
from cardak.ui.table.endings import GameEnd
from cardak.ui.table.results import places_sheet


def game_end(controller: TableController) -> GameEnd:
    match, series = controller.match, controller.series
    places, totals, notes, lead = ending(match, series, controller.me)
    sheet = places_sheet(controller.people, places, totals, controller.me, notes, lead)
    if isinstance(series, Tournament):
        sheet.title.setText(tr("Round {number} at your table", number=series.round))
    return GameEnd(sheet, places)

"""The sheets of the Classic Okey table: the question before a missed finish, and the sums."""

from collections.abc import Callable, Sequence

from cardak.engine.classic_okey.moves import Finish
from cardak.engine.classic_okey.view import ClassicView
from cardak.present.classic_okey import display
from cardak.present.classic_okey.prompts import missed_finish_text
from cardak.present.classic_okey.words import announcement, entry_text
from cardak.present.language import tr
from cardak.present.people import Person
from cardak.present.tiles import with_gaps
from cardak.ui.table.results import ScoreLine, score_line
from cardak.ui.table.tiles import Tiles
from cardak.ui.widgets.sheet import Sheet


def missed_finish_sheet(
    view: ClassicView,
    best: Finish,
    tiles: Tiles,
    finish: Callable[[], object],
    discard: Callable[[], object],
) -> Sheet:
    sheet = Sheet(tr("You can finish"), missed_finish_text(view, best), width=860)
    sheet.add(tiles.strip(with_gaps(best.melds, view.table.tile_set), 46))
    sheet.add_button(tr("Discard anyway"), discard)
    sheet.add_button(tr("Cancel"))
    sheet.add_button(tr("Finish"), finish, primary=True)
    return sheet


def sums_sheet(
    view: ClassicView, tiles: Tiles, people: Sequence[Person], totals: Sequence[int]
) -> Sheet:
    """Accounts for a deal, with the winner first. `people` and `totals` are by seat."""
    end = view.showdown
    assert end is not None
    sheet = Sheet(*announcement(end, [person.name for person in people], view.seat), width=1240)
    for seat, row in display.final_racks(view):
        rack = tiles.strip(row)
        rack.setAccessibleName(people[seat].name)
        won, ours = seat == end.winner, display.is_ours(view, seat)
        line = ScoreLine(people[seat], -end.scores[seat], totals[seat], won, ours, counts_down=True)
        sheet.add(score_line(line, rack, entry_text(end, seat)))
    return sheet

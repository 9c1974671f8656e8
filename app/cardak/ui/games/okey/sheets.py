"""The sheets of the Okey table: how to open, the penalty warning, the sums."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from cardak.engine.okey.moves import Add, Lay, Move, Swap
from cardak.engine.okey.pieces import tile_penalty
from cardak.engine.okey.scoring import Showdown
from cardak.engine.okey.view import OkeyView
from cardak.engine.tiles import Tile
from cardak.present.language import tr
from cardak.present.okey import questions
from cardak.present.okey.moments import announcement
from cardak.present.okey.words import entry_text
from cardak.present.tiles import with_gaps
from cardak.ui.table.results import ScoreLine, score_line
from cardak.ui.table.tiles import Tiles
from cardak.ui.theme import MUTED
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.labels import Text
from cardak.ui.widgets.layout import column, row
from cardak.ui.widgets.sheet import Sheet


def ways_sheet(
    view: OkeyView,
    tiles: Tiles,
    ways: Mapping[str, Lay],
    lay: Callable[[Lay], object],
    wasteful: bool,
) -> Sheet:
    sheet = Sheet(questions.ways_title(view), questions.ways_note(wasteful), width=1180)
    for count, (name, way) in enumerate(ways.items()):
        label, note = questions.way_texts(view, name, way)
        button = Button(label, sheet.closing(partial(lay, way)), primary=not count, width=270)
        strip = tiles.strip(with_gaps(way.melds, view.table.tile_set))
        sheet.add(row(button, column(strip, Text(note, 16, colour=MUTED), gap=0), gap=18))
        if not count:
            sheet.focus_first(button)
    sheet.add_button(tr("Cancel"))
    return sheet


def penalty_sheet(
    sheet: Sheet,
    tiles: Tiles,
    tile: Tile,
    place: Add | Swap | None,
    play: Callable[[Move], object],
    discard: Callable[[], object],
) -> Sheet:
    """Fills the sheet that asks before a penalised discard."""
    text = questions.penalty_text(tile)
    strip = tiles.strip([tile], 56)
    line = row(gap=0)
    line.add(strip, stretch=1)
    line.add(Text(text, 20, wrap=True), stretch=6)
    sheet.add(line)
    anyway, instead = questions.penalty_answers(place)
    sheet.add_button(anyway, discard)
    sheet.add_button(tr("Cancel"), primary=place is None)
    if place:
        sheet.add_button(instead, partial(play, place), primary=True)
    return sheet


def sums_sheet(
    showdown: Showdown, tiles: Tiles, lines: Sequence[tuple[int, ScoreLine]], me: int
) -> Sheet:
    """Accounts for a deal. `lines` holds each seat and its scores, in the order shown."""
    finish, names = showdown.finish, [line.person.name for _, line in sorted(lines)]
    sheet = Sheet(*announcement(showdown, names, me), width=1240)
    for seat, line in lines:
        last = (finish.last_tile,) if finish and finish.seat == seat else ()
        rack = tiles.strip(sorted(showdown.racks[seat].hand or last, key=tile_penalty), 38)
        rack.setAccessibleName(line.person.name)
        sheet.add(score_line(line, rack, entry_text(showdown, seat)))
    return sheet

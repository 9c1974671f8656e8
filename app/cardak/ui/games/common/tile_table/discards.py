"""The sheet that lists every tile discarded in a deal."""

from collections.abc import Sequence

from cardak.engine.tiles import Tile
from cardak.present.display import Mark
from cardak.present.language import tr
from cardak.present.people import Person
from cardak.ui.models.pieces import PieceModel
from cardak.ui.table.tiles import Tiles, tile_size
from cardak.ui.theme import BOLD, MUTED
from cardak.ui.views.piles import StripView
from cardak.ui.widgets.labels import Portrait, Text
from cardak.ui.widgets.layout import row
from cardak.ui.widgets.sheet import Sheet

#: A seat's discards in their order, each with whether it was taken.
Discards = Sequence[tuple[Tile, bool]]

_LINE = 24


def discards_sheet(tiles: Tiles, seats: Sequence[tuple[Person, Discards]]) -> Sheet:
    longest = min(_LINE, max(len(discards) for _, discards in seats))
    lead = tr("From first to last. A dimmed tile was taken.")
    sheet = Sheet(tr("Discards"), lead, width=max(860, 330 + 42 * longest))
    marks = {True: Mark.SPENT, False: Mark.NONE}
    for person, discards in seats:
        pieces = [tiles.piece(n, tile, marks[taken]) for n, (tile, taken) in enumerate(discards)]
        # A long deal gets longer lines, and so smaller tiles, rather than more lines than fit.
        length = max(_LINE, -(-len(pieces) // (8 // len(seats))))
        model = PieceModel(length)
        model.set_rows([pieces[at : at + length] for at in range(0, len(pieces), length)])
        strip = StripView(model, tile_size(46))
        strip.setAccessibleName(person.name)
        line = row(Portrait(person.portrait, 56), Text(person.name, 19, BOLD, width=170))
        line.add(strip if discards else Text(tr("none yet"), 17, colour=MUTED), stretch=1)
        sheet.add(line)
    sheet.add_button(tr("Close"), primary=True)
    return sheet

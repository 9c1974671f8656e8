"""The side panel's page that lists every tile discarded in a deal."""

from collections.abc import Sequence

from cardak.engine.tiles import Tile
from cardak.present.display import Mark
from cardak.present.language import tr
from cardak.present.people import Person
from cardak.ui.models.pieces import PieceModel
from cardak.ui.table.tiles import Tiles, tile_size
from cardak.ui.views.seen import Heading, SeenView

#: A seat's discards in their order, each with whether it was taken.
Discards = Sequence[tuple[Tile, bool]]

#: Of a seat that has discarded more than there are tiles, only the latest are listed.
_MOST = 106


class DiscardsView(SeenView):
    def __init__(self, tiles: Tiles, people: Sequence[Person]) -> None:
        headings = [Heading(person.name, person.portrait) for person in people]
        legend = tr("From first to last. A dimmed tile was taken.")
        super().__init__(PieceModel(_MOST), tile_size(100), headings, legend)
        self._tiles = tiles
        self.setAccessibleName(tr("Discards"))

    def show_seats(self, seats: Sequence[Discards]) -> None:
        marks = {True: Mark.SPENT, False: Mark.NONE}
        self.grid.set_rows(
            [
                [
                    self._tiles.piece(seat * _MOST + n, tile, marks[taken])
                    for n, (tile, taken) in enumerate(discards[-_MOST:])
                ]
                for seat, discards in enumerate(seats)
            ]
        )

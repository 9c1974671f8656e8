"""The widgets on the table of any tile game."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QWidget

from cardak.engine.tiles import PIECES, TileSet
from cardak.present.display import RackData
from cardak.present.language import tr
from cardak.present.progress import deal_text
from cardak.present.rack import COLUMNS
from cardak.present.tile_display import okey_text
from cardak.storage.settings import Settings
from cardak.ui.models.pieces import PieceModel
from cardak.ui.table.controller import TableController
from cardak.ui.table.fixtures import label
from cardak.ui.table.tiles import Tiles, tile_size
from cardak.ui.theme import BOLD, HEAVY
from cardak.ui.views.piles import CAPTION, PileView
from cardak.ui.views.plates import Plate
from cardak.ui.views.rack import RackView
from cardak.ui.views.small_racks import OpponentRackView


def tile_pile(table: QWidget, width: float = 56) -> PileView:
    return PileView(PieceModel(len(PIECES)), tile_size(width), table)


class TileViews:
    """`piles` and `plates` are by player. A game's subclass makes the stock and the indicator."""

    stock: PileView
    indicator: PileView

    def __init__(self, table: QWidget, controller: TableController, settings: Settings) -> None:
        self._controller, self.around = controller, controller.around
        self._people = controller.people
        self.tiles, self.large = Tiles(settings), settings.large_pieces
        self.piles = {player: tile_pile(table) for player in sorted(self.around)}
        me, *others = self.around
        self.own_pile, self.left_pile = self.piles[me], self.piles[others[-1]]
        #: Who sits on the right and on the left, if anybody, and who sits opposite.
        self.beside = [others[0], others[-1]] if len(others) > 1 else []
        self.across = next((player for player in others if player not in self.beside), None)
        self.plates = {
            player: Plate(self._people[player], table, upright=player in self.beside)
            for player in self.around
        }
        self.okey_label, self.deal_label = label(table, 18, HEAVY), label(table, 17, BOLD, CAPTION)
        self.rack = RackView(PieceModel(COLUMNS), table)
        self.rack.setAccessibleName(tr("Your rack"))
        self.rack.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        #: The opponents' racks, by player.
        self.racks: dict[int, OpponentRackView] = {}
        self._totals = controller.match.totals

    def meld_places(self, melds: Sequence[int]) -> list[QRectF]:
        """Where these melds lie, in a game that lays melds on the table."""
        return []

    def _shown_totals(self, *, told: bool) -> Sequence[int]:
        """The totals by player. A deal's scores are in them once its showdown has been told."""
        if told:
            self._totals = self._controller.match.totals
        return self._totals

    def _add_rack(self, table: QWidget, player: int, columns: int, trim: float = 1) -> None:
        turn = dict(zip(self.beside, (-90, 90), strict=False)).get(player, 0)
        rack = self.racks[player] = OpponentRackView(table, columns, self.tiles.hidden, turn, trim)
        rack.setAccessibleName(tr("{name}'s rack", name=self._people[player].short_name))

    def show_labels(self, tile_set: TileSet) -> None:
        match = self._controller.match
        self.okey_label.setText(okey_text(tile_set))
        self.deal_label.setText(deal_text(match.deal_number, match.deals_planned))

    def clear(self) -> None:
        for view in (self.stock, self.indicator, *self.piles.values(), self.rack):
            view.grid.set_rows([])
        self.rack.set_badges([])
        for rack in self.racks.values():
            rack.show_rack(RackData(0))

"""The widgets on the Classic Okey table, and how they show a position."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from cardak.engine.classic_okey.moves import Move
from cardak.engine.classic_okey.rules import first_stock
from cardak.present.classic_okey import display
from cardak.present.classic_okey.own_rack import ClassicRack
from cardak.present.display import RackData
from cardak.present.language import tr
from cardak.present.rack import COLUMNS
from cardak.storage.settings import Settings
from cardak.ui.games.classic_okey import turns
from cardak.ui.games.classic_okey.gauge import FinishGauge
from cardak.ui.games.common.tile_table.views import TileViews, tile_pile
from cardak.ui.table.controller import TableController
from cardak.ui.table.fixtures import label
from cardak.ui.table.tiles import tile_size
from cardak.ui.theme import BOLD, GOLD
from cardak.ui.views.guide import Route
from cardak.ui.views.small_racks import OpenRackView
from cardak.ui.views.stacks import StacksView

_MIDDLE_TILE = 70


class ClassicViews(TileViews):
    stock: StacksView

    def __init__(
        self, table: QWidget, controller: TableController, own: ClassicRack, settings: Settings
    ) -> None:
        super().__init__(table, controller, settings)
        self._own = own
        self.stock = StacksView(table, first_stock(len(self.around)), tile_size(_MIDDLE_TILE))
        self.indicator = tile_pile(table, _MIDDLE_TILE)
        self.factor_label = label(table, 17, BOLD, GOLD)
        for player in self.around[1:]:
            self._add_rack(
                table, player, 9 if player in self.beside else 12 if self.beside else COLUMNS
            )
        self.winning_rack = OpenRackView(table)
        self.winning_rack.setAccessibleName(tr("The winning rack"))
        self.gauge = FinishGauge(table)
        #: Where passing words go while the deal is on.
        self.note_place = QRectF()

    def place_note(self, note: QWidget) -> None:
        """Once the winning rack has taken the note's place, the note lies over the stock."""
        won = self._own.view.table.finish
        note.setGeometry(self.stock.geometry() if won else self.note_place.toRect())

    def show(self, *, told: bool) -> None:
        """Shows all but the player's rack."""
        controller, view, make = self._controller, self._own.view, self.tiles.make
        public, totals = view.table, self._shown_totals(told=told)
        for seat, player in enumerate(controller.seating):
            self.piles[player].show_pile(display.discards(view, seat, self._people[player]), make)
            # Large tiles leave the player's own plate little room.
            narrow = self.large and seat == view.seat
            self.plates[player].show_facts(display.plate(view, seat, totals[player], narrow=narrow))
            if player in self.racks:
                won = bool(public.finish) and public.turn == seat
                self.racks[player].show_rack(RackData(0 if won else public.seats[seat].tiles))
                self.racks[player].setVisible(not won)
        row = enumerate(display.winning_row(public))
        self.winning_rack.grid.set_rows([[tile and self.tiles.piece(n, tile) for n, tile in row]])
        self.winning_rack.setVisible(bool(public.finish))
        self.stock.show_pile(display.stock(view), make)
        self.indicator.show_pile(display.indicator(view), make)
        self.show_labels(public.tile_set)
        self.factor_label.setText(tr("Losses are doubled") if public.factor > 1 else "")
        self.gauge.show_distances(display.distances(view.hand))

    def show_rack(self, hinted: Sequence[Move]) -> list[Route]:
        """Shows the rack, and returns the routes of the hinted moves."""
        own, rack, used = self._own, self.rack, self._own.used_by(hinted)
        won = own.view.table.finish and own.view.table.turn == own.view.seat
        rack.grid.set_rows([] if won else self.tiles.rows(own.rows([*filter(None, used[:1])])))
        rack.set_badges([] if won else own.badges())
        spots = (rack.spots.get(held.serial) if held else None for held in used)
        piles = self.stock, self.left_pile, self.own_pile, self.indicator
        places = turns.ClassicPlaces(QRectF(rack.geometry()), *(pile.top for pile in piles))
        return turns.routes(hinted, [spot.rect if spot else None for spot in spots], places)

    def clear(self) -> None:
        super().clear()
        self.winning_rack.grid.set_rows([])

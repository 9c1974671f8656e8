"""The widgets on the Okey table, and how they show a position."""

from collections.abc import Hashable, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from cardak.engine.okey.moves import Move
from cardak.present.language import tr
from cardak.present.okey import display
from cardak.present.okey.own_rack import OwnRack
from cardak.present.okey.words import opening_badge
from cardak.present.tile_display import indicator_pile
from cardak.storage.settings import Settings
from cardak.ui.games.common.tile_table.views import TileViews, tile_pile
from cardak.ui.games.okey import turns
from cardak.ui.games.okey.tally import Tally
from cardak.ui.models.pieces import PieceModel
from cardak.ui.table.controller import TableController
from cardak.ui.views.guide import Route
from cardak.ui.views.melds import SeatedMeldsView

#: An opponent's rack has two rows for at most 22 tiles, and thin wood, to leave room for melds.
_COLUMNS, _TRIM = 11, 0.6


class OkeyViews(TileViews):
    def __init__(
        self, table: QWidget, controller: TableController, own: OwnRack, settings: Settings
    ) -> None:
        super().__init__(table, controller, settings)
        self._own, self._dots = own, settings.teal_dots
        self.cloth = SeatedMeldsView(PieceModel(controller.rules.top), table)
        self.cloth.setAccessibleName(tr("Melds on the table"))
        self.stock, self.indicator = tile_pile(table), tile_pile(table)
        self.stock.counted = True
        for player in self.around[1:]:
            self._add_rack(table, player, _COLUMNS, _TRIM)
        self.tally = Tally(table)
        #: The melds that the cloth shows now. Most moves leave them as they are.
        self._on_cloth: object = None

    def show_tiles(self, fresh: frozenset[Hashable]) -> None:
        """Shows all tiles but the player's. Those on the cloth with these keys are marked new."""
        legal, view, make = self._own.legal, self._own.view, self.tiles.make
        seating = self._controller.seating
        people = [self._people[player] for player in seating]
        self.cloth.set_lanes(display.lanes(view, people))
        if self._on_cloth != (view.table.melds, fresh):
            self._on_cloth = view.table.melds, fresh
            self.cloth.grid.set_rows(self.tiles.rows(display.meld_rows(view.table, fresh)))
        for seat, player in enumerate(seating):
            self.piles[player].show_pile(display.discards(legal, seat, people[seat]), make)
            if player in self.racks:
                self.racks[player].show_rack(display.opponent_rack(view.table, seat))
        self.stock.show_pile(display.stock(legal), make)

    def show_facts(self, *, told: bool) -> None:
        """Shows the name plates, the points in hand and the indicator."""
        view, totals = self._own.view, self._shown_totals(told=told)
        for seat, player in enumerate(self._controller.seating):
            # Large tiles leave the player's own plate room for one fact only.
            narrow = self.large and seat == view.seat
            self.plates[player].show_facts(display.plate(view, seat, totals[player], narrow=narrow))
        opening = opening_badge(view.table.seats[view.seat])
        self.tally.show_points(display.points_in_hand(view), opening)
        self.indicator.show_pile(indicator_pile(view.table.tile_set), self.tiles.make)
        self.show_labels(view.table.tile_set)

    def show_rack(self, hinted: Sequence[Move]) -> list[Route]:
        """Shows the rack, and returns the routes of the hinted moves."""
        own, rack, used = self._own, self.rack, self._own.used_by(hinted)
        rows = display.rack_rows(own, used[0] if used else (), dots=self._dots)
        rack.grid.set_rows(self.tiles.rows(rows))
        rack.set_badges(own.badges())
        given = [[rack.spots[h.serial] for h in tiles if h.serial in rack.spots] for tiles in used]
        piles = self.stock.top, self.left_pile.top, self.own_pile.top
        places = turns.OkeyPlaces(QRectF(rack.geometry()), *piles, self.cloth, -1)
        return turns.routes(own.view, hinted, given, places)

    def meld_places(self, melds: Sequence[int]) -> list[QRectF]:
        return [self.cloth.meld_place(meld) for meld in melds if meld < self.cloth.grid.rowCount()]

    def clear(self) -> None:
        super().clear()
        self.cloth.grid.set_rows([])
        self._on_cloth = None

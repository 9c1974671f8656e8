"""The base of every tile game's table."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent

from cardak.engine.tiles import Tile
from cardak.present.language import tr
from cardak.present.player_rack import PlayerRack
from cardak.present.rack import COLUMNS
from cardak.present.remarks import Remark
from cardak.ui.games.common.tile_table.controls import RackControls
from cardak.ui.games.common.tile_table.discards import Discards, DiscardsView
from cardak.ui.games.common.tile_table.gestures import RackGestures
from cardak.ui.games.common.tile_table.pointer import Pointer
from cardak.ui.games.common.tile_table.views import TileViews
from cardak.ui.table.screen import TableScreen
from cardak.ui.views.handling import Handling

#: How long the last deal's tiles take to be swept up, and the time between two that are dealt.
SWEEP_MS, DEAL_STEP_MS = 380, 7


class TileTable(TableScreen):
    own: PlayerRack
    views: TileViews
    gestures: RackGestures
    controls: RackControls

    def may_draw(self) -> bool:
        raise NotImplementedError

    def discards_of(self, seat: int) -> Discards:
        raise NotImplementedError

    def hinted_melds(self) -> Sequence[Sequence[Tile]]:
        """The tiles of each meld that the Master's hint lays or finishes with."""
        raise NotImplementedError

    def show_hint(self) -> None:
        if melds := self.hinted_melds():
            self.handling.cancel()
            with self.player.rearranging("tile"):
                self.own.gather(melds)
        else:
            self.show_position()

    def arrangement(self) -> dict[str, Any]:
        return self.own.written()

    def begin(self, handling: Handling) -> None:
        self.discards = DiscardsView(self.views.tiles, [self.people[one] for one in self._listed])
        button = self.controls.discards
        self.pages.add_seen(tr("Discards"), self.discards, button, "tile table", "discards")
        self.updated.connect(self._list_discards)
        self.side_panel.turned.connect(self._list_discards)
        self.own.places_drawn = self.context.settings.place_drawn
        self.pointer = Pointer(self, self.own, self.views, handling, counts=self.controller.aided)
        super().begin(handling)
        self._turn_racks()

    def show_beat(self) -> None:
        with self.motion.change():
            self.show_position()
            self._turn_racks()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        turning = event.button() == Qt.MouseButton.RightButton and not self.handling.dragging
        grip = self.handling.grip_at(event.position()) if turning else None
        super().mousePressEvent(event)
        if grip:
            self.gestures.right_click(grip)

    def show_reach(self) -> bool:
        if not self.may_draw():
            return False
        views, slot = self.views, self.own.landing
        if slot is None:
            slot = max(number for number, held in enumerate(self.own.rack.slots) if not held)
        self.motion.send(views.tiles.back, views.stock.top, views.rack.place(divmod(slot, COLUMNS)))
        return True

    def _seat_talkers(self) -> None:
        for player in self.views.around[1:]:
            beside = player in self.views.beside
            self.talk.seat(player, Qt.Edge.TopEdge if beside else Qt.Edge.LeftEdge)

    def _turn_racks(self) -> None:
        """Turns round the racks that the showdown has reached."""
        beat, views = self.reveal.beat, self.views
        for seat, tiles in beat.stage.items() if beat else ():
            if rack := views.racks.get(self.controller.seating[seat]):
                rack.turn_round([views.tiles.piece(0, tile) for tile in tiles])

    def _follow_hint(self, player: int) -> None:
        """Keeps a hint's melds together when the player's move has brought one of their tiles."""
        if player == self.controller.me and self.own.fresh:
            self.own.gather(self.hinted_melds())

    def _remark(self, remark: Remark | None) -> None:
        if remark:
            self.talk.remark(remark.event, [self.controller.seating[s] for s in remark.seats])

    def _greet(self) -> None:
        self.context.sounds.play("shuffle")
        self.talk.remark("greeting", self.views.around[1:])

    @property
    def _listed(self) -> list[int]:
        return [*self.views.around[1:], self.controller.me]

    def _list_discards(self) -> None:
        if self.side_panel.page:
            seats = map(self.controller.seating.index, self._listed)
            self.discards.show_seats([self.discards_of(seat) for seat in seats])

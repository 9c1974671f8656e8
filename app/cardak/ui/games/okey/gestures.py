"""The gestures of the 101 Okey table: those of any rack, and the drops on the cloth."""

from PySide6.QtCore import QPointF, QRectF

from cardak.engine.okey.moves import Lay
from cardak.engine.tile_melds import MeldKind
from cardak.present.drops import Grip, Place, Target
from cardak.present.okey.drops import CLOTH, OkeyDrops
from cardak.present.okey.own_rack import OwnRack
from cardak.present.rack_drops import SOURCES
from cardak.ui.art.brush import grown
from cardak.ui.games.common.tile_table.gestures import RackGestures
from cardak.ui.games.okey.actions import OkeyActions
from cardak.ui.games.okey.views import OkeyViews
from cardak.ui.theme import px
from cardak.ui.views.handling import TargetArea


class OkeyGestures(RackGestures):
    rules: OkeyDrops

    def __init__(self, own: OwnRack, actions: OkeyActions, views: OkeyViews) -> None:
        super().__init__(OkeyDrops(own), actions, views)
        self._own, self._cloth = own, views.cloth
        self.zones[CLOTH] = views.cloth

    def area(self, grip: Grip, target: Target) -> TargetArea:
        zone, row, column = target.place
        if zone != CLOTH:
            return super().area(grip, target)
        if row < 0:
            lane = grown(self._cloth.lane_place(-1), -px(4))
            return TargetArea(target, lane, QRectF(self._cloth.geometry()))
        meld, rect = self._own.view.table.melds[row], self._cloth.place((row, column))
        if meld.okey_for(self._own.held(grip.keys)[0].tile) == column:
            return TargetArea(target, rect, grown(rect, px(2)))
        # An addition also glows a little into the gap beyond the tile that it goes beside.
        low, beyond = column == 0 and meld.kind is not MeldKind.GROUP, rect.width() / 5
        rect = rect.adjusted(-beyond * low, -2, beyond * (not low), 2)
        return TargetArea(target, rect, grown(self._cloth.meld_place(row) | rect, px(14)))

    def place_at(self, grip: Grip, point: QPointF) -> Place | None:
        if (place := super().place_at(grip, point)) or grip.zone in SOURCES:
            return place
        on_cloth = QRectF(self._cloth.geometry()).contains(point)
        return Place(CLOTH, *self._cloth.cell_at(point) or ()) if on_cloth else None

    def _play(self, move: object, grip: Grip) -> None:
        # An opening is made of more than the gripped tiles.
        opens = isinstance(move, Lay) and not self._own.view.table.mover.opened
        self._actions.play_with(move, () if opens else self._own.held(grip.keys))

"""Maps points of the Okey table to its places, and acts on drags and clicks."""

from PySide6.QtCore import QPointF, QRectF

from cardak.engine.errors import IllegalMoveError
from cardak.engine.okey.moves import Discard, Lay
from cardak.engine.tile_melds import MeldKind
from cardak.present.drops import Grip, Place, Refusal, Target
from cardak.present.okey.drops import (
    CLOTH,
    DISCARDS,
    INDICATOR,
    OFFER,
    RACK,
    SOURCES,
    STOCK,
    OkeyDrops,
    slot_of,
)
from cardak.present.okey.own_rack import OwnRack
from cardak.present.rack import COLUMNS, Rack
from cardak.ui.art.brush import grown
from cardak.ui.games.okey.actions import OkeyActions
from cardak.ui.games.okey.views import OkeyViews
from cardak.ui.theme import px
from cardak.ui.views.handling import TargetArea

#: How far from each pile a tile is still meant for it.
_REACH = {DISCARDS: 60, OFFER: 30, INDICATOR: 20}


class OkeyGestures:
    def __init__(self, own: OwnRack, actions: OkeyActions, views: OkeyViews) -> None:
        self._own, self._actions, self._rack, self._cloth = own, actions, views.rack, views.cloth
        self._piles = {
            STOCK: views.stock,
            OFFER: views.left_pile,
            DISCARDS: views.own_pile,
            INDICATOR: views.indicator,
        }
        self.rules = OkeyDrops(own)
        self.zones = {RACK: views.rack, CLOTH: views.cloth, **self._piles}
        #: What the present preview was made from. Most steps of a drag leave it as it is.
        self._hovered: object = None

    def piece_at(self, point: QPointF) -> tuple[Place, bool] | None:
        if zone := self._source_at(point):
            return Place(zone, 0, self._piles[zone].grid.length(0) - 1), False
        if cell := self._rack.cell_at(point):
            return Place(RACK, *cell), False
        badge = self._rack.badge_at(point)
        return (Place(RACK, *divmod(badge.start, COLUMNS)), True) if badge else None

    def area(self, grip: Grip, target: Target) -> TargetArea:
        zone, row, column = target.place
        if zone == RACK:
            # The rack glows, but catches nothing: a tile goes to the slot that it is over.
            return TargetArea(target, QRectF(self._rack.geometry()), QRectF())
        if zone != CLOTH:
            rect = grown(self._piles[zone].top, px(5))
            return TargetArea(target, rect, grown(rect, px(_REACH[zone])))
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
        if (slot := self._rack.slot_near(point)) is not None:
            return Place(RACK, *divmod(slot, COLUMNS))
        if grip.zone in SOURCES:
            at_home = grown(QRectF(self.zones[grip.zone].geometry()), px(10)).contains(point)
            return None if at_home else Place(RACK)
        for zone in (DISCARDS, OFFER):
            near = grown(self._piles[zone].top, px(_REACH[zone])).contains(point)
            if near and self.rules.meaning(grip, Place(zone)):
                return Place(zone)
        on_cloth = QRectF(self._cloth.geometry()).contains(point)
        return Place(CLOTH, *self._cloth.cell_at(point) or ()) if on_cloth else None

    def hover(self, grip: Grip, place: Place | None) -> None:
        if (grip, place) != self._hovered or self._own.preview is None:
            self._hovered = grip, place
            self._actions.preview(self.rules.preview(grip, place))

    def drop(self, grip: Grip, place: Place) -> None:
        meant, actions = self.rules.meaning(grip, place), self._actions
        if meant is None:
            return
        if isinstance(meant, Rack):
            actions.rearrange(meant)
        elif isinstance(meant, Refusal):
            actions.player.say(meant.text)
        elif isinstance(meant, IllegalMoveError):
            actions.player.refused.emit(meant)
        elif grip.zone in SOURCES:
            actions.fetch(SOURCES[grip.zone], slot_of(place))
        elif isinstance(meant, Discard):
            actions.discard(self._own.held(grip.keys)[0])
        else:
            # An opening is made of more than the gripped tiles.
            opens = isinstance(meant, Lay) and not self._own.view.table.mover.opened
            actions.play_with(meant, () if opens else self._own.held(grip.keys))

    def click(self, point: QPointF, grip: Grip | None) -> bool:
        if zone := self._source_at(point):
            self._actions.fetch(SOURCES[zone])
        return bool(zone)

    def double_click(self, grip: Grip) -> None:
        if grip.zone == RACK:
            self._actions.discard(self._own.held(grip.keys)[0])

    def right_click(self, grip: Grip) -> None:
        """Turns an okey over."""
        tiles = self._own.held(grip.keys) if grip.zone == RACK else []
        if len(tiles) == 1 and tiles[0].tile.is_okey:
            self._actions.rearrange(self._own.rack.turned_over(tiles[0]))

    def _source_at(self, point: QPointF) -> str | None:
        return next((zone for zone in SOURCES if self._piles[zone].cell_at(point)), None)

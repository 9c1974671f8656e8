"""Maps points of a tile game's table to its places, and acts on drags and clicks."""

from typing import Any

from PySide6.QtCore import QPointF, QRectF

from cardak.engine.errors import IllegalMoveError
from cardak.present.drops import Grip, Place, Refusal, Target
from cardak.present.rack import COLUMNS, Rack
from cardak.present.rack_drops import (
    DISCARDS,
    INDICATOR,
    OFFER,
    RACK,
    SOURCES,
    STOCK,
    RackDrops,
    slot_of,
)
from cardak.ui.art.brush import grown
from cardak.ui.games.common.tile_table.actions import RackActions
from cardak.ui.games.common.tile_table.views import TileViews
from cardak.ui.theme import px
from cardak.ui.views.handling import TargetArea
from cardak.ui.views.pieces import PieceView

#: How far from each pile a tile is still meant for it.
_REACH = {DISCARDS: 60, OFFER: 30, INDICATOR: 20}


class RackGestures:
    def __init__(self, rules: RackDrops[Any], actions: RackActions, views: TileViews) -> None:
        self.rules, self._actions, self._rack = rules, actions, views.rack
        self._held = actions.own.held
        self._piles = {
            STOCK: views.stock,
            OFFER: views.left_pile,
            DISCARDS: views.own_pile,
            INDICATOR: views.indicator,
        }
        self.zones: dict[str, PieceView] = {RACK: views.rack, **self._piles}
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
        zone = target.place.zone
        if zone == RACK:
            # The rack glows, but catches nothing: a tile goes to the slot that it is over.
            return TargetArea(target, QRectF(self._rack.geometry()), QRectF())
        rect = grown(self._piles[zone].top, px(5))
        return TargetArea(target, rect, grown(rect, px(_REACH[zone])))

    def place_at(self, grip: Grip, point: QPointF) -> Place | None:
        if (slot := self._rack.slot_near(point)) is not None:
            return Place(RACK, *divmod(slot, COLUMNS))
        if grip.zone in SOURCES:
            at_home = grown(QRectF(self.zones[grip.zone].geometry()), px(10)).contains(point)
            return None if at_home else Place(RACK)
        for zone, reach in _REACH.items():
            near = grown(self._piles[zone].top, px(reach)).contains(point)
            if near and self.rules.meaning(grip, Place(zone)):
                return Place(zone)
        return None

    def hover(self, grip: Grip, place: Place | None) -> None:
        if (grip, place) != self._hovered or self._actions.own.preview is None:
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
            actions.fetch(meant, slot_of(place))
        elif place.zone == DISCARDS:
            actions.discard(self._held(grip.keys)[0])
        else:
            self._play(meant, grip)

    def click(self, point: QPointF, grip: Grip | None) -> bool:
        if zone := self._source_at(point):
            self._actions.fetch(self.rules.fetches[zone])
        return bool(zone)

    def double_click(self, grip: Grip) -> None:
        if grip.zone == RACK:
            self._actions.discard(self._held(grip.keys)[0])

    def right_click(self, grip: Grip) -> None:
        """Turns an okey over."""
        tiles = self._held(grip.keys) if grip.zone == RACK else []
        if len(tiles) == 1 and tiles[0].tile.is_okey:
            self._actions.rearrange(self._actions.own.rack.turned_over(tiles[0]))

    def _play(self, move: object, grip: Grip) -> None:
        self._actions.play_with(move, self._held(grip.keys))

    def _source_at(self, point: QPointF) -> str | None:
        return next((zone for zone in SOURCES if self._piles[zone].cell_at(point)), None)

"""Where a tile may go at the Classic Okey table. The engine says what is legal."""

from collections.abc import Sequence

from cardak.engine.classic_okey.moves import Discard, Finish, Move, Step
from cardak.engine.tiles import Tile
from cardak.present.classic_okey.own_rack import ClassicRack
from cardak.present.drops import Grip, Place, Refusal, Target
from cardak.present.language import tr
from cardak.present.rack_drops import DISCARDS, INDICATOR, RackDrops


class ClassicDrops(RackDrops[Move]):
    def __init__(self, own: ClassicRack) -> None:
        super().__init__(own, Step.DRAW, Step.TAKE)
        self._own = own

    def _offer_pile(self) -> Sequence[Tile]:
        return self._own.view.table.seats[self._own.view.seat - 1].pile

    def _allows(self, move: Move) -> bool:
        return self._own.allows(move)

    def _table_targets(self, grip: Grip) -> Sequence[Target]:
        shows = self._on_table(grip, Place(INDICATOR)) is Step.SHOW
        targets = (
            Target(Place(INDICATOR), tr("Show the twin") if shows else tr("Finish")),
            Target(Place(DISCARDS), tr("Discard")),
        )
        return [target for target in targets if self.accepts(grip, target.place)]

    def _on_table(self, grip: Grip, place: Place) -> Move | Refusal | None:
        if place.zone not in (DISCARDS, INDICATOR):
            return None
        view, (held, *others) = self._own.view, self._own.held(grip.keys)
        if others:
            return Refusal(tr("Melds stay on your rack. To finish, put one tile on the indicator."))
        if place.zone == DISCARDS:
            return Discard(held.tile)
        is_twin = held.tile == view.table.tile_set.indicator
        cannot_finish = not (view.on_turn and view.table.has_tile)
        return Step.SHOW if is_twin and (view.may_show or cannot_finish) else Finish(held.tile)

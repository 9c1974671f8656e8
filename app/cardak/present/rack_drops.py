"""Where a tile may go in any tile game: from the stock or a pile to the rack, and about it."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from cardak.engine.errors import IllegalMoveError
from cardak.engine.tiles import Colour, Tile
from cardak.present.drops import Grip, Place, Refusal, Target
from cardak.present.player_rack import PlayerRack
from cardak.present.rack import COLUMNS, Rack, hold

RACK, STOCK, INDICATOR = "rack", "stock", "indicator"
#: The left neighbour's discards, and the player's own.
OFFER, DISCARDS = "offer", "discards"
#: The zones from which a tile comes onto the rack.
SOURCES = (STOCK, OFFER)

MoveT = TypeVar("MoveT")


def slot_of(place: Place) -> int | None:
    return place.row * COLUMNS + place.column if place.zone == RACK and place.column >= 0 else None


class RackDrops(Generic[MoveT]):
    """A game's subclass says what the drops away from the rack mean."""

    def __init__(self, own: PlayerRack, draw: MoveT, take: MoveT) -> None:
        self._player_rack = own
        #: The move that brings a tile from each of the `SOURCES`.
        self.fetches = {STOCK: draw, OFFER: take}

    def lifts(self, place: Place, whole: bool) -> Sequence[int]:
        rack = self._player_rack.rack
        if (slot := slot_of(place)) is None:
            top = (OFFER, len(self._offer_pile()) - 1)
            return (
                [place.column] if place.zone == STOCK or (place.zone, place.column) == top else []
            )
        if not (whole and (held := rack.slots[slot])):
            return [place.column]
        block = rack.block_of(held)
        return [(block.start + n) % COLUMNS for n in range(len(block.tiles))]

    def targets(self, grip: Grip) -> Sequence[Target]:
        if grip.zone in SOURCES:
            return [Target(Place(RACK), "")] if self.accepts(grip, Place(RACK)) else []
        return self._table_targets(grip)

    def accepts(self, grip: Grip, place: Place) -> bool:
        meant = self.meaning(grip, place)
        if meant is None or isinstance(meant, IllegalMoveError | Refusal):
            return False
        return isinstance(meant, Rack) or self._allows(meant)

    def meaning(self, grip: Grip, place: Place) -> MoveT | Rack | IllegalMoveError | Refusal | None:
        """Returns what a drop stands for: a move, legal or not, a new rack, or a refusal."""
        if grip.zone in SOURCES:
            return self.fetches[grip.zone] if place.zone == RACK else None
        if (slot := slot_of(place)) is not None:
            return self._player_rack.rack.moved(self._player_rack.held(grip.keys), slot)
        return self._on_table(grip, place)

    def preview(self, grip: Grip, place: Place | None) -> Rack | None:
        """Returns the rack as it would be with the gripped tiles at this slot."""
        if place is None or (slot := slot_of(place)) is None:
            return None
        if isinstance(meant := self.meaning(grip, place), Rack):
            return meant
        # Any tile will do to open the gap: it is not the rack's own, so it is not shown.
        stand_in = hold(Tile(Colour.YELLOW, 1))
        return self._player_rack.rack.put(stand_in, slot) if self.accepts(grip, place) else None

    def _offer_pile(self) -> Sequence[Tile]:
        raise NotImplementedError

    def _allows(self, move: MoveT) -> bool:
        raise NotImplementedError

    def _table_targets(self, grip: Grip) -> Sequence[Target]:
        """Lists the legal moves with these tiles from the rack."""
        raise NotImplementedError

    def _on_table(self, grip: Grip, place: Place) -> MoveT | IllegalMoveError | Refusal | None:
        """Returns what it means to put tiles from the rack anywhere but in one of its slots."""
        raise NotImplementedError

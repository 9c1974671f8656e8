"""Where a tile may go at the 101 Okey table. The engine says what is legal."""

from collections.abc import Iterator, Sequence

from cardak.engine.errors import IllegalMoveError, refusal
from cardak.engine.okey.moves import Add, Discard, Lay, Move, Step, Swap
from cardak.engine.okey.refusals import Reason
from cardak.engine.tile_melds import MeldKind, meld_as_arranged
from cardak.present.drops import Grip, Place, Refusal, Target
from cardak.present.language import tr
from cardak.present.okey.legal_moves import melds_on
from cardak.present.okey.own_rack import OwnRack
from cardak.present.rack import COLUMNS, Rack, RackTile, hold
from cardak.present.tiles import face_name

RACK, STOCK, INDICATOR, CLOTH = "rack", "stock", "indicator", "cloth"
#: The left neighbour's discards, and the player's own.
OFFER, DISCARDS = "offer", "discards"
#: The move that brings a tile from each zone onto the rack.
SOURCES = {STOCK: Step.DRAW, OFFER: Step.TAKE}

_STEP_ZONES = {Step.DRAW: STOCK, Step.SHOW: INDICATOR}


def slot_of(place: Place) -> int | None:
    return place.row * COLUMNS + place.column if place.zone == RACK and place.column >= 0 else None


class OkeyDrops:
    def __init__(self, own: OwnRack) -> None:
        self._own = own

    def lifts(self, place: Place, whole: bool) -> Sequence[int]:
        rack, view = self._own.rack, self._own.view
        if (slot := slot_of(place)) is None:
            offered = len(view.table.seats[view.seat - 1].pile) - 1
            lifted = place.zone == STOCK or (place.zone, place.column) == (OFFER, offered)
            return [place.column] if lifted else []
        if not (whole and (held := rack.slots[slot])):
            return [place.column]
        block = rack.block_of(held)
        return [(block.start + n) % COLUMNS for n in range(len(block.tiles))]

    def targets(self, grip: Grip) -> Sequence[Target]:
        if grip.zone in SOURCES:
            return [Target(Place(RACK), "")] if self.accepts(grip, Place(RACK)) else []
        return [Target(self.place_of(move), self._label(move)) for move in self._legal_moves(grip)]

    def accepts(self, grip: Grip, place: Place) -> bool:
        meant = self.meaning(grip, place)
        return isinstance(meant, Rack) or (
            isinstance(meant, Move) and self._own.legal.allows(meant)
        )

    def meaning(self, grip: Grip, place: Place) -> Move | Rack | IllegalMoveError | Refusal | None:
        """Returns what a drop stands for: a move, legal or not, a new rack, or a refusal."""
        if grip.zone in SOURCES:
            return SOURCES[grip.zone] if place.zone == RACK else None
        tiles, public = self._own.held(grip.keys), self._own.view.table
        if (slot := slot_of(place)) is not None:
            return self._own.rack.moved(tiles, slot)
        if place.zone == CLOTH:
            return self._on_cloth(grip, tiles, place)
        tile = tiles[0].tile if len(tiles) == 1 else None
        if tile and place.zone == DISCARDS:
            return Discard(tile)
        if place.zone == INDICATOR:
            return Step.SHOW if tile == public.tile_set.indicator else None
        return Step.RETURN if place.zone == OFFER and tiles[0].tile == public.turn.taken else None

    def preview(self, grip: Grip, place: Place | None) -> Rack | None:
        """The rack as it would be with the gripped tiles at this slot."""
        if place is None or (slot := slot_of(place)) is None:
            return None
        if isinstance(meant := self.meaning(grip, place), Rack):
            return meant
        # Any tile will do to open the gap: it is not the rack's own, so it is not shown.
        stand_in = hold(self._own.view.table.tile_set.indicator)
        return self._own.rack.put(stand_in, slot) if self.accepts(grip, place) else None

    def place_of(self, move: Move) -> Place:
        """Where on the table a move is made. An addition is on the tile that it goes beside."""
        public = self._own.view.table
        match move:
            case Step():
                return Place(_STEP_ZONES.get(move, OFFER))
            case Swap():
                return Place(CLOTH, move.meld, public.melds[move.meld].okey_for(move.tile) or 0)
            case Add():
                meld = public.melds[move.meld]
                if meld.kind is MeldKind.GROUP:
                    # A group's okey is the place for a swap.
                    column = max(n for n, tile in enumerate(meld.tiles) if not tile.is_okey)
                else:
                    column = 0 if public.extension_for(move).step < 0 else len(meld.tiles) - 1
                return Place(CLOTH, move.meld, column)
        return Place(DISCARDS if isinstance(move, Discard) else CLOTH)

    def _legal_moves(self, grip: Grip) -> Iterator[Move]:
        legal, tiles = self._own.legal, self._own.held(grip.keys)
        if not legal.view.on_turn:
            return
        if len(tiles) > 1:
            moves: list[Move] = [lay] if (lay := self._lay(tiles)) else []
        else:
            tile = tiles[0].tile
            shows = [Step.SHOW] if tile == legal.view.table.tile_set.indicator else []
            moves = [*shows, *legal.places_for(tile), Discard(tile)]
        yield from filter(legal.allows, moves)

    def _on_cloth(
        self, grip: Grip, tiles: Sequence[RackTile], place: Place
    ) -> Move | IllegalMoveError | Refusal:
        if len(tiles) > 1:
            return self._lay(tiles) or refusal(Reason.NOT_A_MELD, tiles="")
        if place.row < 0:
            return Refusal(tr("To lay a meld, drag it here by the mark beneath it."))
        if legal := [move for move in self._legal_moves(grip) if self.place_of(move) == place]:
            return legal[0]
        tile, public = tiles[0].tile, self._own.view.table
        meld = public.melds[place.row]
        if meld.tiles[place.column].is_okey and not tile.is_okey:
            return Swap(tile, place.row)
        return Add(next(iter(meld.ways_to_add(tile, public.rules)), tile), place.row)

    def _lay(self, tiles: Sequence[RackTile]) -> Lay | None:
        """Returns the move that lays this meld, or opens with all of its kind on the rack."""
        view = self._own.view
        meld = meld_as_arranged([held.tile for held in tiles], view.table.rules)
        if meld is None:
            return None
        if view.table.seats[view.seat].opened:
            return Lay((meld,))
        return melds_on(self._own.rack, pairs=meld.kind is MeldKind.PAIR)

    def _label(self, move: Move) -> str:
        match move:
            case Discard():
                return tr("Discard")
            case Swap():
                return tr("Swap for the okey")
            case Add():
                return tr("Add as the {tile}", tile=face_name(move.tile))
            case Lay() if self._own.view.table.mover.opened:
                return tr("Lay this meld")
            case Lay():
                return tr("Open with the melds on your rack")
        return tr("Show the twin")

"""Where a tile may go at the 101 Okey table. The engine says what is legal."""

from collections.abc import Iterator, Sequence

from cardak.engine.errors import IllegalMoveError, refusal
from cardak.engine.okey.moves import Add, Discard, Lay, Move, Step, Swap
from cardak.engine.okey.refusals import Reason
from cardak.engine.tile_melds import MeldKind, meld_as_arranged
from cardak.engine.tiles import Tile
from cardak.present.drops import Grip, Place, Refusal, Target
from cardak.present.language import tr
from cardak.present.okey.legal_moves import melds_on
from cardak.present.okey.own_rack import OwnRack
from cardak.present.rack import RackTile
from cardak.present.rack_drops import DISCARDS, INDICATOR, OFFER, STOCK, RackDrops
from cardak.present.tiles import face_name

CLOTH = "cloth"

_STEP_ZONES = {Step.DRAW: STOCK, Step.SHOW: INDICATOR}


class OkeyDrops(RackDrops[Move]):
    def __init__(self, own: OwnRack) -> None:
        super().__init__(own, Step.DRAW, Step.TAKE)
        self._own = own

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

    def _offer_pile(self) -> Sequence[Tile]:
        return self._own.view.table.seats[self._own.view.seat - 1].pile

    def _allows(self, move: Move) -> bool:
        return self._own.legal.allows(move)

    def _table_targets(self, grip: Grip) -> Sequence[Target]:
        return [Target(self.place_of(move), self._label(move)) for move in self._legal_moves(grip)]

    def _on_table(self, grip: Grip, place: Place) -> Move | IllegalMoveError | Refusal | None:
        tiles, public = self._own.held(grip.keys), self._own.view.table
        if place.zone == CLOTH:
            return self._on_cloth(grip, tiles, place)
        tile = tiles[0].tile if len(tiles) == 1 else None
        if tile and place.zone == DISCARDS:
            return Discard(tile)
        if place.zone == INDICATOR:
            return Step.SHOW if tile == public.tile_set.indicator else None
        return Step.RETURN if place.zone == OFFER and tiles[0].tile == public.turn.taken else None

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

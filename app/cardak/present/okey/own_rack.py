"""The player's rack in 101 Okey: their arrangement, kept in step with their hand."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from typing import Any

from cardak.engine.okey.moves import Lay, Move, Step, Swap
from cardak.engine.okey.scoring import Opening
from cardak.engine.okey.solver import arranged
from cardak.engine.okey.view import OkeyView
from cardak.engine.tile_melds import Meld, MeldKind, meld_as_arranged
from cardak.engine.tiles import Tile
from cardak.present.language import tr
from cardak.present.okey.legal_moves import LegalMoves, additions_for, swaps_for
from cardak.present.player_rack import PlayerRack
from cardak.present.rack import SLOTS, Rack, RackTile

# A drag asks about the same few blocks many times over.
_meld_of = lru_cache(maxsize=256)(meld_as_arranged)


class OwnRack(PlayerRack):
    def __init__(self, view: OkeyView, saved: Mapping[str, Any]) -> None:
        super().__init__()
        #: The rack before each table move of this turn, so that Undo and Return put tiles home.
        self._earlier: list[Rack] = []
        self.start(view, saved)

    @property
    def view(self) -> OkeyView:
        return self.legal.view

    def start(self, view: OkeyView, saved: Mapping[str, Any]) -> None:
        """Restores the saved arrangement, or else sorts the hand by its best melds."""
        self.legal = LegalMoves(view)
        read_meld = partial(_meld_of, rules=view.table.rules)
        rack = Rack.read(saved.get("rack"), view.table.tile_set, read_meld)
        self.rack = later = rack.matching(view.hand)
        self.preview, self.fresh, self._earlier = None, None, []
        self.sorts.take()
        earlier = saved.get("earlier")
        for slots in reversed(earlier[:SLOTS] if isinstance(earlier, list) else []):
            later = Rack.read(slots, view.table.tile_set, read_meld).sharing(later)
            self._earlier.insert(0, later)
        if not rack.tiles:
            self.rack = self.sorted(pairs=False)

    def written(self) -> dict[str, Any]:
        earlier = {"earlier": [rack.written() for rack in self._earlier]} if self._earlier else {}
        return super().written() | earlier

    def best_melds(self, *, pairs: bool) -> list[list[Tile]]:
        view = self.view
        best = arranged(view.hand, view.table.rules, pairs=pairs)
        held = view.table.tile_set.held
        return [list(map(held, meld.tiles)) for meld in best.melds]

    def unseen(self) -> Counter[Tile]:
        return self.view.unseen()

    def melds_for(self, tile: Tile) -> list[int]:
        public = self.view.table
        return sorted({*additions_for(public, tile), *swaps_for(public, tile)})

    def hinted_melds(self, moves: Sequence[Move]) -> list[list[Tile]]:
        """Returns the tiles of each meld that these moves lay."""
        melds = (meld for move in moves if isinstance(move, Lay) for meld in move.melds)
        return [list(map(self.view.table.tile_set.held, meld.tiles)) for meld in melds]

    def badge_label(self, meld: Meld) -> tuple[str, bool] | None:
        if not _may_lay(self.view, meld):
            return None
        return (tr("pair"), False) if meld.kind is MeldKind.PAIR else (str(meld.total), True)

    def revise(self, view: OkeyView) -> bool:
        """Updates the rack to any other view of the deal, and says whether its tiles changed."""
        before, taken_back = self.rack, len(view.table.history) < len(self.view.table.history)
        self.legal = LegalMoves(view)
        if taken_back:
            self._go_back(view)
        return self._match(view.hand) or self.rack != before

    def follow(self, view: OkeyView) -> None:
        """Updates the rack to the view after one move."""
        self.legal, before, (seat, move) = LegalMoves(view), self.rack, view.table.history[-1]
        if seat != view.seat:
            return
        if move in (Step.UNDO, Step.RETURN):
            self._go_back(view)
        else:
            meant = self.meant or (self._blocks_of(move.melds) if isinstance(move, Lay) else ())
            slots = [] if self.landing is None else [self.landing]
            if isinstance(move, Swap):
                left = before.matching(tuple(_less_okey(view.hand)), meant)
                slots = [before.slot_of(held) for held in before.tiles if held not in left.tiles]
            self.rack = before.matching(view.hand, meant, slots)
            depth = len(view.table.turn.undoable)
            self._earlier = [*self._earlier, *[before] * depth][:depth]
        self._end_move(before, fetched=move in (Step.DRAW, Step.TAKE))

    def used_by(self, moves: Sequence[Move]) -> list[list[RackTile]]:
        """For each move of a turn, the tiles now on the rack that would leave it."""
        rack, used = self.rack, []
        for move in moves:
            gives = Counter(self.view.table.exchange(move).gives)
            left = Counter(held.tile for held in rack.tiles) - gives
            meant = self._blocks_of(move.melds) if isinstance(move, Lay) else ()
            before, rack = rack, rack.matching(tuple(left.elements()), meant)
            used.append([held for held in before.tiles if held not in rack.tiles])
        return used

    def _blocks_of(self, melds: Sequence[Meld]) -> list[RackTile]:
        """The tiles that stand on the rack as one of these melds."""
        wanted = [_real_tiles(meld) for meld in melds]
        tiles: list[RackTile] = []
        for block in self.rack.blocks():
            if block.meld and _real_tiles(block.meld) in wanted:
                wanted.remove(_real_tiles(block.meld))
                tiles += block.tiles
        return tiles

    def _go_back(self, view: OkeyView) -> None:
        """Puts the tiles that Undo or Return brings back into the slots that they left."""
        depth = len(view.table.turn.undoable)
        earlier = self._earlier[depth] if len(self._earlier) > depth else self.rack
        del self._earlier[depth:]
        then, now = ({held.serial for held in rack.tiles} for rack in (earlier, self.rack))
        rack = self.rack.without([held for held in self.rack.tiles if held.serial not in then])
        for slot, held in enumerate(earlier.slots):
            if held and held.serial not in now:
                rack = rack.put(held, slot)
        self.rack = rack.matching(view.hand, [self.fresh] if self.fresh else ())


def _may_lay(view: OkeyView, meld: Meld) -> bool:
    """Whether the player may lay this kind of meld, given what they opened with."""
    opened = view.table.seats[view.seat].opened
    if opened and meld.kind is MeldKind.PAIR:
        return view.table.lays_pairs(opened)
    return opened is not Opening.PAIRS


def _real_tiles(meld: Meld) -> list[Tile]:
    return sorted(tile for tile in meld.tiles if not tile.is_okey)


def _less_okey(hand: Sequence[Tile]) -> list[Tile]:
    tiles = list(hand)
    tiles.remove(next(tile for tile in tiles if tile.is_okey))
    return tiles

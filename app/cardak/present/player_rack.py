"""The player's rack in any tile game: their arrangement, kept in step with their hand."""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Sequence
from typing import Any, NamedTuple

from cardak.engine.tile_melds import Meld
from cardak.engine.tiles import COPIES, Hand, Tile, without
from cardak.present.display import Mark, PieceData, fresh_if
from cardak.present.mover import Mover
from cardak.present.near_melds import fits, near_melds, put_in_place
from cardak.present.rack import COLUMNS, SLOTS, Badge, Rack, RackTile
from cardak.present.sort_undo import SortUndo
from cardak.present.tiles import seen_text


class Pointed(NamedTuple):
    """What the table tells of a tile that is pointed at."""

    seen: str
    #: The tiles on the rack with which it would be a meld.
    partners: Sequence[RackTile]
    #: The melds on the table that take it.
    melds: Sequence[int]


class PlayerRack:
    """A game's subclass follows its views, and says which melds there are."""

    rack: Rack

    def __init__(self) -> None:
        #: How the rack would be if the dragged tiles were let go now.
        self.preview: Rack | None = None
        #: For the next move: which tiles the player means, and where a new one should go.
        self.meant: Sequence[RackTile] = ()
        self.landing: int | None = None
        #: The tile that has just arrived.
        self.fresh: RackTile | None = None
        #: Whether a new tile goes where it belongs, unless the player has chosen its slot.
        self.places_drawn = False
        self.sorts = SortUndo[Rack]()

    def unseen(self) -> Counter[Tile]:
        raise NotImplementedError

    def melds_for(self, tile: Tile) -> list[int]:
        """Lists the melds on the table that a tile fits, or whose okey it would free."""
        return []

    def best_melds(self, *, pairs: bool) -> Sequence[Sequence[Tile]]:
        """Returns the tiles of the hand's best pairs, or of its best runs and groups."""
        raise NotImplementedError

    def badge_label(self, meld: Meld) -> tuple[str, bool] | None:
        """Returns the text under a meld and whether it is golden, or None for no mark."""
        raise NotImplementedError

    def written(self) -> dict[str, Any]:
        return {"rack": self.rack.written()}

    def play(
        self, player: Mover, move: object, tiles: Sequence[RackTile] = (), slot: int | None = None
    ) -> None:
        """Plays a move with these very tiles and not their twins, or fetches one into `slot`."""
        if not player.awaiting:
            self.meant, self.landing = tiles, slot
        player.play(move)
        if not player.awaiting:
            self.meant, self.landing = (), None

    def sorted(self, *, pairs: bool) -> Rack:
        """Arranges the best melds, after runs and groups the near-melds, and then the rest."""
        groups = list(self.best_melds(pairs=pairs))
        if not pairs:
            hand = tuple(held.tile for held in self.rack.tiles)
            loose = without(hand, [tile for meld in groups for tile in meld])
            groups += near_melds(loose, self.rack.read_meld, self.unseen())
        return self.rack.sorted_into(groups)

    def unsorted(self) -> Rack | None:
        """Returns the arrangement before the last sorts, with the tiles that are held now."""
        if (before := self.sorts.take()) is None:
            return None
        now = {held.serial: held for held in self.rack.tiles}
        slots = tuple(held and now.pop(held.serial, None) for held in before.slots)
        rack = Rack(before.read_meld, slots)
        for held in now.values():
            rack = rack.put(held, rack.free_slot())
        return rack

    def gather(self, melds: Sequence[Sequence[Tile]]) -> None:
        """Stands the melds of a hint together, as far as their tiles are held. It can be undone."""
        left, groups = [held.tile for held in self.rack.tiles], []
        for meld in melds:
            group = []
            for tile in meld:
                if tile in left:
                    left.remove(tile)
                    group.append(tile)
            groups += [group] * (len(group) > 1)
        self.rack = self.sorts.note(self.rack, self.rack.gathered(groups))

    def pointed(self, held: RackTile) -> Pointed:
        unseen, own = self.unseen(), self.rack.block_of(held)
        seen = seen_text(COPIES - unseen[held.tile])
        places = (fit for fit in fits(self.rack, held, unseen) if fit.melds)
        best = next((fit for fit in places if fit.block.tiles[0] not in own.tiles), None)
        partners = best.block.tiles if best else ()
        if best and not best.block.meld:
            partners = partners[max(0, best.index_in_block - 2) : best.index_in_block + 2]
        return Pointed(seen, partners, self.melds_for(held.tile))

    def held(self, keys: Sequence[Hashable]) -> list[RackTile]:
        by_serial: dict[Hashable, RackTile] = {held.serial: held for held in self.rack.tiles}
        return [by_serial[key] for key in keys]

    def badges(self) -> list[Badge]:
        """Returns the marks under the melds, as the rack now shows."""
        own = set(self.rack.tiles)
        return [
            Badge(block.start, len(block.tiles), *label)
            for block in (self.preview or self.rack).blocks()
            if block.meld and own.issuperset(block.tiles)
            if (label := self.badge_label(block.meld))
        ]

    def rows(
        self,
        hinted: Collection[RackTile] = (),
        dotted: Callable[[Tile], bool] = lambda _: False,
        swaps: Collection[Tile] = (),
    ) -> list[list[PieceData | None]]:
        """Returns the rack, or its preview during a drag."""

        def shown(held: RackTile) -> PieceData:
            mark = Mark.HINTED if held in hinted else fresh_if(held == self.fresh)
            if held.tile in swaps:
                mark |= Mark.SWAP
            return PieceData(held.serial, held.tile, mark, held.face_down, dotted(held.tile))

        real, slots = set(self.rack.tiles), (self.preview or self.rack).slots
        pieces = [shown(held) if held and held in real else None for held in slots]
        return [pieces[start : start + COLUMNS] for start in range(0, SLOTS, COLUMNS)]

    def _match(self, hand: Hand) -> bool:
        """Updates the rack to any later hand, and says whether its tiles changed."""
        rack = self.rack.matching(hand)
        if changed := rack != self.rack:
            self.rack, self.preview = rack, None
        return changed

    def _end_move(self, before: Rack, *, fetched: bool) -> None:
        """Marks the tile that the player's move has brought, and forgets what they meant by it."""
        arrived = [held for held in self.rack.tiles if held not in before.tiles]
        self.fresh = arrived[0] if len(arrived) == 1 else None
        if self.fresh and fetched and self.places_drawn and self.landing is None:
            self.rack = put_in_place(self.rack, self.fresh, self.unseen())
        self.meant, self.landing, self.preview = (), None, None

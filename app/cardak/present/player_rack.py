"""The player's rack in any tile game: their arrangement, kept in step with their hand."""

from collections.abc import Callable, Collection, Hashable, Sequence
from typing import Any

from cardak.engine.tile_melds import Meld
from cardak.engine.tiles import Hand, Tile
from cardak.present.display import Mark, PieceData, fresh_if
from cardak.present.rack import COLUMNS, SLOTS, Badge, Rack, RackTile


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

    def best_melds(self, *, pairs: bool) -> Sequence[Sequence[Tile]]:
        """Returns the tiles of the hand's best pairs, or of its best runs and groups."""
        raise NotImplementedError

    def badge_label(self, meld: Meld) -> tuple[str, bool] | None:
        """Returns the text under a meld and whether it is golden, or None for no mark."""
        raise NotImplementedError

    def written(self) -> dict[str, Any]:
        return {"rack": self.rack.written()}

    def sorted(self, *, pairs: bool) -> Rack:
        return self.rack.sorted_into(self.best_melds(pairs=pairs))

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
        self, hinted: Collection[RackTile] = (), dotted: Callable[[Tile], bool] = lambda _: False
    ) -> list[list[PieceData | None]]:
        """Returns the rack, or its preview during a drag."""

        def shown(held: RackTile) -> PieceData:
            mark = Mark.HINTED if held in hinted else fresh_if(held == self.fresh)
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

    def _end_move(self, before: Rack) -> None:
        """Marks the tile that the player's move has brought, and forgets what they meant by it."""
        arrived = [held for held in self.rack.tiles if held not in before.tiles]
        self.fresh = arrived[0] if len(arrived) == 1 else None
        self.meant, self.landing, self.preview = (), None, None

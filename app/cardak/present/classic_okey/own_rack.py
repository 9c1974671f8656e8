"""The player's rack in Classic Okey: their arrangement, kept in step with their hand."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from typing import Any

from cardak.engine.classic_okey import solver
from cardak.engine.classic_okey.moves import Discard, Finish, Move, Step
from cardak.engine.classic_okey.rules import HAND, USUAL
from cardak.engine.classic_okey.view import ClassicView
from cardak.engine.tile_melds import Meld, MeldKind, meld_as_arranged
from cardak.engine.tiles import Tile, without
from cardak.present.language import tr
from cardak.present.player_rack import PlayerRack
from cardak.present.rack import Rack, RackTile

# A drag asks about the same few blocks many times over.
_meld_of = lru_cache(maxsize=256)(partial(meld_as_arranged, rules=USUAL))


class ClassicRack(PlayerRack):
    def __init__(self, view: ClassicView, saved: Mapping[str, Any]) -> None:
        super().__init__()
        self.start(view, saved)

    def start(self, view: ClassicView, saved: Mapping[str, Any]) -> None:
        """Restores the saved arrangement, or else sorts the hand by its best melds."""
        self.view, self.preview, self.fresh = view, None, None
        self.sorts.take()
        #: Whether the player has passed up a finish in this deal, and kept an okey.
        self.waiting = saved.get("waiting") is True
        rack = Rack.read(saved.get("rack"), view.table.tile_set, _meld_of)
        self.rack = rack.matching(view.hand)
        if not rack.tiles:
            self.rack = self.sorted(pairs=False)

    def written(self) -> dict[str, Any]:
        return super().written() | {"waiting": self.waiting}

    def best_melds(self, *, pairs: bool) -> list[list[Tile]]:
        hand, held = self.view.hand, self.view.table.tile_set.held
        best = solver.best_pairs(hand) if pairs else solver.best_melds(hand, HAND)
        return [list(map(held, meld.tiles)) for meld in best.melds]

    def unseen(self) -> Counter[Tile]:
        return self.view.unseen()

    def hinted_melds(self, moves: Sequence[Move]) -> list[list[Tile]]:
        """Returns the tiles of the melds with which these moves finish, once they are all held."""
        last, held = [m.tile for m in moves if isinstance(m, Finish)], self.view.table.tile_set.held
        finish = next((one for one in self.view.finishes() if one.tile in last), None)
        return [list(map(held, meld.tiles)) for meld in finish.melds] if finish else []

    def badge_label(self, meld: Meld) -> tuple[str, bool]:
        names = {MeldKind.RUN: tr("run"), MeldKind.GROUP: tr("group"), MeldKind.PAIR: tr("pair")}
        return names[meld.kind], meld.kind is not MeldKind.PAIR

    def revise(self, view: ClassicView) -> bool:
        """Updates the rack to any later view, and says whether its tiles changed."""
        self.view = view
        return self._match(view.hand)

    def follow(self, view: ClassicView) -> None:
        """Updates the rack to the view after one move."""
        earlier, before, (seat, move) = self.view, self.rack, view.table.history[-1]
        self.view = view
        if seat != view.seat:
            return
        if isinstance(move, Discard):
            self.waiting = bool(earlier.finishes()) and view.table.tile_set.okey in view.hand
        self.rack = before.matching(
            view.hand, self.meant, [] if self.landing is None else [self.landing]
        )
        self._end_move(before, fetched=move in (Step.DRAW, Step.TAKE))

    def allows(self, move: Move) -> bool:
        return not self.view.why_illegal(move)

    def loosest(self, tile: Tile) -> RackTile | None:
        """Returns this tile on the rack: of twins, the one that is in no meld."""
        twins = (held for held in self.rack.tiles if held.tile == tile)
        return min(twins, key=lambda held: bool(self.rack.block_of(held).meld), default=None)

    def used_by(self, moves: Sequence[Move]) -> list[RackTile | None]:
        """For each move of a turn, the tile now on the rack that it plays, if any."""
        shown = {Step.SHOW: self.loosest(self.view.table.tile_set.indicator)}
        return [shown.get(m) if isinstance(m, Step) else self.loosest(m.tile) for m in moves]

    def nearest_finish(self) -> Finish:
        """The finish to try when there is none, so that its refusal says what is loose."""
        hand = self.view.hand
        return Finish((solver.closest(hand).loose or hand)[-1])

    def overlooks_finish(self, tile: Tile) -> bool:
        """Whether this discard passes up a finish, and not plainly to wait for the okey.

        A player plainly waits who keeps an okey beside 13 melded tiles, or who has waited since
        the last turn. That ends when they can finish with the okey, or will not draw again.
        """
        best, public = self.view.best_finish(), self.view.table
        if best is None:
            return False
        kept, okey = without(self.view.hand, [tile]), public.tile_set.okey
        if best.tile.is_okey or okey not in kept or public.stock < len(public.seats):
            return True
        return not self.waiting and bool(solver.best_melds(without(kept, [okey])).loose)

"""What the player does in any tile game: fetch a tile, discard one, and arrange the rack."""

from collections.abc import Sequence

from cardak.present.language import tr
from cardak.present.player_rack import PlayerRack
from cardak.present.rack import Rack, RackTile
from cardak.ui.table.player import PlayerInput
from cardak.ui.views.rack import RackView


class RackActions:
    def __init__(self, player: PlayerInput, own: PlayerRack, rack: RackView) -> None:
        self.player, self.own, self._rack = player, own, rack

    def discard(self, held: RackTile) -> None:
        """Discards a tile, after whatever question the game asks first."""
        raise NotImplementedError

    def play_with(self, move: object, tiles: Sequence[RackTile]) -> None:
        """Plays a move with these very tiles, and not with their twins."""
        self.own.play(self.player, move, tiles)

    def fetch(self, move: object, slot: int | None = None) -> None:
        """Draws or takes, into `slot`, or into the empty slot that the player has chosen."""
        if slot is None and not self.at_cursor():
            slot = self._rack.cursor_slot
        self.own.play(self.player, move, slot=slot)

    def at_cursor(self) -> RackTile | None:
        slot = self._rack.cursor_slot
        return None if slot is None else self.own.rack.slots[slot]

    def preview(self, rack: Rack | None) -> None:
        if rack != self.own.preview:
            with self.player.previewing():
                self.own.preview = rack

    def rearrange(self, rack: Rack) -> None:
        """Takes up the player's own arrangement, to which a later sort can be undone."""
        self.own.sorts.take()
        self._show(rack)

    def sort(self, *, pairs: bool) -> None:
        self._show(self.own.sorts.note(self.own.rack, self.own.sorted(pairs=pairs)))

    def undo_sort(self) -> None:
        if rack := self.own.unsorted():
            self._show(rack)
        else:
            self.player.say(tr("There is no sort to undo."))

    def turn_okeys(self) -> None:
        """Turns over the okey under the cursor, or else every okey."""
        okeys = [held for held in self.own.rack.tiles if held.tile.is_okey]
        for held in [held for held in okeys if held == self.at_cursor()] or okeys:
            self.rearrange(self.own.rack.turned_over(held))

    def _show(self, rack: Rack) -> None:
        with self.player.rearranging("tile"):
            self.own.rack, self.own.preview = rack, None

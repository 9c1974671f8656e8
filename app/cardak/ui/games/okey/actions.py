"""What the player does at the Okey table, with the questions that some moves raise first."""

from collections.abc import Sequence
from functools import partial

from cardak.engine.okey.moves import Discard, Move, Step
from cardak.present.language import tr
from cardak.present.okey.own_rack import OwnRack
from cardak.present.rack import Rack, RackTile
from cardak.ui.games.okey.sheets import penalty_sheet, ways_sheet
from cardak.ui.table.player import PlayerInput
from cardak.ui.table.tiles import Tiles
from cardak.ui.views.rack import RackView


class OkeyActions:
    def __init__(self, player: PlayerInput, own: OwnRack, rack: RackView, tiles: Tiles) -> None:
        self.player, self._own, self._rack, self._tiles = player, own, rack, tiles

    def play_with(self, move: Move, tiles: Sequence[RackTile]) -> None:
        """Plays a move with these very tiles, and not with their twins."""
        self._own.meant = tiles
        self.player.play(move)
        self._own.meant = ()

    def fetch(self, step: Step, slot: int | None = None) -> None:
        """Draws or takes, into `slot`, or into the empty slot that the player has chosen."""
        if slot is None and not self.at_cursor():
            slot = self._rack.cursor_slot
        if not self.player.awaiting:
            self._own.landing = slot
        self.player.play(step)
        if not self.player.awaiting:
            self._own.landing = None

    def discard(self, held: RackTile) -> None:
        """Discards a tile, but stops first if that would be penalised."""
        move, legal = Discard(held.tile), self._own.legal
        discard = partial(self.play_with, move, [held])
        if legal.allows(move) and legal.view.table.is_penalised(held.tile):
            place = next(iter(legal.places_for(held.tile)), None)
            play = partial(self.play_with, tiles=[held])
            self.player.ask(penalty_sheet(self._tiles, held.tile, place, play, discard))
        else:
            discard()

    def lay(self) -> None:
        """Opens or lays, and asks which way if there are several or the only one is wasteful."""
        legal, player, public = self._own.legal, self.player, self._own.view.table
        ways = legal.ways_to_lay(self._own.rack)
        wasteful = bool(ways and public.mover.opened and public.may_swap and not legal.planned)
        if len(ways) > 1 or wasteful:
            text = tr("You could do better by adding or swapping first.") if wasteful else ""
            player.ask(ways_sheet(legal.view, self._tiles, ways, player.play, text))
        elif ways:
            player.play(next(iter(ways.values())))
        elif legal.playing and public.mover.opened:
            player.say(tr("You have no new meld to lay."))
        elif error := legal.view.why_illegal(legal.runs):
            player.refused.emit(error)

    def add_all(self) -> None:
        if self._own.legal.additions:
            self._play_all(self._own.legal.additions)
        elif self._own.legal.must_lay_first:
            self.player.say(tr("Lay your melds first: adding would break them up."))
        else:
            self.player.say(tr("There is nothing that you can add now."))

    def finish(self) -> None:
        if self._own.legal.finish:
            self._play_all(self._own.legal.finish)
        else:
            self.player.say(tr("You cannot finish yet."))

    def at_cursor(self) -> RackTile | None:
        slot = self._rack.cursor_slot
        return None if slot is None else self._own.rack.slots[slot]

    def preview(self, rack: Rack | None) -> None:
        if rack != self._own.preview:
            with self.player.previewing():
                self._own.preview = rack

    def rearrange(self, rack: Rack) -> None:
        with self.player.rearranging("tile"):
            self._own.rack, self._own.preview = rack, None

    def sort(self, *, pairs: bool) -> None:
        self.rearrange(self._own.sorted(pairs=pairs))

    def turn_okeys(self) -> None:
        """Turns over the okey under the cursor, or else every okey."""
        okeys = [held for held in self._own.rack.tiles if held.tile.is_okey]
        for held in [held for held in okeys if held == self.at_cursor()] or okeys:
            self.rearrange(self._own.rack.turned_over(held))

    def _play_all(self, moves: Sequence[Move]) -> None:
        for move in moves:
            if not self.player.play(move):
                break

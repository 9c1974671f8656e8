"""What the player does at the Okey table, with the questions that some moves raise first."""

from collections.abc import Sequence
from functools import partial

from cardak.engine.okey.moves import Discard, Move
from cardak.present.language import tr
from cardak.present.okey.own_rack import OwnRack
from cardak.present.rack import RackTile
from cardak.ui.games.common.tile_table.actions import RackActions
from cardak.ui.games.okey.sheets import penalty_sheet, ways_sheet
from cardak.ui.games.okey.spotlight_sheet import SpotlightSheet
from cardak.ui.games.okey.views import OkeyViews
from cardak.ui.table.player import PlayerInput


class OkeyActions(RackActions):
    def __init__(self, player: PlayerInput, own: OwnRack, views: OkeyViews) -> None:
        super().__init__(player, own, views.rack)
        self._own, self._views, self._tiles = own, views, views.tiles

    def discard(self, held: RackTile) -> None:
        """Discards a tile, but stops first if that would be penalised."""
        move, legal = Discard(held.tile), self._own.legal
        discard = partial(self.play_with, move, [held])
        if legal.allows(move) and legal.view.table.is_penalised(held.tile):
            place = next(iter(legal.places_for(held.tile)), None)
            play = partial(self.play_with, tiles=[held])
            melds = [] if held.tile.is_okey else self._own.melds_for(held.tile)
            sheet = SpotlightSheet(
                tr("That discard is penalised"),
                self._views.cloth,
                partial(self._views.meld_places, melds),
            )
            self.player.ask(penalty_sheet(sheet, self._tiles, held.tile, place, play, discard))
        else:
            discard()

    def lay(self) -> None:
        """Opens or lays, and asks which way if there are several or the only one is wasteful."""
        legal, player, public = self._own.legal, self.player, self._own.view.table
        ways = legal.ways_to_lay(self._own.rack)
        wasteful = bool(ways) and legal.laying_is_wasteful
        if len(ways) > 1 or wasteful:
            player.ask(ways_sheet(legal.view, self._tiles, ways, player.play, wasteful))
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
        if self._own.legal.finish and self.player.unaided:
            self.player.say(tr("Here you find the finish yourself, move by move."))
        elif self._own.legal.finish:
            self._play_all(self._own.legal.finish)
        else:
            self.player.say(tr("You cannot finish yet."))

    def _play_all(self, moves: Sequence[Move]) -> None:
        for move in moves:
            if not self.player.play(move):
                break

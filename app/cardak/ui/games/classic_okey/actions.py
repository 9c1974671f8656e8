"""What the player does at the Classic Okey table, and the question before a missed finish."""

from functools import partial

from cardak.engine.classic_okey.moves import Discard, Finish
from cardak.present.classic_okey.own_rack import ClassicRack
from cardak.present.rack import RackTile
from cardak.ui.games.classic_okey.sheets import missed_finish_sheet
from cardak.ui.games.classic_okey.views import ClassicViews
from cardak.ui.games.common.tile_table.actions import RackActions
from cardak.ui.table.player import PlayerInput


class ClassicActions(RackActions):
    own: ClassicRack

    def __init__(self, player: PlayerInput, own: ClassicRack, views: ClassicViews) -> None:
        super().__init__(player, own, views.rack)
        self._tiles = views.tiles

    def discard(self, held: RackTile) -> None:
        """Discards a tile, but asks first if the player seems to have overlooked a finish."""
        move, own = Discard(held.tile), self.own
        discard, best = partial(self.play_with, move, [held]), own.view.best_finish()
        if best and own.allows(move) and own.overlooks_finish(held.tile):
            self.player.ask(missed_finish_sheet(own.view, best, self._tiles, self.finish, discard))
        else:
            discard()

    def finish(self, held: RackTile | None = None) -> None:
        """Finishes with this tile, or else with the best. A false finish says what is loose."""
        if held:
            self.play_with(Finish(held.tile), [held])
        elif best := self.own.view.best_finish():
            self.finish(self.own.loosest(best.tile))
        else:
            self.player.play(self.own.nearest_finish())

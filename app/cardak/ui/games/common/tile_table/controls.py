"""The buttons and keys that every tile game has."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from cardak.present.language import tr
from cardak.present.rack import RackTile
from cardak.present.rack_drops import RACK
from cardak.ui.games.common.tile_table.actions import RackActions
from cardak.ui.games.common.tile_table.buttons import PictureButton, paint_tile_styles, paint_undo
from cardak.ui.shell.context import AppContext
from cardak.ui.table.commands import Commands
from cardak.ui.views.handling import Handling


class RackControls:
    """A game's subclass adds its own commands between the two groups that are here."""

    def __init__(
        self,
        menu: Commands,
        actions: RackActions,
        handling: Handling,
        show_discards: Callable[[], None],
    ) -> None:
        self._menu, self._rack_actions, self._handling = menu, actions, handling
        self._show_discards = show_discards
        self._by_runs, self._by_pairs = (partial(actions.sort, pairs=p) for p in (False, True))
        self.runs = menu.button(tr("Runs"), self._by_runs)
        self.pairs = menu.button(tr("Pairs"), self._by_pairs)
        self.discards = menu.button(tr("Discards"), show_discards)

    def add_picture_buttons(self, table: QWidget, context: AppContext) -> None:
        """Adds the button that undoes a sort, and the one that changes the style of the tiles."""
        traditional = context.settings.tiles == "traditional"
        restyle = partial(context.change_settings, tiles="shapes" if traditional else "traditional")
        styles = partial(paint_tile_styles, traditional=traditional)
        other = tr("Use tiles with shapes") if traditional else tr("Use traditional tiles")
        undo, undo_text = self._rack_actions.undo_sort, tr("Undo the sort")
        self.undo_sort = PictureButton(table, undo_text, undo, paint_undo)
        self.tile_style = PictureButton(table, other, restyle, styles)
        self._menu.add(undo_text, ["Z"], undo, self.undo_sort)
        self._menu.add(other, ["L"], restyle, self.tile_style)

    def _show_sorts(self) -> None:
        self.undo_sort.setEnabled(self._rack_actions.own.sorts.before is not None)

    def _add_fetch_commands(self, draw: object, take: object) -> None:
        self._menu.add(tr("Draw from the stock"), ["D"], partial(self._rack_actions.fetch, draw))
        self._menu.add(tr("Take the discard"), ["T"], partial(self._rack_actions.fetch, take))

    def _add_rack_commands(self) -> None:
        menu = self._menu
        menu.add(tr("Discard the chosen tile"), ["X", "Del"], self._discard_chosen)
        menu.add(tr("Sort by runs and groups"), ["R"], self._by_runs, self.runs)
        menu.add(tr("Sort by pairs"), ["P"], self._by_pairs, self.pairs)
        menu.add(tr("Turn the okey over"), ["V"], self._rack_actions.turn_okeys)
        menu.add(tr("Discards"), ["I"], self._show_discards, self.discards)

    def _chosen(self) -> RackTile | None:
        """Returns the one tile that is picked up, or else the one under the cursor."""
        grip = self._handling.grip
        if grip and grip.zone == RACK and len(grip.keys) == 1:
            return self._rack_actions.own.held(grip.keys)[0]
        return self._rack_actions.at_cursor()

    def _discard_chosen(self) -> None:
        if held := self._chosen():
            self._rack_actions.discard(held)
        else:
            text = tr("Choose a tile first, with a click or the arrow keys.")
            self._rack_actions.player.say(text)

"""The buttons and keys of the Okey table."""

from collections.abc import Callable
from functools import partial

from cardak.engine.okey.moves import Lay, Step
from cardak.present.language import tr
from cardak.present.okey.own_rack import OwnRack
from cardak.present.okey.prompts import (
    could_lay,
    finish_button_text,
    open_button_text,
    return_button_text,
)
from cardak.ui.games.common.tile_table.controls import RackControls
from cardak.ui.games.okey.actions import OkeyActions
from cardak.ui.table.commands import Commands
from cardak.ui.table.endings import Endings
from cardak.ui.views.handling import Handling


class OkeyControls(RackControls):
    def __init__(
        self,
        menu: Commands,
        endings: Endings,
        actions: OkeyActions,
        own: OwnRack,
        handling: Handling,
        show_discards: Callable[[], None],
    ) -> None:
        super().__init__(menu, actions, handling, show_discards)
        self._endings, self._actions, self._own = endings, actions, own
        #: The melds that the Master would lay next. The Open button lays just these.
        self._hinted: Lay | None = None
        play, rules = actions.player.play, own.view.table.rules
        undo, give_back, show_twin = (partial(play, s) for s in (Step.UNDO, Step.RETURN, Step.SHOW))
        self.open = menu.button("", self._open, size=20)
        self.add_all = menu.button(tr("Add all"), actions.add_all)
        self.undo = menu.button(tr("Undo"), undo)
        self.give_back = menu.button(return_button_text(own.view), give_back)
        self.show_twin = menu.button(tr("Show the twin"), show_twin, primary=True)
        self.finish = menu.button("", actions.finish, primary=True, size=20)
        self._add_fetch_commands(Step.DRAW, Step.TAKE)
        menu.add(tr("Return the taken tile"), ["B"], give_back, self.give_back)
        if rules.show_indicator:
            menu.add(tr("Show the indicator's twin"), ["S"], show_twin, self.show_twin)
        menu.add(tr("Open or lay"), ["O"], self._open, self.open)
        menu.add(tr("Add every playable tile"), ["A"], actions.add_all, self.add_all)
        menu.add(tr("Finish"), ["F"], actions.finish, self.finish)
        menu.add(tr("Undo"), ["Ctrl+Z", "U"], undo, self.undo)
        self._add_rack_commands()

    def show(self, hinted: Lay | None) -> None:
        legal, view, over = self._own.legal, self._own.view, self._own.view.table.over
        self._hinted = hinted
        text = self._endings.go_on_text() if over else open_button_text(legal, hinted=bool(hinted))
        self.open.set_text(text)
        self.open.set_primary(over or could_lay(self._own))
        self.finish.set_text(finish_button_text(view))
        self.finish.setVisible(legal.finish is not None and not self._actions.player.unaided)
        self.add_all.setEnabled(bool(legal.additions) or legal.must_lay_first)
        self._show_sorts()
        self.undo.setEnabled(legal.allows(Step.UNDO))
        self.give_back.setVisible(legal.allows(Step.RETURN))
        self.show_twin.setVisible(view.may_show)

    def _open(self) -> None:
        if self._own.view.table.over:
            self._endings.go_on()
        elif self._hinted:
            self._actions.player.play(self._hinted)
        else:
            self._actions.lay()

"""The buttons and keys of the Classic Okey table."""

from collections.abc import Callable
from functools import partial

from cardak.engine.classic_okey.moves import Step
from cardak.present.language import tr
from cardak.ui.games.classic_okey.actions import ClassicActions
from cardak.ui.games.common.tile_table.controls import RackControls
from cardak.ui.table.commands import Commands
from cardak.ui.table.endings import Endings
from cardak.ui.views.handling import Handling


class ClassicControls(RackControls):
    def __init__(
        self,
        menu: Commands,
        endings: Endings,
        actions: ClassicActions,
        handling: Handling,
        show_discards: Callable[[], None],
    ) -> None:
        super().__init__(menu, actions, handling, show_discards)
        self._endings, self._actions, self._own = endings, actions, actions.own
        show_twin, pass_turn = (partial(actions.player.play, s) for s in (Step.SHOW, Step.PASS))
        #: Once the deal is over, it leads on.
        self.finish = menu.button("", self._finish, size=20)
        self.show_twin = menu.button(tr("Show the twin"), show_twin, primary=True)
        self.pass_turn = menu.button(tr("Pass"), pass_turn)
        self._add_fetch_commands(Step.DRAW, Step.TAKE)
        if not self._own.view.table.rules.no_show:
            menu.add(tr("Show the indicator's twin"), ["S"], show_twin, self.show_twin)
        menu.add(tr("Pass"), ["B"], pass_turn, self.pass_turn)
        menu.add(tr("Finish"), ["F"], self._finish, self.finish)
        self._add_rack_commands()

    def show(self) -> None:
        own, over = self._own, self._own.view.table.over
        self.finish.set_text(self._endings.go_on_text() if over else tr("Finish"))
        self.finish.set_primary(over or bool(own.view.finishes()))
        self._show_sorts()
        self.show_twin.setVisible(own.view.may_show)
        self.pass_turn.setVisible(own.allows(Step.PASS))
        self.pass_turn.set_primary(not own.allows(Step.TAKE))

    def _finish(self) -> None:
        if self._own.view.table.over:
            self._endings.go_on()
        else:
            self._actions.finish(self._chosen() if self._handling.grip else None)

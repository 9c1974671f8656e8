"""The gestures of the Classic Okey table: those of any rack, and a click on the indicator."""

from PySide6.QtCore import QPointF

from cardak.engine.classic_okey.moves import Step
from cardak.present.classic_okey.drops import ClassicDrops
from cardak.present.drops import Grip
from cardak.ui.games.classic_okey.actions import ClassicActions
from cardak.ui.games.classic_okey.views import ClassicViews
from cardak.ui.games.common.tile_table.gestures import RackGestures


class ClassicGestures(RackGestures):
    _actions: ClassicActions

    def __init__(self, actions: ClassicActions, views: ClassicViews) -> None:
        super().__init__(ClassicDrops(actions.own), actions, views)
        self._indicator = views.indicator

    def click(self, point: QPointF, grip: Grip | None) -> bool:
        view = self._actions.own.view
        if grip or not self._indicator.cell_at(point) or not (view.may_show or view.finishes()):
            return super().click(point, grip)
        if view.may_show:
            self._actions.player.play(Step.SHOW)
        else:
            self._actions.finish()
        return True

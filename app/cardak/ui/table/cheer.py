"""Starts a celebration, with its sound."""

from PySide6.QtWidgets import QWidget

from cardak.present.moments import Moment
from cardak.ui.shell.context import AppContext
from cardak.ui.views.celebration import Celebration

#: Where a ribbon lies above a panel, as a share of the window's height.
ABOVE = 0.14


def celebrate(context: AppContext, over: QWidget, moment: Moment, height: float) -> None:
    """Celebrates on a screen or a sheet, in place of whatever is being celebrated there."""
    end_celebration(over)
    Celebration(over, moment, context.tempo, height)
    context.sounds.play(moment.occasion)


def end_celebration(over: QWidget) -> None:
    for celebration in over.findChildren(Celebration):
        celebration.end()

"""The move clock on a table. It shows the host's clock, and warns the player."""

from PySide6.QtWidgets import QWidget

from cardak.present.language import tr
from cardak.ui.shell.context import AppContext
from cardak.ui.table.controller import TableController
from cardak.ui.views.clock import ClockFace
from cardak.ui.views.plates import Bubble


class TableClock(ClockFace):
    def __init__(
        self, parent: QWidget, controller: TableController, context: AppContext, note: Bubble
    ) -> None:
        super().__init__(parent, context.now)
        self._controller, self._context, self._note = controller, context, note
        self.banked.connect(lambda: self._warn(tr("Your time bank is running.")))
        self.nearly_out.connect(lambda: self._warn(tr("Ten seconds left!")))
        controller.clocks_changed.connect(self.follow)
        self.follow()

    def follow(self) -> None:
        player, time, running = self._controller.clock()
        own = player == self._controller.me
        self.set_time(time, running, "" if own else self._controller.people[player].short_name)

    def _warn(self, text: str) -> None:
        if not self._whose:
            self._note.say(text)
            self._context.sounds.play("penalty")

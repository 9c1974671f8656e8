"""A screen whose mouse and keys go to the handling of pieces."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent, QMouseEvent

from cardak.ui.shell.stack import Screen
from cardak.ui.views.handling import Handling, hand_keys
from cardak.ui.widgets.commands import run_by_key_position


class HandledScreen(Screen):
    handling: Handling

    def own_keys(self) -> list[tuple[str, str]]:
        return hand_keys()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and not self.isActiveWindow():
            self.handling.cancel()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.side_panel and self.side_panel.has_keyboard:
            self.setFocus()
        self.handling.press(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.handling.move(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.handling.release(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.handling.double_click(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (self.handling.key(event) or run_by_key_position(event, self.commands())):
            event.ignore()

    def focusNextPrevChild(self, next: bool) -> bool:
        return self.handling.aim_next(1 if next else -1) or super().focusNextPrevChild(next)

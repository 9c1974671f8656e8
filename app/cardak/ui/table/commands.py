"""A table's buttons, and its entries in the Table menu."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.commands import command


class Commands(QObject):
    #: A command is about to run.
    chosen = Signal()

    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self._table = table
        self.actions: list[QAction] = []

    def button(self, text: str, run: Callable[[], object], **look: Any) -> Button:
        button = Button(text, run, **look)
        button.setParent(self._table)
        return button

    def add(
        self,
        text: str,
        keys: Sequence[str],
        run: Callable[[], object],
        button: QWidget | None = None,
    ) -> None:
        """Adds a menu entry with its keys. Its button's tooltip names the first of them."""

        def act() -> None:
            self.chosen.emit()
            run()

        self.actions.append(command(self._table, text, keys, act, button))

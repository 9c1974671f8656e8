"""Frees cycles of garbage only on the window's thread, between two events.

Python's own collector runs on whichever thread happens to allocate. A Qt object that it destroys
there takes one of Qt's connection locks and then waits for the GIL, while the window's thread holds
the GIL and waits for that lock in any `connect`. Both would wait for ever.
"""

import gc

from PySide6.QtCore import QAbstractEventDispatcher, QObject


class GarbageCollector(QObject):
    """Disables Python's automatic collector, and collects when the event loop goes idle."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        gc.disable()
        self._all_due = False
        QAbstractEventDispatcher.instance().aboutToBlock.connect(self._collect)

    def collect_all_soon(self) -> None:
        """A screen that was left is old garbage, for which the usual counts would wait long."""
        self._all_due = True

    def _collect(self) -> None:
        if self._all_due:
            self._all_due = False
            gc.collect()
        due = [count > most for count, most in zip(gc.get_count(), gc.get_threshold(), strict=True)]
        if due[0]:
            gc.collect(max(generation for generation, ripe in enumerate(due) if ripe))

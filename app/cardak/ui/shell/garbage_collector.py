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
        QAbstractEventDispatcher.instance().aboutToBlock.connect(self._collect)

    def _collect(self) -> None:
        due = [count > most for count, most in zip(gc.get_count(), gc.get_threshold(), strict=True)]
        if due[0]:
            gc.collect(max(generation for generation, ripe in enumerate(due) if ripe))

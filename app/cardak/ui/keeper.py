"""Writes to disk beside the window's thread, so that a slow disk never stalls a drag."""

import threading
from collections.abc import Callable

from PySide6.QtCore import QObject, Signal


class Keeper(QObject):
    """Runs one write at a time, in order: at most the newest can be lost to a crash."""

    #: The disk refused. It is said once; every later write is still tried.
    refused = Signal(str)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._writing: threading.Thread | None = None
        self._warned = False

    def write(self, job: Callable[[], object]) -> None:
        self.wait()
        self._writing = threading.Thread(target=self._run, args=(job,), name="keeper")
        self._writing.start()

    def wait(self) -> None:
        if self._writing:
            self._writing.join()

    def _run(self, job: Callable[[], object]) -> None:
        try:
            job()
        except OSError as error:
            if not self._warned:
                self._warned = True
                self.refused.emit(error.strerror or str(error))

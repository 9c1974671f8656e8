"""Writes to disk beside the window's thread, so that a slow disk never stalls a drag."""

import gc
import threading
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, Signal


class Keeper(QObject):
    """Runs one write at a time, in order: at most the newest can be lost to a crash."""

    #: The disk refused. It is said once; every later write is still tried.
    refused = Signal(str)
    _done = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._writing: threading.Thread | None = None
        self._warned = False
        self._running = 0
        self._collecting = False
        self._done.connect(self._resume_collecting, Qt.ConnectionType.QueuedConnection)

    def write(self, job: Callable[[], object]) -> None:
        self.wait()
        # The collector runs on whichever thread sets it off, and Qt objects must die on theirs.
        self._collecting |= gc.isenabled()
        gc.disable()
        self._running += 1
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
        finally:
            self._done.emit()

    def _resume_collecting(self) -> None:
        self._running -= 1
        if not self._running and self._collecting:
            self.wait()
            self._collecting = False
            gc.enable()

"""Writes to disk beside the window's thread, so that a slow disk never stalls a drag."""

import threading
from collections import deque
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

_LOOK_MS = 30


class Keeper(QObject):
    """Runs one write at a time, in order: at most the newest can be lost to a crash.

    The thread touches nothing of Qt's: the window looks in on it until it has ended.
    """

    #: The disk refused. It is said once; every later write is still tried.
    refused = Signal(str)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._writing: threading.Thread | None = None
        self._errors: deque[Exception] = deque()
        self._warned = False
        self._timer = QTimer(self, interval=_LOOK_MS)
        self._timer.timeout.connect(self._look)

    def write(self, job: Callable[[], object]) -> None:
        self.wait()
        self._writing = threading.Thread(target=_run, args=(job, self._errors), name="keeper")
        self._writing.start()
        if not self._timer.isActive():
            self._timer.start()

    def wait(self) -> None:
        if self._writing:
            self._writing.join()

    def is_idle(self) -> bool:
        return not (self._writing and self._writing.is_alive())

    def _look(self) -> None:
        ended = self.is_idle()
        while self._errors:
            error = self._errors.popleft()
            if not isinstance(error, OSError):
                raise error
            if not self._warned:
                self._warned = True
                self.refused.emit(error.strerror or str(error))
        if ended:
            self._timer.stop()


def _run(job: Callable[[], object], errors: deque[Exception]) -> None:
    try:
        job()
    except Exception as error:
        errors.append(error)

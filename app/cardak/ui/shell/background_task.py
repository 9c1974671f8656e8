"""Runs long file work on a background thread."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from PySide6.QtCore import QCoreApplication, QObject, QTimer, Signal

from cardak.storage.progress import Progress

# Work that ends this soon is waited for, so that no progress bar flashes by.
_BRIEF_SECONDS = 0.15
_LOOK_MS = 80


class BackgroundTask(QObject):
    """Runs a job on a thread that never touches Qt, and polls it for the result."""

    advanced = Signal(int, int)
    ended = Signal()

    def __init__(self, job: Callable[[Progress], object], parent: QObject) -> None:
        super().__init__(parent)
        progress = self.progress = Progress()
        self._future: Future[Any] = Future()
        self._thread = threading.Thread(
            target=_run, args=(job, progress, self._future), name="errand", daemon=True
        )
        self._timer = QTimer(self, interval=_LOOK_MS)
        self._timer.timeout.connect(self._look)
        self.destroyed.connect(lambda: setattr(progress, "cancelled", True))
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self.abandon)

    def start(self) -> bool:
        """Starts the job. Returns True if it has finished already; then no signal follows."""
        self._thread.start()
        self._thread.join(_BRIEF_SECONDS)
        if self._future.done():
            return True
        self._timer.start()
        return False

    def result(self) -> Any:
        """Returns the job's result, or raises its exception."""
        return self._future.result()

    def cancel(self) -> None:
        self.progress.cancelled = True

    def abandon(self) -> None:
        """Cancels, and waits until the job has cleared up. No signal follows."""
        self._timer.stop()
        self.cancel()
        if self._thread.is_alive():
            self._thread.join()

    def _look(self) -> None:
        if self._future.done():
            self._timer.stop()
            self.ended.emit()
        else:
            self.advanced.emit(self.progress.done, self.progress.total)


def _run(job: Callable[[Progress], object], progress: Progress, future: Future[Any]) -> None:
    try:
        future.set_result(job(progress))
    except Exception as error:
        future.set_exception(error)

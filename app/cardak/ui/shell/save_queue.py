"""Adapts the save queue to Qt: its state becomes a signal."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from cardak.storage.pending import Write
from cardak.storage.save_queue import QueuedWrite, SaveQueue

_LOOK_MS = 30


class QtSaveQueue(QObject):
    """Polls the queue while it holds anything, since its thread may touch nothing of Qt's."""

    #: The cause when the disk starts to refuse, and "" once all that it refused is written.
    trouble_changed = Signal(str)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.queue = SaveQueue()
        self._failing = False
        self._timer = QTimer(self, interval=_LOOK_MS)
        self._timer.timeout.connect(self._look)

    def put(
        self, *writes: Write, after: Path | None = None, restore: Sequence[Write] = ()
    ) -> QueuedWrite:
        """As `SaveQueue.put`."""
        if not self._timer.isActive():
            self._timer.start()
        return self.queue.put(*writes, after=after, restore=restore)

    def wait(self) -> None:
        """Blocks until every write has been tried. For checks of the disk: no screen needs it."""
        self.queue.flush()

    def flush(self, timeout: float) -> None:
        """As `wait`. What is unsaved after it counts as trouble, even if the disk is only slow."""
        self._failing |= not self.queue.flush(timeout)

    def _look(self) -> None:
        empty, error = not self.queue.unsaved, self.queue.error
        if (error and not self._failing) or (empty and self._failing):
            self._failing = error is not None
            cause = error and (getattr(error, "strerror", None) or repr(error))
            self.trouble_changed.emit(cause or "")
        if self.queue.faults:
            raise self.queue.faults.popleft()
        if not (self.queue.unsaved or self._failing):
            self._timer.stop()

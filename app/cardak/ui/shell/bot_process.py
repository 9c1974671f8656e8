"""The client of the worker process in which the computer players think."""

import logging
import pickle
import sys
from collections import deque
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, QProcess, QTimer, Signal

from cardak.bots.worker import HEADER, Failure, Job, framed

_log = logging.getLogger(__name__)

# A process that dies this often without one answer will not come to life.
_MOST_DEATHS = 4
_RESTART_MS = 100
_FAREWELL_MS = 2000


class BotProcess(QObject):
    """Answers questions in order. If the process dies, it is started again and asked again."""

    #: A question will not be answered.
    failed = Signal()

    def __init__(self, parent: QObject | None = None, *, last_resort: bool = True) -> None:
        """With `last_resort`, the window answers for a process that cannot be started."""
        super().__init__(parent)
        self._last_resort = last_resort
        self._waiting: deque[tuple[Job, Callable[[Any], None]]] = deque()
        self._received = bytearray()
        self._deaths = 0
        self._closed = False
        self._process = QProcess(self)
        self._process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
        self._process.readyReadStandardOutput.connect(self._read)
        self._process.stateChanged.connect(self._state_changed)

    @property
    def process_id(self) -> int:
        return self._process.processId()

    def ask(self, question: Job, answered: Callable[[Any], None]) -> None:
        self._waiting.append((question, answered))
        if self._process.state() == QProcess.ProcessState.NotRunning:
            self.start()
        else:
            self._process.write(framed(question))

    def start(self) -> None:
        if self._closed or self._process.state() != QProcess.ProcessState.NotRunning:
            return
        if self._deaths >= _MOST_DEATHS:
            QTimer.singleShot(0, self, self._answer_here if self._last_resort else self.failed.emit)
            return
        self._received.clear()
        # -P keeps the working folder, and whatever lies in it, off the import path.
        module = [] if getattr(sys, "frozen", False) else ["-P", "-m", "cardak"]
        self._process.start(sys.executable, [*module, "--think"])
        for question, _ in self._waiting:
            self._process.write(framed(question))

    def close(self) -> None:
        self._closed = True
        self._waiting.clear()
        if self._process.state() != QProcess.ProcessState.NotRunning:
            self._process.kill()
            self._process.waitForFinished(_FAREWELL_MS)

    def _read(self) -> None:
        self._received += self._process.readAllStandardOutput().data()
        while self._waiting and len(self._received) >= HEADER.size:
            end = HEADER.size + HEADER.unpack_from(self._received)[0]
            if len(self._received) < end:
                return
            answer = pickle.loads(self._received[HEADER.size : end])
            del self._received[:end]
            self._deaths = 0
            _, answered = self._waiting.popleft()
            if isinstance(answer, Failure):
                self.failed.emit()
                raise RuntimeError(f"a computer player failed:\n{answer.details}")
            answered(answer)

    def _state_changed(self, state: QProcess.ProcessState) -> None:
        if state == QProcess.ProcessState.NotRunning and not self._closed:
            _log.warning("the computer players' process ended: %s", self._process.errorString())
            self._deaths += 1
            QTimer.singleShot(_RESTART_MS, self, self.start)

    def _answer_here(self) -> None:
        """Answers in the window's own process, if no worker can be started."""
        while self._waiting:
            question, answered = self._waiting.popleft()
            answered(question.answer())

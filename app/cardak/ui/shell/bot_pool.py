"""Processes that share long jobs, such as a tournament's other tables or a deal's review."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from cardak.session.host.context import BotJob
from cardak.ui.shell.bot_process import BotProcess


class BotPool(QObject):
    """A job that `stop` cuts short begins again with the next `start`."""

    #: A job will not be answered.
    failed = Signal()

    def __init__(self, parent: QObject, *, last_resort: bool = True) -> None:
        super().__init__(parent)
        self._last_resort = last_resort
        self._size = 0
        self._queue: list[BotJob] = []
        self._busy: dict[BotProcess, BotJob] = {}
        self._idle: list[BotProcess] = []

    @property
    def process_ids(self) -> set[int]:
        return {process.process_id for process in (*self._busy, *self._idle)}

    def run(self, job: BotJob) -> None:
        self._queue.append(job)
        self._hand_out()

    def start(self, size: int) -> None:
        self._size = size
        self._hand_out()

    def stop(self) -> None:
        for process in (*self._busy, *self._idle):
            process.close()
            process.deleteLater()
        self._queue[:0] = self._busy.values()
        self._size, self._busy, self._idle = 0, {}, []

    def cancel(self) -> None:
        """Stops, and forgets every job."""
        self.stop()
        self._queue.clear()

    def _hand_out(self) -> None:
        while self._queue and len(self._busy) < self._size:
            process = self._idle.pop() if self._idle else self._new_process()
            self._busy[process] = job = self._queue.pop(0)
            process.ask(job.job, partial(self._finished, process))

    def _new_process(self) -> BotProcess:
        process = BotProcess(self, last_resort=self._last_resort)
        process.failed.connect(self.failed)
        return process

    def _finished(self, process: BotProcess, answer: object) -> None:
        self._idle.append(process)
        self._busy.pop(process).take(answer)
        self._hand_out()

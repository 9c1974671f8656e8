"""The background writer, which keeps each file's newest content until it is written."""

import threading
from collections import deque
from collections.abc import Sequence
from pathlib import Path

import msgspec

from cardak.storage import pending
from cardak.storage.pending import Write

RETRY_SECONDS = 2.0


class QueuedWrite(msgspec.Struct, eq=False):
    """A write in the queue. Newer content for its file replaces it while it waits."""

    write: Write
    #: The earlier jobs that must be on the disk first.
    after: set["QueuedWrite"]
    restore: Sequence[Write]
    #: False from a failure until it is time to try again.
    due: bool = True
    error: Exception | None = None


class SaveQueue:
    """Writes files in the background. Only `flush` waits for the disk.

    A write that fails is tried again every `retry_seconds`. It holds up later writes of the same
    file and those that were put after it on purpose, and no others.
    """

    def __init__(self, retry_seconds: float = RETRY_SECONDS) -> None:
        self.retry_seconds = retry_seconds
        #: What writes have raised other than `OSError`, for the owner to take and report.
        self.faults: deque[Exception] = deque()
        self._jobs: list[QueuedWrite] = []
        self._running: QueuedWrite | None = None
        self._working = False
        self._changed = threading.Condition()

    def put(
        self, *writes: Write, after: Path | None = None, restore: Sequence[Write] = ()
    ) -> QueuedWrite:
        """Queues writes that reach the disk in this order, and returns the job of the last.

        They wait for all that is queued in the folder `after`. Once one is written, so is each of
        `restore` whose file is missing.
        """
        with self._changed:
            first = {j for j in self._jobs if after and j.write.path.is_relative_to(after)}
            for write in writes:
                job = self._place(write, first, restore)
                first = {job}
            if not self._working:
                self._working = True
                threading.Thread(target=self._work, name="save queue", daemon=True).start()
            self._changed.notify_all()
            return job

    @property
    def unsaved(self) -> set[Path]:
        """The files that are still to be written or removed."""
        with self._changed:
            return {job.write.path for job in self._jobs}

    @property
    def error(self) -> Exception | None:
        """Why something is unsaved, from a write's failure until it succeeds."""
        with self._changed:
            return next((job.error for job in self._jobs if job.error), None)

    def is_decided(self, job: QueuedWrite) -> bool:
        """Whether a job is on the disk, or the disk has refused it or one that it waits for."""
        with self._changed:
            refused: set[QueuedWrite] = set()
            for one in self._jobs:
                if one.error or one.after & refused:
                    refused.add(one)
            return job in refused or job not in self._jobs

    def flush(self, timeout: float | None = None) -> bool:
        """Tries every write once more, waits for that, and says whether all is on the disk."""
        with self._changed:
            self._retry()
            self._changed.wait_for(self._is_at_rest, timeout)
            return not self._jobs

    def discard(self) -> None:
        """Gives up all that is unsaved."""
        with self._changed:
            while self._jobs:
                pending.discard(self._jobs.pop().write)
            self._changed.notify_all()

    def _place(
        self, write: Write, first: set[QueuedWrite], restore: Sequence[Write]
    ) -> QueuedWrite:
        pending.add(write)
        last = next((job for job in reversed(self._jobs) if job.write.path == write.path), None)
        if last and last is not self._running and first <= last.after:
            last.write, last.restore, last.due = write, restore, True
            return last
        self._jobs.append(QueuedWrite(write, first | {last} if last else first, restore))
        return self._jobs[-1]

    def _next(self) -> QueuedWrite | None:
        return next(
            (job for job in self._jobs if job.due and job.after.isdisjoint(self._jobs)), None
        )

    def _is_at_rest(self) -> bool:
        return self._running not in self._jobs and not self._next()

    def _retry(self) -> None:
        for job in self._jobs:
            job.due = True
        self._changed.notify_all()

    def _work(self) -> None:
        while job := self._take():
            try:
                job.write.apply()
                for write in job.restore:
                    if not pending.exists(write.path):
                        write.apply()
            except Exception as error:
                self._end(job, error)
            else:
                self._end(job, None)

    def _take(self) -> QueuedWrite | None:
        """Waits for a job that can run. None once the queue is empty, which ends the thread."""
        with self._changed:
            while self._jobs and not self._next():
                if not self._changed.wait(self.retry_seconds):
                    self._retry()
            job = self._running = self._next()
            if job:
                job.due = False
            self._working = job is not None
            return job

    def _end(self, job: QueuedWrite, error: Exception | None) -> None:
        with self._changed:
            if error and not isinstance(error, OSError) and not job.error:
                self.faults.append(error)
            job.error, self._running = error, None
            if not error and job in self._jobs:
                self._jobs.remove(job)
                job.after.clear()
                pending.discard(job.write)
            self._changed.notify_all()

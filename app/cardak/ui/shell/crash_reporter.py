"""Logs unhandled exceptions to a file, and shows them in a sheet."""

import sys
import time
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal, qVersion

import cardak
from cardak.ui.shell.stack import ScreenStack

_LONGEST_LOG = 1024 * 1024


def log_exception(error: BaseException, logs: Path) -> tuple[str, Path | None]:
    """Writes a report to the log and to stderr. Returns it, and the log if that took it."""
    import traceback

    python = ".".join(map(str, sys.version_info[:3]))
    details = (
        f"{time.strftime('%Y-%m-%d %H:%M:%S')} Çardak {cardak.__version__}, "
        f"Python {python}, Qt {qVersion()}, {sys.platform}\n"
        + "".join(traceback.format_exception(error))
    )
    with suppress(OSError):
        print(details, end="", file=sys.stderr)
    path = logs / "cardak.log"
    try:
        logs.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _LONGEST_LOG:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.write(details + "\n")
    except OSError:
        return details, None
    return details, path


class CrashReporter(QObject):
    _caught = Signal(str, object)

    def __init__(self, stack: ScreenStack, logs: Path) -> None:
        super().__init__(stack)
        self._stack = stack
        self._logs = logs
        self._showing = False
        # Queued: the exception may come from a paint event.
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        sys.excepthook = self.report

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        self._caught.emit(*log_exception(error.with_traceback(trace), self._logs))

    def _show(self, details: str, log: Path | None) -> None:
        from cardak.ui.shell.notices import fault_notice

        if not self._showing:
            self._showing = True
            sheet = fault_notice(details, log)
            sheet.closed.connect(self._closed)
            self._stack.open(sheet)

    def _closed(self) -> None:
        self._showing = False

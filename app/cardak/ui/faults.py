"""An exception that nobody expected is logged to a file and shown on the table."""

import sys
import time
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal, qVersion

import cardak
from cardak.ui.kit.host import Host

_LONGEST_LOG = 1024 * 1024


class FaultReporter(QObject):
    _caught = Signal(str)

    def __init__(self, host: Host, logs: Path) -> None:
        super().__init__(host)
        self._host = host
        self._log = logs / "cardak.log"
        self._showing = False
        # Queued: the exception may come from a paint event.
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        sys.excepthook = self.report

    def report(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        import traceback

        python = ".".join(map(str, sys.version_info[:3]))
        details = (
            f"{time.strftime('%Y-%m-%d %H:%M:%S')} Çardak {cardak.__version__}, "
            f"Python {python}, Qt {qVersion()}, {sys.platform}\n"
            + "".join(traceback.format_exception(kind, error, trace))
        )
        with suppress(OSError):
            self._log.parent.mkdir(parents=True, exist_ok=True)
            if self._log.exists() and self._log.stat().st_size > _LONGEST_LOG:
                self._log.replace(self._log.with_suffix(".old.log"))
            with self._log.open("a", encoding="utf-8", errors="replace") as log:
                log.write(details + "\n")
        if sys.stderr:
            sys.stderr.write(details)
        self._caught.emit(details)

    def _show(self, details: str) -> None:
        from cardak.ui.screens.notices import fault_notice

        if not self._showing:
            self._showing = True
            sheet = fault_notice(details, self._log if self._log.is_file() else None)
            sheet.closed.connect(self._closed)
            self._host.open(sheet)

    def _closed(self) -> None:
        self._showing = False

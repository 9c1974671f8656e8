"""One window for one set of files: a second launch raises the first, hands over, and leaves."""

import os
import stat
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING
from zlib import crc32

from PySide6.QtCore import QDir, QLockFile, QObject

if TYPE_CHECKING:
    from PySide6.QtNetwork import QLocalSocket

_TRIES, _PAUSE_MS = 50, 100
_ANSWER_MS = 5000
_STALE_MS = 1000
_END = b"\0"
_LONGEST_PATH = 128 * 1024
_ANY_PROCESS = -1


class Outcome(Enum):
    CLAIMED = auto()
    HANDED_OVER = auto()
    NO_ANSWER = auto()


class SingleInstance(QObject):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.lock_file = folder / "running.lock"
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            # Qt cannot replace a lock that a copy has made read-only.
            self.lock_file.chmod(self.lock_file.stat().st_mode | stat.S_IWUSR)
        self._name = f"cardak-{crc32(bytes(folder.resolve())):08x}"
        # The second lock holds when the folder takes none, or is deleted or synced over in play.
        spare = QDir.temp().filePath(f"{self._name}-{QDir.home().dirName()}.lock")
        self._locks = [QLockFile(spare), QLockFile(str(self.lock_file))]
        for lock in self._locks:
            # Qt replaces a file of this age whatever it says, but never one that a live process
            # holds: that one is also locked in the operating system.
            lock.setStaleLockTime(_STALE_MS)
        self._stop_listening: Callable[[], None] = lambda: None

    def claim(self) -> bool:
        """Takes the locks, or returns False if another window has these files."""
        if all(map(_take, self._locks)):
            return True
        self._unlock()
        return False

    def claim_or_hand_over(self, path: str | None = None) -> Outcome:
        """Takes the locks, or has their owner come forward and open `path`.

        The owner may be starting or closing, so both are tried for some seconds.
        """
        for _ in range(_TRIES):
            if self.claim():
                return Outcome.CLAIMED
            if socket := self._connect():
                socket.write(os.fsencode(path or "") + _END)
                socket.waitForBytesWritten(_ANSWER_MS)
                # The system connects us even to a frozen window. Only a live one hangs up.
                hung_up = not socket.isValid() or socket.waitForDisconnected(_ANSWER_MS)
                if self.claim():
                    return Outcome.CLAIMED
                return Outcome.HANDED_OVER if hung_up else Outcome.NO_ANSWER
            time.sleep(_PAUSE_MS / 1000)
        return Outcome.NO_ANSWER

    def listen(
        self, on_launch: Callable[[], object], handed: Callable[[str], object] | None = None
    ) -> None:
        """Calls `on_launch` for each later launch, and `handed` with the file that it brings."""
        from PySide6.QtNetwork import QLocalServer

        server = QLocalServer(self)
        server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        QLocalServer.removeServer(self._name)

        def read(caller: "QLocalSocket") -> None:
            path, ended, _ = bytes(caller.peek(_LONGEST_PATH).data()).partition(_END)
            if ended:
                caller.abort()
                if path and handed:
                    handed(os.fsdecode(path))

        def answer() -> None:
            while caller := server.nextPendingConnection():
                caller.setReadBufferSize(_LONGEST_PATH)
                caller.disconnected.connect(caller.deleteLater)
                caller.readyRead.connect(partial(read, caller))
                read(caller)
            on_launch()

        server.newConnection.connect(answer)
        server.listen(self._name)
        self._stop_listening = server.close

    def release(self) -> None:
        # In this order, a launch that is cut off in mid-call finds the locks free.
        self._unlock()
        self._stop_listening()

    def _unlock(self) -> None:
        for lock in reversed(self._locks):
            lock.unlock()

    def _connect(self) -> "QLocalSocket | None":
        from PySide6.QtNetwork import QLocalSocket

        if sys.platform == "win32":
            import ctypes

            # Windows lets a window come forward only if the program in front gives way.
            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        socket = QLocalSocket()
        socket.connectToServer(self._name)
        return socket if socket.waitForConnected(_PAUSE_MS) else None


def _take(lock: QLockFile) -> bool:
    """Takes a lock. Returns False if another process has it; an unwritable one counts as taken."""
    return (
        lock.tryLock(0)
        or lock.error() != QLockFile.LockError.LockFailedError
        or not os.access(Path(lock.fileName()).parent, os.W_OK)
    )

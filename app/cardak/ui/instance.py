"""One window for one set of files: a second launch raises the first, hands over, and leaves."""

import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING
from zlib import crc32

from PySide6.QtCore import QLockFile, QObject

if TYPE_CHECKING:
    from PySide6.QtNetwork import QLocalSocket

_KNOCKS, _KNOCK_MS = 30, 100
_HANDOVER_MS = 5000
_END = b"\0"
_LONGEST_PATH = 128 * 1024
_ANY_PROCESS = -1


class Instance(QObject):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        self._name = f"cardak-{crc32(bytes(folder.resolve())):08x}"
        self._lock = QLockFile(str(folder / "running.lock"))
        # A lock is stale when its process is gone, however old it is.
        self._lock.setStaleLockTime(0)
        self._stop_listening: Callable[[], None] = lambda: None

    def claim(self) -> bool:
        """False if another window has these files. A disk that takes no lock stops nobody."""
        return self._lock.tryLock(0) or self._lock.error() != QLockFile.LockError.LockFailedError

    def listen(
        self, knocked: Callable[[], object], handed: Callable[[str], object] | None = None
    ) -> None:
        """`knocked` is called for each later launch, and `handed` with the file that it brings."""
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
            knocked()

        server.newConnection.connect(answer)
        server.listen(self._name)
        self._stop_listening = server.close

    def knock(self, path: str | None = None) -> bool:
        """Asks the other window to come forward. It may still be starting, so this waits a bit."""
        from PySide6.QtNetwork import QLocalSocket

        if sys.platform == "win32":
            import ctypes

            # Windows lets a window come forward only if the program in front gives way.
            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        socket = QLocalSocket()
        for _ in range(_KNOCKS):
            socket.connectToServer(self._name)
            if socket.waitForConnected(_KNOCK_MS):
                socket.write(os.fsencode(path or "") + _END)
                socket.waitForBytesWritten(_HANDOVER_MS)
                return True
            time.sleep(_KNOCK_MS / 1000)
        return False

    def release(self) -> None:
        self._stop_listening()
        self._lock.unlock()

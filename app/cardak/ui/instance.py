"""One window for one set of files: a second launch raises the first and leaves."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from PySide6.QtCore import QLockFile, QObject

_KNOCKS, _KNOCK_MS = 30, 100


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

    def listen(self, knocked: Callable[[], object]) -> None:
        from PySide6.QtNetwork import QLocalServer

        server = QLocalServer(self)
        server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        QLocalServer.removeServer(self._name)

        def answer() -> None:
            while caller := server.nextPendingConnection():
                caller.deleteLater()
            knocked()

        server.newConnection.connect(answer)
        server.listen(self._name)
        self._stop_listening = server.close

    def knock(self) -> bool:
        """Asks the other window to come forward. It may still be starting, so this waits a bit."""
        from PySide6.QtNetwork import QLocalSocket

        socket = QLocalSocket()
        for _ in range(_KNOCKS):
            socket.connectToServer(self._name)
            if socket.waitForConnected(_KNOCK_MS):
                return True
            time.sleep(_KNOCK_MS / 1000)
        return False

    def release(self) -> None:
        self._stop_listening()
        self._lock.unlock()

"""One connection: whole lines in and out, kept alive, and ended when a limit is passed."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtNetwork import QAbstractSocket, QTcpSocket

from cardak.net.app_nap import prevent_app_nap
from cardak.net.wire import VERSION, Cause, Goodbye, Limits, Ping, line_of
from cardak.session.protocol.messages import Message
from cardak.session.token_bucket import TokenBucket

_CHECK_MS = 500
_CLOSE_MS = 2000
_CAUSES = {
    QAbstractSocket.SocketError.ConnectionRefusedError: Cause.NOBODY_THERE,
    QAbstractSocket.SocketError.HostNotFoundError: Cause.UNKNOWN_NAME,
}


class Channel(QObject):
    """What a `Server` needs of a guest's connection, whatever carries it."""

    #: With one message, as a line of JSON.
    received = Signal(object)
    #: With a `Cause`, once, unless the link was closed from this side.
    ended = Signal(object)
    began: float

    def send(self, message: Message) -> None:
        raise NotImplementedError

    def close(self, cause: Cause | None = None) -> None:
        raise NotImplementedError


class Link(Channel):
    def __init__(
        self,
        socket: QTcpSocket,
        limits: Limits,
        now: Callable[[], float],
        parent: QObject,
        *,
        to_guest: bool,
    ) -> None:
        super().__init__(parent)
        self.open = True
        self.began = self._heard = self._said = now()
        self._socket, self._limits, self._now, self._to_guest = socket, limits, now, to_guest
        self._largest = limits.request if to_guest else limits.news
        self._bucket = TokenBucket(limits.burst, limits.a_second, now)
        self._buffer = b""
        self._answered = False
        self._allow_app_nap = prevent_app_nap()
        socket.setParent(self)
        socket.setReadBufferSize(self._largest)
        socket.setSocketOption(QAbstractSocket.SocketOption.LowDelayOption, 1)
        socket.readyRead.connect(self._read)
        socket.errorOccurred.connect(self._failed)
        self._timer = QTimer(self, interval=_CHECK_MS)
        self._timer.timeout.connect(self.check_timeouts)
        self._timer.start()

    def send(self, message: Message) -> None:
        if self.open:
            self._write(message)
            self._said = self._now()
            if self._socket.bytesToWrite() > self._limits.unsent:
                self._end(Cause.LOST)

    def check_timeouts(self) -> None:
        """Sends a ping when one is due, and ends the link if the other side is silent."""
        if self._now() - self._heard >= self._limits.silence_s:
            # This process may have been suspended, with the peer's data still unread.
            if self._socket.state() == QAbstractSocket.SocketState.ConnectedState:
                self._socket.waitForReadyRead(0)
            if self._now() - self._heard >= self._limits.silence_s:
                self._end(Cause.LOST if self._answered else Cause.UNREACHABLE)
        if self._now() - self._said >= self._limits.ping_s:
            self.send(Ping())

    def close(self, cause: Cause | None = None) -> None:
        """Ends the link after what is still to be sent. A `cause` is said to a guest first."""
        if not self.open:
            return
        self.open = False
        self._timer.stop()
        self._allow_app_nap()
        if self._socket.state() == QAbstractSocket.SocketState.ConnectedState:
            if cause and self._to_guest:
                self._write(Goodbye(VERSION, cause))
            self._socket.flush()
            self._socket.disconnectFromHost()
        else:
            self._socket.abort()
        if self._socket.state() == QAbstractSocket.SocketState.UnconnectedState:
            self.deleteLater()
        else:
            QTimer.singleShot(_CLOSE_MS, self, self.deleteLater)

    def _write(self, message: Message) -> None:
        self._socket.write(line_of(message))

    def _split(self, data: bytes) -> list[bytes]:
        """Returns the messages that this data completes, and keeps the rest in `_buffer`."""
        *lines, self._buffer = (self._buffer + data).split(b"\n")
        return lines

    def _read(self) -> None:
        if not self.open:
            return
        self._heard, self._answered = self._now(), True
        for line in self._split(bytes(self._socket.readAll().data())):
            if len(line) > self._largest:
                self._end(Cause.GARBLED)
            elif self._to_guest and not self._bucket.spend():
                self._end(Cause.TOO_FAST)
            if not self.open:
                return
            self.received.emit(line)
        if len(self._buffer) > self._largest:
            self._end(Cause.GARBLED)

    def _failed(self, error: QAbstractSocket.SocketError) -> None:
        if error == QAbstractSocket.SocketError.SocketTimeoutError:
            return
        if self._socket.bytesAvailable():
            self._read()
        self._socket.abort()
        self._end(_CAUSES.get(error, Cause.LOST if self._answered else Cause.UNREACHABLE))

    def _end(self, cause: Cause) -> None:
        if self.open:
            self.close(cause if cause in (Cause.GARBLED, Cause.TOO_FAST) else None)
            self.ended.emit(cause)

"""A link over a WebSocket. The `websockets` library speaks the protocol, on Qt's own socket."""

from collections.abc import Callable

import msgspec
from PySide6.QtCore import QObject
from PySide6.QtNetwork import QTcpSocket
from websockets.frames import DATA_OPCODES, Frame
from websockets.protocol import State
from websockets.server import ServerProtocol

from cardak.net.link import Link
from cardak.net.wire import Cause, Limits
from cardak.session.protocol.messages import Message


class WebSocketLink(Link):
    def __init__(
        self,
        socket: QTcpSocket,
        protocol: ServerProtocol,
        limits: Limits,
        now: Callable[[], float],
        parent: QObject,
    ) -> None:
        """`protocol` has accepted the handshake."""
        super().__init__(socket, limits, now, parent, to_guest=True)
        self._protocol = protocol

    def _write(self, message: Message) -> None:
        if self._protocol.state is State.OPEN:
            self._protocol.send_text(msgspec.json.encode(message))
            self._send_frames()

    def _split(self, data: bytes) -> list[bytes]:
        self._protocol.receive_data(data)
        messages = []
        for frame in self._protocol.events_received():
            whole = isinstance(frame, Frame) and frame.opcode in DATA_OPCODES and frame.fin
            if isinstance(frame, Frame) and frame.opcode in DATA_OPCODES:
                self._buffer += frame.data
            if whole:
                messages.append(self._buffer)
                self._buffer = b""
            elif not self._bucket.spend():
                self._end(Cause.TOO_FAST)
                return []
        self._send_frames()
        return messages

    def _read(self) -> None:
        super()._read()
        if self._protocol.state is not State.OPEN:
            self._end(Cause.LOST)

    def _send_frames(self) -> None:
        self._socket.write(b"".join(self._protocol.data_to_send()))

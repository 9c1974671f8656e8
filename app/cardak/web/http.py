"""The page's port: it answers requests for the page's files, and opens its WebSockets."""

import re
from collections.abc import Callable
from functools import lru_cache
from http import HTTPStatus
from urllib.parse import unquote

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtNetwork import QTcpSocket
from websockets.datastructures import Headers
from websockets.http11 import Request, Response
from websockets.server import ServerProtocol

from cardak.net.server import MOST_PEERS, listening
from cardak.net.wire import Limits
from cardak.present.language import first_known
from cardak.session.token_bucket import TokenBucket
from cardak.web import files
from cardak.web.link import WebSocketLink

SOCKET_PATH = "/seat"
#: The seconds that a browser has to take a file.
_DOWNLOAD_S = 60
_HOST = re.compile(r"[A-Za-z0-9.:\[\]_-]{1,255}")
# Older Safaris do not count a WebSocket as 'self'.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "media-src 'self'; connect-src 'self' ws://{host} wss://{host}; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)


class _Fetch:
    """A connection that is no WebSocket, or not yet."""

    def __init__(self, socket: QTcpSocket, limits: Limits, until: float) -> None:
        self.socket, self.until = socket, until
        self.protocol = ServerProtocol(max_size=limits.request)
        self.bytes_read, self.answered = 0, False


class HttpServer(QObject):
    #: With a `WebSocketLink` from the page's own origin, and its address.
    linked = Signal(object, str)

    def __init__(
        self, parent: QObject, address: str, port: int, limits: Limits, now: Callable[[], float]
    ) -> None:
        """Listens on this port, or on any if that is taken. Raises `OSError`."""
        super().__init__(parent)
        self._limits, self._now = limits, now
        self._fetches: dict[QTcpSocket, _Fetch] = {}
        self._allowance = lru_cache(MOST_PEERS)(
            lambda _: TokenBucket(limits.files, limits.files_a_second, now)
        )
        self._server = listening(self, address, port)
        self._server.newConnection.connect(self._accept)
        self.port = self._server.serverPort()
        self._timer = QTimer(self, interval=1000)
        self._timer.timeout.connect(self.check_timeouts)

    def check_timeouts(self) -> None:
        """Closes the connections that are too slow to ask, or to take their answer."""
        for fetch in list(self._fetches.values()):
            if self._now() >= fetch.until:
                self._drop(fetch.socket)
        if not self._fetches:
            self._timer.stop()

    def close(self) -> None:
        self._server.close()
        for socket in list(self._fetches):
            self._drop(socket)

    def _accept(self) -> None:
        while socket := self._server.nextPendingConnection():
            self._fetches[socket] = _Fetch(socket, self._limits, self._now() + self._limits.hello_s)
            socket.setReadBufferSize(self._limits.head)
            socket.readyRead.connect(self._read)
            socket.disconnected.connect(self._disconnected)
            if len(self._fetches) > self._limits.fetching:
                self._drop(next(iter(self._fetches)))
            if not self._timer.isActive():
                self._timer.start()

    def _sending(self) -> _Fetch | None:
        socket = self.sender()
        return self._fetches.get(socket) if isinstance(socket, QTcpSocket) else None

    def _disconnected(self) -> None:
        if fetch := self._sending():
            self._drop(fetch.socket)

    def _drop(self, socket: QTcpSocket) -> None:
        del self._fetches[socket]
        socket.abort()
        socket.deleteLater()

    def _read(self) -> None:
        fetch = self._sending()
        if fetch is None or fetch.answered:
            return
        data, protocol = bytes(fetch.socket.readAll().data()), fetch.protocol
        fetch.bytes_read += len(data)
        if fetch.bytes_read > self._limits.head:
            self._answer(fetch, _refusal(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE))
            return
        protocol.receive_data(data)
        request = next(iter(protocol.events_received()), None)
        if isinstance(request, Request):
            self._serve(fetch, request)
        elif protocol.handshake_exc:
            self._answer(fetch, _refusal(HTTPStatus.BAD_REQUEST))

    def _serve(self, fetch: _Fetch, request: Request) -> None:
        address, host = _address_of(fetch.socket, request), _header(request, "Host")
        origins = (f"{scheme}://{host}".lower() for scheme in ("http", "https"))
        if not self._allowance(address).spend():
            response = _refusal(HTTPStatus.TOO_MANY_REQUESTS)
        elif not _HOST.fullmatch(host):
            response = _refusal(HTTPStatus.BAD_REQUEST)
        elif request.path != SOCKET_PATH:
            response = _file_response(request, host)
        elif _header(request, "Origin").lower() not in origins:
            response = _refusal(HTTPStatus.FORBIDDEN)
        else:
            response = fetch.protocol.accept(request)
        if response.status_code != HTTPStatus.SWITCHING_PROTOCOLS:
            self._answer(fetch, response)
            return
        socket, protocol = fetch.socket, fetch.protocol
        del self._fetches[socket]
        socket.readyRead.disconnect(self._read)
        socket.disconnected.disconnect(self._disconnected)
        protocol.send_response(response)
        socket.write(b"".join(protocol.data_to_send()))
        self.linked.emit(WebSocketLink(socket, protocol, self._limits, self._now, self), address)

    def _answer(self, fetch: _Fetch, response: Response) -> None:
        fetch.answered, fetch.until = True, self._now() + _DOWNLOAD_S
        fetch.socket.write(response.serialize())
        fetch.socket.disconnectFromHost()


def _header(request: Request, name: str) -> str:
    return ",".join(request.headers.get_all(name))


def _address_of(socket: QTcpSocket, request: Request) -> str:
    """The guest's address. Only a proxy on this very computer is believed about it."""
    forwarded = _header(request, "X-Forwarded-For").rpartition(",")[2].strip()
    peer = socket.peerAddress()
    return forwarded if forwarded and peer.isLoopback() else peer.toString()


def _file_response(request: Request, host: str) -> Response:
    path, _, query = request.path.partition("?")
    if request.method != "GET":
        return _refusal(HTTPStatus.METHOD_NOT_ALLOWED)
    if path == "/setup.json":
        file = files.setup(first_known(unquote(query).split(",")))
    elif path in files.paths():
        file = files.read(files.paths()[path])
    else:
        return _refusal(HTTPStatus.NOT_FOUND)
    headers = {
        "Content-Type": file.kind,
        "Content-Security-Policy": _POLICY.format(host=host),
        "Cache-Control": "no-cache",
        "ETag": file.tag,
        "Vary": "Accept-Encoding",
    }
    if file.tag in _header(request, "If-None-Match"):
        return _response(HTTPStatus.NOT_MODIFIED, headers, b"")
    if file.packed and "gzip" in _header(request, "Accept-Encoding"):
        return _response(HTTPStatus.OK, headers | {"Content-Encoding": "gzip"}, file.packed)
    return _response(HTTPStatus.OK, headers, file.body)


def _refusal(status: HTTPStatus) -> Response:
    return _response(status, {"Content-Type": "text/plain"}, f"{status.phrase}\n".encode())


def _response(status: HTTPStatus, headers: dict[str, str], body: bytes) -> Response:
    always = {
        "Connection": "close",
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Cross-Origin-Resource-Policy": "same-origin",
    }
    length = {"Content-Length": str(len(body))} if body else {}
    return Response(status.value, status.phrase, Headers(headers | always | length), body)

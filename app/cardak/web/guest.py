"""A page as the host's server sees it: one more guest, who speaks the protocol of the app."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from cardak.engine.errors import CardakError
from cardak.net.invitation import typed_code
from cardak.net.link import Channel, Link
from cardak.net.wire import VERSION, Cause, Hello, Leave, Ping, Resign, Watch, Welcome, line_of
from cardak.present.language import first_known
from cardak.present.page_seat.seat import PageSeat
from cardak.present.page_seat.watcher import PageWatcher
from cardak.session.protocol.messages import Message, News, Say, State
from cardak.web import files
from cardak.web.languages import in_language
from cardak.web.messages import Drop, Join, Press, Screen, read_from_page


class PageGuest(Channel):
    """Turns a page's taps into a guest's requests, and the host's news into the page's screens."""

    #: The seat's notes have changed.
    noted = Signal()

    def __init__(
        self,
        link: Link,
        seat_for: Callable[[str], PageSeat],
        now: Callable[[], float],
        parent: QObject,
    ) -> None:
        """`seat_for` gives the seat of a token."""
        super().__init__(parent)
        self.began = link.began
        self.seat: PageSeat | None = None
        self.language = "en"
        self._link, self._seat_for, self._now = link, seat_for, now
        self._watches = False
        self._open, self._has_state, self._serial = True, False, 0
        # The server is in the middle of its mail when news comes, so the answers wait a moment.
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._catch_up)
        link.received.connect(self._read)
        link.ended.connect(self._lost)

    def send(self, message: Message) -> None:
        if not self._open:
            return
        if isinstance(message, Welcome):
            self.seat = PageWatcher(self._now) if self._watches else self._seat_for(message.token)
            self.seat.link()
            self._link.send(message)
        elif self.seat and isinstance(message, News):
            with in_language(self.language):
                self.seat.hear(message)
            self._has_state |= isinstance(message, State)
        self.refresh()

    def refresh(self) -> None:
        if self._open:
            self._soon.start(0)

    def close(self, cause: Cause | None = None) -> None:
        if self._open:
            if self._soon.isActive():
                self._catch_up(last=True)
            self._open = False
            self._soon.stop()
            self._link.close(cause)
            self.deleteLater()

    def _read(self, line: bytes) -> None:
        try:
            message = read_from_page(line)
        except CardakError:
            self._end(Cause.GARBLED)
            return
        match message:
            case Ping():
                pass
            case Join() if message.build != files.build():
                self._end(Cause.VERSION)
            case Join(_, code, name, portrait, language, token, watch):
                self.language, self._watches = first_known([language]), watch
                code = typed_code(code)
                self._tell(Ping())
                self._tell(
                    Watch(VERSION, code) if watch else Hello(VERSION, code, name, portrait, token)
                )
            case Leave() | Say():
                self._tell(message)
            case Press() | Drop() if self.seat and self._has_state:
                self._act(self.seat, message)
            case _:
                self._end(Cause.GARBLED)

    def _act(self, seat: PageSeat, message: Press | Drop) -> None:
        if self._soon.isActive():
            # The seat knows only the pieces and actions of the screen that it drew last.
            self._catch_up()
        self._serial = message.serial
        with in_language(self.language):
            if message.stamp == seat.stamp and isinstance(message, Press):
                seat.press(message.name)
            elif message.stamp == seat.stamp and isinstance(message, Drop):
                seat.drop(message.ids, message.to)
        self._send_requests(seat)
        if seat.resigned:
            self._tell(Resign())
        self.refresh()

    def _catch_up(self, *, last: bool = False) -> None:
        self._soon.stop()
        if (seat := self.seat) is None or not self._has_state:
            return
        notes = seat.client.notes
        with in_language(self.language):
            screen = Screen(self._serial, seat.screen())
        self._link.send(screen)
        if not last:
            if seat.client.notes != notes:
                self.noted.emit()
            self._send_requests(seat)

    def _send_requests(self, seat: PageSeat) -> None:
        requests, seat.client.outbox = seat.client.outbox, []
        for request in requests:
            self._tell(request)

    def _tell(self, message: Message) -> None:
        if self._open:
            self.received.emit(line_of(message))

    def _end(self, cause: Cause) -> None:
        self._link.close(cause)
        self._lost(cause)

    def _lost(self, cause: Cause) -> None:
        if self._open:
            self._soon.stop()
            self.close()
            self.ended.emit(cause)

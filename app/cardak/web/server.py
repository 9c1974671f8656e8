"""Serves a table's page, and brings its guests to the same server as the app's guests."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QObject
from shiboken6 import isValid

from cardak.bots.worker import Job
from cardak.net.invitation import Invitation
from cardak.net.link import Link
from cardak.net.server import Server
from cardak.present.page_seat.player import Ask
from cardak.present.page_seat.seat import PageSeat
from cardak.session.client.game_client import GameClient, Notes
from cardak.session.host.game_host import GameHost
from cardak.web.guest import PageGuest
from cardak.web.http import HttpServer
from cardak.web.languages import in_language

_PORTS = 2**16


class PageServer(QObject):
    """It belongs to `server`, and closes with it."""

    def __init__(
        self,
        server: Server,
        host: GameHost,
        ask: Ask,
        notes: Mapping[int, Notes],
        port: int | None = None,
    ) -> None:
        """Listens on `port`, or on the one after the server's, or on any. Raises `OSError`."""
        super().__init__(server)
        self._server, self._host, self._ask = server, host, ask
        #: The saved notes, by member, and the seats of the pages that have been here, by token.
        self._saved = dict(notes)
        self._seats: dict[str, PageSeat] = {}
        port = (server.port + 1) % _PORTS if port is None else port
        self.http = HttpServer(self, server.address, port, server.limits, host.context.now)
        self.port = self.http.port
        self.http.linked.connect(self._adopt)
        server.closed.connect(self.http.close)

    def url(self, invitation: Invitation) -> str:
        return invitation.page(self.port)

    def notes(self) -> dict[int, Notes]:
        """The arrangements and hints of those who play on a page, by member."""
        held = ((self._host.holder_of(token), seat) for token, seat in self._seats.items())
        return self._saved | {member: s.client.notes for member, s in held if member is not None}

    def _adopt(self, link: Link, address: str) -> None:
        guest = PageGuest(link, self._seat_for, self._host.context.now, self)
        guest.noted.connect(self._save)
        self._server.adopt(guest, address)

    def _seat_for(self, token: str) -> PageSeat:
        holder_of = self._host.holder_of
        self._seats = {t: seat for t, seat in self._seats.items() if holder_of(t) is not None}
        if token not in self._seats:
            member = holder_of(token)
            notes = None if member is None else self._saved.get(member)
            self._seats[token] = PageSeat(
                GameClient(notes, predicts=True),
                partial(self._consult, token),
                self._host.context.now,
            )
        return self._seats[token]

    def _consult(self, token: str, job: Job, take: Callable[[Any], None]) -> None:
        def answered(answer: object) -> None:
            seat = self._seats.get(token)
            guests = [guest for guest in self.findChildren(PageGuest) if guest.seat is seat]
            with in_language(guests[-1].language if guests else "en"):
                take(answer)
            for guest in guests:
                guest.refresh()

        self._ask(job, lambda answer: answered(answer) if isValid(self) else None)

    def _save(self) -> None:
        self._host.unsaved = True
        self._server.host_changed.emit()

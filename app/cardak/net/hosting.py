"""Drives a party on this computer, for the people at it and for any who come through a server."""

import math
from collections import deque
from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from cardak.session.client.game_client import GameClient, Notes
from cardak.session.host.context import BotJob
from cardak.session.host.game_host import HOST, GameHost, exchange_keys

if TYPE_CHECKING:
    from cardak.net.server import Server

_DISK_LOOK_MS = 2


class Hosting(QObject):
    #: A person at this computer has had news: their `GameClient`, and the `Change`.
    heard = Signal(object, object)
    #: All news so far has been heard.
    settled = Signal()
    #: The party is to be saved. Guests hear of it once that save's `receipt` says so.
    worth_saving = Signal()

    def __init__(
        self,
        host: GameHost,
        run: Callable[[BotJob], None],
        notes: Mapping[int, Notes],
        server: "Server | None" = None,
        receipt: Callable[[], Callable[[], bool]] = lambda: lambda: True,
    ) -> None:
        super().__init__()
        self.host, self.server = host, server
        #: The people at this computer, by member.
        self.clients: dict[int, GameClient] = {}
        self._run, self._receipt = run, receipt
        #: Mail that waits for the disk: what says that its save is done, and how much was posted.
        self._held: deque[tuple[Callable[[], bool], int]] = deque()
        self._pumping = self._again = self._closed = False
        self._alarm = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._alarm.timeout.connect(self.pump)
        self._disk = QTimer(self, singleShot=True, interval=_DISK_LOOK_MS)
        self._disk.timeout.connect(self._send)
        if server:
            server.setParent(self)
            server.host_changed.connect(self.pump)
        for member in host.context.people if host.context.one_computer else [HOST]:
            self.sit_here(member, notes.get(member))

    def sit_here(self, member: int, notes: Notes | None = None) -> None:
        self.clients[member] = GameClient(notes, foresees=False)
        self.clients[member].link()
        self.host.arrive(member)

    def remove(self, member: int) -> None:
        if self.server and not self.host.context.member(member).bot:
            self.server.remove(member)
        self.clients.pop(member, None)
        self.host.remove(member)
        self.pump()

    def exchange(self, one: int, other: int) -> None:
        if self.host.exchange(one, other):
            exchange_keys(self.clients, one, other)
            if self.server:
                self.server.exchange(one, other)
            self.pump()

    def pump(self) -> None:
        """Carries requests, news and errands until none is left. It may be called at any time."""
        self._again = True
        if self._pumping or self._closed:
            return
        self._pumping = True
        try:
            while self._again and not self._closed:
                self._again = False
                self._carry()
        finally:
            self._pumping = False
        if not self._closed:
            self._rest()

    @property
    def holds_mail(self) -> bool:
        """Whether guests wait for the disk. What still does at `close` is never sent."""
        return bool(self._held)

    def close(self) -> None:
        self._closed = True
        self._alarm.stop()
        self._disk.stop()
        if self.server:
            self._send()
            self.server.close()

    def _carry(self) -> None:
        host = self.host
        for member, client in self.clients.items():
            requests, client.outbox = client.outbox, []
            for request in requests:
                host.request(member, request)
        host.advance()
        for job in host.take_jobs():
            self._run(job._replace(take=partial(self._answered, job.take)))
        if not host.mail:
            self.settled.emit()
        while host.mail:
            self._again = True
            member, news = host.mail.popleft()
            if member in self.clients:
                self.heard.emit(self.clients[member], self.clients[member].take(news))
            elif self.server:
                self.server.post(member, news)

    def _rest(self) -> None:
        if self.host.unsaved:
            self.host.unsaved = False
            self.worth_saving.emit()
        self._alarm.stop()
        if (alarm := self.host.alarm) is not None:
            self._alarm.start(max(0, math.ceil((alarm - self.host.context.now()) * 1000)))
        if self.server:
            self._held.append((self._receipt(), self.server.posted))
            self._send()

    def _answered(self, take: Callable[[Any], None], answer: object) -> None:
        take(answer)
        self.pump()

    def _send(self) -> None:
        """No guest sees a move that a crash of this program could take back."""
        while self.server and self._held and self._held[0][0]():
            self.server.flush(self._held.popleft()[1])
        if self._held and not self._closed:
            self._disk.start()

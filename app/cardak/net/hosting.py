"""Drives a party on this computer, for the people at it and for any who come through a server."""

import math
from collections import deque
from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from cardak.session.party.mirror import Mirror, Notes
from cardak.session.party.party import HOST, Party, exchange_keys
from cardak.session.party.room import Errand

if TYPE_CHECKING:
    from cardak.net.server import Server

_DISK_LOOK_MS = 2


class Hosting(QObject):
    #: A person at this computer has had news: their `Mirror`, and the `Change`.
    heard = Signal(object, object)
    #: All news so far has been heard.
    settled = Signal()
    #: The party is to be saved. Guests hear of it once that save's `receipt` says so.
    worth_saving = Signal()

    def __init__(
        self,
        party: Party,
        run: Callable[[Errand], None],
        notes: Mapping[int, Notes],
        server: "Server | None" = None,
        receipt: Callable[[], Callable[[], bool]] = lambda: lambda: True,
    ) -> None:
        super().__init__()
        self.party, self.server = party, server
        #: The people at this computer, by member.
        self.mirrors: dict[int, Mirror] = {}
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
            server.stirred.connect(self.pump)
        for member in party.room.people if party.room.one_computer else [HOST]:
            self.sit_here(member, notes.get(member))

    def sit_here(self, member: int, notes: Notes | None = None) -> None:
        self.mirrors[member] = Mirror(notes, foresees=False)
        self.mirrors[member].link()
        self.party.arrive(member)

    def remove(self, member: int) -> None:
        if self.server and not self.party.room.member(member).bot:
            self.server.remove(member)
        self.mirrors.pop(member, None)
        self.party.remove(member)
        self.pump()

    def exchange(self, one: int, other: int) -> None:
        if self.party.exchange(one, other):
            exchange_keys(self.mirrors, one, other)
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
        party = self.party
        for member, mirror in self.mirrors.items():
            requests, mirror.outbox = mirror.outbox, []
            for request in requests:
                party.request(member, request)
        party.advance()
        for errand in party.take_errands():
            self._run(errand._replace(take=partial(self._answered, errand.take)))
        if not party.mail:
            self.settled.emit()
        while party.mail:
            self._again = True
            member, news = party.mail.popleft()
            if member in self.mirrors:
                self.heard.emit(self.mirrors[member], self.mirrors[member].take(news))
            elif self.server:
                self.server.post(member, news)

    def _rest(self) -> None:
        if self.party.unsaved:
            self.party.unsaved = False
            self.worth_saving.emit()
        self._alarm.stop()
        if (alarm := self.party.alarm) is not None:
            self._alarm.start(max(0, math.ceil((alarm - self.party.room.now()) * 1000)))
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

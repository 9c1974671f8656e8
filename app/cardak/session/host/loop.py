"""Drives a host: carries messages between it and its clients, starts its jobs, and saves it."""

from collections import deque
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple, Protocol

from cardak.session.client.game_client import Change, GameClient, Notes
from cardak.session.client.watching_client import WatchingClient
from cardak.session.host.context import BotJob
from cardak.session.host.game_host import HOST, GameHost, exchange_keys
from cardak.session.protocol.messages import WATCHERS, LocalState, News

_DISK_POLL_S = 0.002


class Gateway(Protocol):
    """The links to the guests at other computers."""

    @property
    def posted(self) -> int: ...

    def post(self, member: int, news: News) -> None: ...

    def flush(self, posted: int) -> None: ...

    def remove(self, member: int) -> None: ...

    def exchange(self, one: int, other: int) -> None: ...

    def close(self) -> None: ...


class Hooks(NamedTuple):
    """All the I/O that a loop needs."""

    run: Callable[[BotJob], None]
    #: Has `pump` called after so many seconds, or cancels that with None.
    wake: Callable[[float | None], None]
    #: A local client has taken in a change.
    heard: Callable[[GameClient, Change], None]
    #: All news so far has been heard.
    settled: Callable[[], None]
    save: Callable[[], None]
    #: Returns a test of whether the latest save is done. Guests' mail waits for it.
    receipt: Callable[[], Callable[[], bool]] = lambda: lambda: True


class HostLoop:
    def __init__(
        self,
        host: GameHost,
        hooks: Hooks,
        notes: Mapping[int, Notes],
        gateway: Gateway | None = None,
    ) -> None:
        self.host, self._hooks, self._gateway = host, hooks, gateway
        #: The people at this computer, by member.
        self.clients: dict[int, GameClient] = {}
        #: While it is set, `pump` does nothing.
        self.stopped = False
        #: Mail that waits for the disk: its save's receipt, and how much was posted by then.
        self._held: deque[tuple[Callable[[], bool], int]] = deque()
        self._pumping = self._again = False
        context = host.context
        if context.plan.host_sits_out:
            self.clients[WATCHERS[0]] = WatchingClient()
            host.watch(WATCHERS[0])
        if not host.has_owner:
            return
        host.is_local = lambda member: context.one_computer or member == HOST
        everybody = context.one_computer and not context.solo
        for member in context.people if everybody else [context.at_keyboard or HOST]:
            self.add_client(member, notes.get(member))

    @property
    def holds_mail(self) -> bool:
        """Whether guests' mail waits for the disk. What still does at `close` is never sent."""
        return bool(self._held)

    def add_client(self, member: int, notes: Notes | None = None) -> None:
        self.clients[member] = GameClient(notes, predicts=False)
        self.clients[member].link()
        self.host.arrive(member)

    def remove(self, member: int) -> None:
        if self._gateway and not self.host.context.member(member).bot:
            self._gateway.remove(member)
        self.clients.pop(member, None)
        self.host.remove(member)
        self.pump()

    def exchange(self, one: int, other: int) -> None:
        if self.host.exchange(one, other):
            exchange_keys(self.clients, one, other)
            if self._gateway:
                self._gateway.exchange(one, other)
            self.pump()

    def pump(self) -> None:
        """Carries requests, news and jobs until none is left. It may be called at any time."""
        self._again = True
        if self._pumping:
            return
        self._pumping = True
        try:
            while self._again and not self.stopped:
                self._again = False
                self._carry()
        finally:
            self._pumping = False
        if not self.stopped:
            self._rest()

    def pump_soon(self) -> None:
        """Has `pump` run once the caller is done."""
        self._again = True
        self._hooks.wake(0)

    def close(self) -> None:
        self.stopped = True
        self._hooks.wake(None)
        if self._gateway:
            self._release_mail()
            self._gateway.close()

    def _carry(self) -> None:
        host, hooks = self.host, self._hooks
        for member, client in self.clients.items():
            requests, client.outbox = client.outbox, []
            for request in requests:
                host.request(member, request)
        host.advance()
        for job in host.take_jobs():
            hooks.run(job._replace(take=partial(self._answered, job.take)))
        if not host.mail:
            hooks.settled()
        while host.mail:
            self._again = True
            member, news = host.mail.popleft()
            if member in self.clients:
                hooks.heard(self.clients[member], self.clients[member].take(news))
            elif self._gateway and not isinstance(news, LocalState):
                self._gateway.post(member, news)

    def _rest(self) -> None:
        host, gateway, held = self.host, self._gateway, self._held
        if host.unsaved:
            host.unsaved = False
            self._hooks.save()
        if gateway and not (held and held[-1][1] == gateway.posted):
            held.append((self._hooks.receipt(), gateway.posted))
        self._release_mail()
        wait = None if host.alarm is None else max(0, host.alarm - host.context.now())
        self._hooks.wake(_DISK_POLL_S if held else wait)

    def _answered(self, take: Callable[[Any], None], answer: object) -> None:
        take(answer)
        self.pump()

    def _release_mail(self) -> None:
        """Sends what has been saved, so that no guest sees a move that a crash could take back."""
        while self._gateway and self._held and self._held[0][0]():
            self._gateway.flush(self._held.popleft()[1])

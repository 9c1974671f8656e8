"""A game with friends that this computer hosts: it gives the host its timer, bots and saving."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from cardak.bots.levels import Level
from cardak.net.internet import ServerNameError, chosen_servers
from cardak.present.language import tr
from cardak.session.client.game_client import GameClient
from cardak.session.host.context import BotJob
from cardak.session.host.game_host import HOST, GameHost
from cardak.session.host.loop import Hooks, HostLoop
from cardak.session.protocol.messages import WATCHERS, Stage
from cardak.storage.parties import SavedParty, own_game, party_slot
from cardak.storage.save_queue import QueuedWrite
from cardak.ui.screens.friends.controller import MultiplayerController, Screens
from cardak.ui.shell.bot_pool import BotPool
from cardak.ui.shell.navigator import Navigator
from cardak.ui.table.alarm import Alarm

if TYPE_CHECKING:
    from cardak.net.server import Server
    from cardak.net.tunnel import InternetDoor
    from cardak.web.server import PageServer

_LAST_NEWS_SECONDS = 3


class HostController(MultiplayerController):
    """Hosts a game with friends. With a `server`, the other people are its guests."""

    is_host = True
    #: The saved game that this one replaces, once it leaves the lobby.
    replaces: SavedParty | None = None
    #: The way in for guests over the internet, once the player has asked for one.
    internet: "InternetDoor | None" = None

    def __init__(
        self,
        navigator: Navigator,
        screens: Screens,
        host: GameHost,
        saved: SavedParty | None,
        server: "Server | None" = None,
        pages: "PageServer | None" = None,
    ) -> None:
        super().__init__(navigator, screens)
        context = self.context
        self.host, self.server, self.pages = host, server, pages
        self._slot = party_slot(context.folder, one_computer=host.context.one_computer)
        self._last_save: QueuedWrite | None = None
        self._alarm, self._pool = Alarm(self), BotPool(self)
        self._pool.start(1)
        host.context.pace = lambda: context.pace_ms / 1000
        notes = saved.notes if saved else {}
        hooks = Hooks(
            self._run, self._alarm.set, self._hear, self._settle, self.keep, self._receipt
        )
        self.loop = HostLoop(host, hooks, notes, server)
        self.client = self.loop.clients[HOST if host.has_owner else WATCHERS[0]]
        self._alarm.rang.connect(self.pump)
        if server:
            server.setParent(self)
            server.host_changed.connect(self.pump)
        self._key = saved.key if saved else ""
        context.settings_changed.connect(self._follow_servers)
        if self._key:
            self.open_internet()

    def pump(self) -> None:
        if self.watches:
            self.host.pause(not self.host.context.present)
        self.loop.pump()

    def is_own(self, client: GameClient) -> bool:
        return client is self.loop.clients.get(HOST)

    @property
    def parting(self) -> str:
        guests = self.host.context.present | self.host.watchers
        if not self.server or guests <= self.loop.clients.keys():
            return ""
        if self.state.closed and not self.state.ready:
            return ""
        if self.state.closed or self.host.stage is Stage.LOBBY:
            return tr("The table closes for your guests too.")
        return tr("The game stops for everybody. It is saved, and you can host it again.")

    def seat_bots(self, level: Level, seats: list[int]) -> None:
        """The last open seat is kept for a person, if there is none yet."""
        for seat in seats:
            free = self.host.open_seats
            if seat in free and (len(free) > 1 or self.host.context.people):
                self.host.seat_bot(level, seat)
        self.context.bot_process.start()
        self.pump()

    def remove(self, member: int) -> None:
        if self.host.context.members[member]:
            self.loop.remove(member)

    def open_internet(self) -> None:
        """Lets guests in over the internet, unless a server is misnamed. Its sheet says which."""
        from cardak.net.tunnel import InternetDoor

        assert self.server is not None
        settings = self.context.settings
        self._shut_internet()
        with suppress(ServerNameError):
            servers = chosen_servers(settings.mailbox, settings.relay)
            self.internet = InternetDoor(self.server, servers, self._key)
            self.internet.changed.connect(self.changed)
            self._key = self.internet.key
            self.keep_soon()
        self.changed.emit()

    def withdraw_internet(self) -> None:
        """Ends the invitation for good, and the links of those who came by it."""
        self._shut_internet()
        self._key = ""
        self.keep_soon()
        self.changed.emit()

    def go_on(self) -> None:
        self.host.go_on()
        self.pump()

    def keep(self) -> None:
        self._saving.stop()
        if self.host.stage is Stage.LOBBY:
            return
        if self.replaces and (old := own_game(self.replaces)):
            self.context.abandon(old)
        self.replaces = None
        if self.host.schedule.closed:
            self._last_save = self.context.write(self._slot.clearing(), after_filing=True)
            return
        notes = self.pages.notes() if self.pages else {}
        if not self.watches:
            notes |= {member: client.notes for member, client in self.loop.clients.items()}
        address = (self.server.code, self.server.port) if self.server else ("", 0)
        saved = SavedParty(self.host.record(), notes, *address, key=self._key)
        self._last_save = self.context.write(self._slot.saving(saved), after_filing=True)

    def close(self) -> None:
        super().close()
        if self.loop.holds_mail:
            # The guests' last news may be the end of their game.
            self.context.save_queue.queue.flush(_LAST_NEWS_SECONDS)
        self.loop.close()
        self._pool.stop()

    def _shut_internet(self) -> None:
        if self.internet:
            self.internet.close()
            self.internet = None

    def _follow_servers(self, changed: frozenset[str]) -> None:
        if self._key and changed & {"mailbox", "relay"} and not self.closed:
            self.open_internet()

    def _receipt(self) -> Callable[[], bool]:
        """A disk that refuses counts as an answer: the host is warned, and the table plays on."""
        job = self._last_save
        return partial(self.context.save_queue.queue.is_decided, job) if job else lambda: True

    def _run(self, job: BotJob) -> None:
        if job.long:
            self._pool.run(job)
        else:
            self.context.bot_process.ask(job.job, job.take)

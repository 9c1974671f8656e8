"""A party that this computer holds: its seats, its bots and its saved game."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from cardak.bots.levels import Level
from cardak.net.hosting import Hosting
from cardak.present.language import tr
from cardak.session.client.game_client import GameClient
from cardak.session.host.context import BotJob
from cardak.session.host.game_host import HOST, GameHost
from cardak.session.protocol.messages import Stage
from cardak.storage.parties import SavedParty, own_game, party_slot
from cardak.storage.save_queue import QueuedWrite
from cardak.ui.screens.friends.controller import MultiplayerController
from cardak.ui.shell.bot_process import BotProcess
from cardak.ui.shell.navigator import Navigator

if TYPE_CHECKING:
    from cardak.net.server import Server

_LAST_NEWS_SECONDS = 3


class HostController(MultiplayerController):
    """With a `server`, the other people are its guests."""

    is_host = True
    #: The saved party that this one takes the place of, once it leaves the lobby.
    replaces: SavedParty | None = None

    def __init__(
        self,
        navigator: Navigator,
        party: GameHost,
        saved: SavedParty | None,
        server: "Server | None" = None,
    ) -> None:
        super().__init__(navigator)
        context = self.context
        self.party, self.server = party, server
        self._slot = party_slot(context.folder, one_computer=party.context.one_computer)
        self._last_save: QueuedWrite | None = None
        self._far_tables = BotProcess(self)
        party.context.pace = lambda: context.pace_ms / 1000
        notes = saved.notes if saved else {}
        self.hosting = Hosting(party, self._run, notes, server, self._receipt)
        self.hosting.setParent(self)
        self.client = self.hosting.clients[HOST]
        self.hosting.heard.connect(self._hear)
        self.hosting.settled.connect(self._settle)
        self.hosting.worth_saving.connect(self.keep)

    def pump(self) -> None:
        self.hosting.pump()

    def is_own(self, client: GameClient) -> bool:
        return client is self.hosting.clients[HOST]

    @property
    def parting(self) -> str:
        if not self.server or self.party.context.present <= {HOST}:
            return ""
        if self.state.closed and not self.state.ready:
            return ""
        if self.state.closed or self.party.stage is Stage.LOBBY:
            return tr("The table closes for your guests too.")
        return tr("The game stops for everybody. It is saved, and you can host it again.")

    def seat_bots(self, level: Level, seats: list[int]) -> None:
        for seat in seats:
            if seat in self.party.open_seats:
                self.party.seat_bot(level, seat)
        self.context.bot_process.start()
        self.pump()

    def remove(self, member: int) -> None:
        if self.party.context.members[member]:
            self.hosting.remove(member)

    def go_on(self) -> None:
        self.party.go_on()
        self.pump()

    def keep(self) -> None:
        self._saving.stop()
        if self.party.stage is Stage.LOBBY:
            return
        if self.replaces and (old := own_game(self.replaces)):
            self.context.abandon(old)
        self.replaces = None
        if self.party.schedule.closed:
            self._last_save = self.context.write(self._slot.clearing(), after_filing=True)
            return
        notes = {member: client.notes for member, client in self.hosting.clients.items()}
        door = (self.server.code, self.server.port) if self.server else ("", 0)
        saved = SavedParty(self.party.record(), notes, *door)
        self._last_save = self.context.write(self._slot.saving(saved), after_filing=True)

    def close(self) -> None:
        super().close()
        if self.hosting.holds_mail:
            # The guests' last news may be the end of their game.
            self.context.save_queue.queue.flush(_LAST_NEWS_SECONDS)
        self.hosting.close()
        self._far_tables.close()

    def _receipt(self) -> Callable[[], bool]:
        """A disk that refuses counts as an answer: the host is warned, and the table plays on."""
        job = self._last_save
        return partial(self.context.save_queue.queue.is_decided, job) if job else lambda: True

    def _run(self, job: BotJob) -> None:
        (self._far_tables if job.long else self.context.bot_process).ask(job.job, job.take)

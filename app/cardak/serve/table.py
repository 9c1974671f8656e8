"""A table that nobody presides over. It does by itself what a host would press a button for."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, Signal

from cardak.bots.levels import Bot
from cardak.net.discovery import Announcement
from cardak.net.invitation import USUAL_PORT
from cardak.net.server import Server
from cardak.session.campaign import neighbours
from cardak.session.host.context import GRACE_S, BotJob
from cardak.session.host.game_host import GameHost
from cardak.session.host.loop import Hooks, HostLoop
from cardak.session.protocol.messages import Stage
from cardak.session.protocol.plan import GamePlan, Member
from cardak.session.waking_time import waking_seconds
from cardak.storage.served import ServedTable
from cardak.storage.slot import Slot
from cardak.ui.shell.bot_process import BotProcess
from cardak.ui.table.alarm import Alarm
from cardak.web.server import PageServer

PACE_S = 0.75
#: How long a seat in the lobby is kept for a guest who has gone.
LOBBY_SEAT_S = 5 * 60
#: How long an empty table keeps its seats after a game, and in the middle of one.
AFTER_GAME_S, MID_GAME_S = 10 * 60, 7 * 24 * 60 * 60


class UnattendedTable(QObject):
    #: With a sentence for the terminal.
    troubled = Signal(str)

    host: GameHost
    loop: HostLoop

    def __init__(
        self,
        plan: GamePlan,
        players: Sequence[Bot | None],
        slot: Slot[ServedTable],
        saved: ServedTable | None,
        address: str,
        now: Callable[[], float] = waking_seconds,
    ) -> None:
        """None in `players` is a seat for a person. Raises `OSError`."""
        super().__init__()
        self._plan, self._players, self._slot = plan, players, slot
        self._address, self._now = address, now
        self.bots, self._alarm = BotProcess(self), Alarm(self)
        self._alarm.rang.connect(self.pump)
        self._unsaved = False
        #: Since when each thing has been so, and when each will have lasted long enough.
        self._since: dict[object, float] = {}
        self._due: list[float] = []
        self._open(saved or ServedTable("", USUAL_PORT, 0))

    def pump(self) -> None:
        host = self.host
        host.pause(not host.context.present)
        self._due = []
        if host.stage is Stage.LOBBY:
            for member in host.context.people:
                if self._lasted(member, member not in host.context.present, LOBBY_SEAT_S):
                    host.remove(member)
        elif self._is_deserted():
            self._reopen()
        elif self._lasted(
            "recall", host.stage is Stage.RECALL and bool(host.context.present), GRACE_S
        ):
            host.go_on()
        self.loop.pump()

    def save(self) -> None:
        host, pages = self.host, self.pages
        party = None if host.stage is Stage.LOBBY else host.record()
        saved = ServedTable(self.server.code, self.server.port, pages.port, party, pages.notes())
        try:
            self._slot.save(saved)
        except OSError as error:
            if not self._unsaved:
                cause = error.strerror or error
                self.troubled.emit(f"cannot save {self._slot.path}: {cause}; the table plays on")
            self._unsaved = True
        else:
            self._unsaved = False

    def close(self) -> None:
        self._announcement.close()
        self.loop.close()
        self.bots.close()

    def _open(self, saved: ServedTable) -> None:
        self._since, self._due = {}, []
        if saved.party:
            self.host = host = GameHost.restored(saved.party, self._now, has_owner=False)
        else:
            self.host = host = self._new_host()
        host.context.pace = lambda: PACE_S
        self.server = Server(host, saved.code, saved.port, address=self._address)
        self.server.setParent(self)
        self.pages = PageServer(
            self.server, host, self.bots.ask, saved.notes, saved.page_port or None
        )
        hooks = Hooks(self._run, self._wake, lambda *_: None, lambda: None, self.save)
        self.loop = HostLoop(host, hooks, {}, self.server)
        self.server.host_changed.connect(self.pump)
        self._announcement = Announcement(self.server.invitations(), "", self._plan.game)

    def _new_host(self) -> GameHost:
        host = GameHost.new(self._plan, None, self._now, one_computer=False)
        bots = [(seat, bot) for seat, bot in enumerate(self._players) if bot]
        for seat, bot in sorted(bots, key=lambda one: one[1].neighbour is None):
            if bot.neighbour:
                host.seat(Member(neighbours()[bot.neighbour].name, bot=str(bot)), seat)
            else:
                host.seat_bot(bot.level, seat)
        return host

    def _is_deserted(self) -> bool:
        host = self.host
        if all(host.context.member(one).removed for one in host.context.people):
            return True
        seconds = AFTER_GAME_S if host.schedule.resting else MID_GAME_S
        return self._lasted("empty", not host.context.present, seconds)

    def _reopen(self) -> None:
        """Opens a new lobby with the same invitation."""
        saved = ServedTable(self.server.code, self.server.port, self.pages.port)
        self._announcement.close()
        self.loop.close()
        self.server.deleteLater()
        self._open(saved)
        self.save()

    def _lasted(self, what: object, holds: bool, seconds: float) -> bool:
        """Whether something has been so for this long. If it soon will have, sets the alarm."""
        if not holds:
            self._since.pop(what, None)
            return False
        end = self._since.setdefault(what, self._now()) + seconds
        if self._now() < end:
            self._due.append(end)
            return False
        del self._since[what]
        return True

    def _wake(self, seconds: float | None) -> None:
        waits = [max(0, end - self._now()) for end in self._due if not self.loop.stopped]
        self._alarm.set(min([*waits, *([] if seconds is None else [seconds])], default=None))

    def _run(self, job: BotJob) -> None:
        self.bots.ask(job.job, job.take)

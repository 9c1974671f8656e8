"""One person's game against the computer: it gives a host its timer, its bots and its saving."""

import os
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from cardak.present.people import Person, people_of
from cardak.session.client.game_client import Change, ChangeKind, GameClient, Notes
from cardak.session.host.context import BotJob
from cardak.session.host.dealers import Dealer
from cardak.session.host.loop import Hooks, HostLoop
from cardak.session.host.solo import SoloSchedule, solo_host
from cardak.session.match import Match
from cardak.session.tournament import Tournament
from cardak.storage.records import SavedGame, now
from cardak.ui.shell.bot_pool import BotPool
from cardak.ui.shell.context import AppContext
from cardak.ui.table.alarm import Alarm
from cardak.ui.table.controller import TableController, TableLink

_MOST_PROCESSES = 6
#: During a drag, an opponent's move is saved after the frames that show it.
_SAVE_LATER_MS = 40


class SoloGame(QObject):
    """It runs only while a screen shows it. Nothing of a `practice` game is saved or counted."""

    #: The host has had news.
    changed = Signal()

    controller: TableController
    _game: SavedGame
    _schedule: SoloSchedule
    _client: GameClient

    def __init__(
        self,
        context: AppContext,
        game: SavedGame,
        *,
        practice: bool = False,
        dealer: Dealer | None = None,
    ) -> None:
        super().__init__()
        self._context, self._practice, self._dealer = context, practice, dealer
        #: Called when there is a new `controller`, or the tournament's lobby is due.
        self.on_replaced: Callable[[], object] = lambda: None
        self._saved: SavedGame | None = None
        self._alarm, self._pool = Alarm(self), BotPool(self)
        self._alarm.rang.connect(self._pump)
        self._save_later = QTimer(self, singleShot=True, interval=_SAVE_LATER_MS)
        self._save_later.timeout.connect(self._save_now)
        self._open(game)

    @property
    def lobby(self) -> Tournament | None:
        """The tournament, while the person is between its tables."""
        return self._schedule.tournament if self._schedule.waiting else None

    def snapshot(self) -> SavedGame:
        """The game as it stands, with the person's arrangement and hints."""
        game, table, notes = self._game, self._schedule.table, self._client.notes
        match, same = table.match, notes.game == table.id
        moved = table.id != game.id or (match is not game.match and match.round.deal.moves)
        self._game = replace(
            game,
            match=match,
            id=table.id,
            played=now() if moved else game.played,
            hints_used=notes.hints_used if same else 0,
            hinted=notes.hinted_in(table.id),
            table=notes.table if same and notes.deal == len(match.rounds) - 1 else {},
            series=self._schedule.series,
        )
        return self._game

    def ready(self) -> None:
        """Goes on to what the host waits with: the first deal, or the next deal, game or round."""
        self._client.ready()
        self._pump()

    def announce_deal(self) -> None:
        """Has the screen deal the pieces out, and gives it time to."""
        self._schedule.table.delay(2)
        self.controller.dealt.emit()
        self.controller.save()

    def set_shown(self, shown: bool) -> None:
        self._loop.stopped = not shown
        if shown:
            # A table keeps one core for its own bots.
            cores = (os.cpu_count() or 1) - (self.lobby is None)
            self._pool.start(min(max(1, cores), _MOST_PROCESSES))
            self._loop.pump_soon()
        else:
            self._pool.stop()
            self._alarm.set(None)

    def save(self) -> None:
        if not self.controller.dragging() or self.controller.deal_over:
            self._save_now()
        elif not self._save_later.isActive():
            self._save_later.start()

    def _save_now(self) -> None:
        self._save_later.stop()
        game = self.snapshot()
        game = replace(game, table={}) if game.match.over else game
        if not self._practice and game != self._saved:
            self._saved = game
            self._context.keep(game)

    def _open(self, game: SavedGame) -> None:
        context, self._game = self._context, game
        self._host, self._schedule = solo_host(
            game.match,
            game.person,
            game.series,
            lambda: context.now(),
            self._dealer,
        )
        self._host.context.pace = lambda: context.pace_ms / 1000
        self._schedule.table.id, member = game.id, self._schedule.table.members[game.person]
        deal = len(game.match.rounds) - 1
        notes = Notes(game.id, deal, game.table, game.hints_used, hinted=game.hinted)
        hooks = Hooks(self._run, self._alarm.set, self._hear, self._settle, self.save)
        self._loop = HostLoop(self._host, hooks, {member: notes})
        self._client = self._loop.clients[member]
        self._showing: object = None
        self._pump()
        self.set_shown(False)

    def _link(self) -> TableLink:
        return TableLink(
            self._pump,
            self.ready,
            self.save,
            self._people,
            self._record,
            self._game.evening,
            self._practice,
        )

    def _pump(self) -> None:
        self._loop.pump()

    def _people(self) -> list[Person]:
        return people_of(self.controller.match.players, self.controller.me, self._context)

    def _record(self, finished: Match) -> SavedGame:
        game = self.snapshot()
        return replace(game, match=replace(finished, seed=game.match.seed))

    def _run(self, job: BotJob) -> None:
        if job.long:
            self._pool.run(job)
        else:
            self._context.bot_process.ask(job.job, job.take)

    def _hear(self, client: GameClient, change: Change) -> None:
        if change.kind is ChangeKind.NEW_GAME:
            self.controller = TableController(self._context, client, self._link())
            self.controller.covered.connect(self._pause)
            self.controller.hurried.connect(self._hurry)
            self.controller.shown.connect(self.set_shown)
        else:
            self.controller.follow(change)

    def _settle(self) -> None:
        before, self._showing = self._showing, (self.controller, self.lobby is None)
        if before not in (None, self._showing):
            self.on_replaced()
        self.changed.emit()

    def _pause(self, paused: bool) -> None:
        if paused == self._host.context.paused:
            return
        self._host.pause(paused)
        if paused:
            self._pump()
            return
        if self._dealer is None:
            self._context.bot_process.start()
        # Later: a sheet closes before its button acts.
        self._loop.pump_soon()

    def _hurry(self) -> None:
        self._schedule.table.hurry()
        self._loop.pump_soon()

"""Plays a tournament's other tables in processes of their own, while the player plays theirs."""

import os
from functools import partial

from PySide6.QtCore import QObject, Signal

from cardak.session.match import Match
from cardak.session.play_out import PlayOut
from cardak.session.tournament import Tournament, exits_of
from cardak.ui.shell.bot_process import BotProcess
from cardak.ui.table.controller import TableController

_MOST_TABLES = 6


class OtherTables(QObject):
    """Each finished table is saved at once. One that was cut short is simply played again."""

    progressed = Signal()

    def __init__(self, controller: TableController, parent: QObject, spare: int = 1) -> None:
        """`spare` cores are left to the player's own table."""
        super().__init__(parent)
        self._controller = controller
        processes = min(max(1, (os.cpu_count() or 1) - spare), _MOST_TABLES)
        self._idle = [BotProcess(self) for _ in range(processes)]
        self._all = list(self._idle)
        self._asked: set[tuple[int, int]] = set()

    def start(self) -> None:
        tournament = self._controller.series
        if not isinstance(tournament, Tournament):
            return
        for number, table in enumerate(tournament.tables):
            watched = any(tournament.entrants[one].bot is None for one in table)
            key = tournament.round, number
            if self._idle and not (watched or number in tournament.finished or key in self._asked):
                self._asked.add(key)
                bot_process = self._idle.pop()
                job = PlayOut(tournament.match_at(number))
                bot_process.ask(job, partial(self._finished, bot_process, number))

    def close(self) -> None:
        self._idle = []
        for bot_process in self._all:
            bot_process.close()

    def _finished(self, bot_process: BotProcess, number: int, match: Match) -> None:
        tournament = self._controller.series
        assert isinstance(tournament, Tournament)
        self._controller.set_series(tournament.with_result(number, exits_of(match)))
        self._controller.save()
        self._idle.append(bot_process)
        self.start()
        self.progressed.emit()

"""Plays the neighbours' own tables in another process, whichever screen is showing."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from cardak.session.host.context import BotJob
from cardak.session.league.evenings import OtherTable
from cardak.session.league.season import ME
from cardak.storage.places import LEAGUE
from cardak.ui.shell.bot_pool import BotPool
from cardak.ui.shell.context import AppContext


class OtherTables(QObject):
    """A table that quitting cuts short is played again from its seed, to the same result."""

    #: A table of this game's season has finished, and its result is in the profile.
    finished = Signal(str)

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self._context, self._pool = context, BotPool(self)
        self._playing: set[tuple[str, str]] = set()
        context.interrupted.connect(self._give_up)

    @staticmethod
    def of(context: AppContext) -> "OtherTables":
        return context.findChild(OtherTables) or OtherTables(context)

    def catch_up(self, game: str) -> None:
        """Starts the unplayed tables of every evening that the player has sat down to."""
        season = self._context.profile.league.seasons.get(game)
        if season is None:
            return
        begun = season.played + self._context.has_saved(LEAGUE[game])
        for table in season.fixtures:
            key = game, season.seed_of(table)
            waits = table.evening < begun and not table.places and ME not in table.seats
            if waits and key not in self._playing:
                self._playing.add(key)
                self._pool.run(BotJob(OtherTable(game, season, table), partial(self._take, *key)))
                self._pool.start(1)

    def _give_up(self) -> None:
        """Forgets every table. The next `catch_up` starts them again."""
        self._pool.stop()
        self._pool.deleteLater()
        self._pool, self._playing = BotPool(self), set()

    def _take(self, game: str, seed: str, result: tuple[tuple[int, ...], tuple[int, ...]]) -> None:
        """After a change of profile no table has this seed, so the result is dropped."""
        self._playing.remove((game, seed))
        if not self._playing:
            self._pool.stop()
        before = self._context.profile.league
        if (career := before.with_result(game, seed, *result)) is not before:
            self._context.change_profile(league=career)
            self.finished.emit(game)

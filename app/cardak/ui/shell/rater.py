"""Has finished games rated in a process of its own, and keeps the profile's ratings up to date."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Protocol

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from cardak.engine.errors import CardakError
from cardak.session.rating.deals import rating_of
from cardak.session.rating.scale import level_losses
from cardak.storage.files import move, read_bytes, unused_name
from cardak.storage.pending import Write
from cardak.storage.profile import Profile, ProfileFolder
from cardak.storage.rating_jobs import RatingJob, RatingSurvey, SurveyJob
from cardak.storage.ratings import RatedGame, Ratings, deals_of
from cardak.storage.records import RECORD
from cardak.storage.reviews import KeptReview, Reviews
from cardak.ui.shell.bot_process import BotProcess


class Owner(Protocol):
    """What the rater needs of the `AppContext`."""

    folder: ProfileFolder
    profile: Profile

    @property
    def write(self) -> Callable[..., object]: ...


class Rater(QObject):
    """A game leaves the profile's `unrated` only after its file is written, and in the same write
    as the new ratings. Rating it again gives the same file, so a kill at any point is harmless.
    """

    #: `busy` or `games` has changed, and perhaps the profile's `ratings`.
    changed = Signal()

    def __init__(self, owner: Owner, parent: QObject) -> None:
        super().__init__(parent)
        self._owner = owner
        self._process: BotProcess | None = None
        #: By id, the games that the ratings rest on. It is empty until the first `wake`.
        self.games: dict[str, RatedGame] = {}
        self._backlog: list[str] | None = None

    @property
    def busy(self) -> bool:
        return self._process is not None

    @property
    def waiting(self) -> list[str]:
        """The ids of the games that are known to lack a rating, in the order of their turns."""
        return list(dict.fromkeys([*self._owner.profile.unrated, *(self._backlog or ())]))

    def wake(self) -> None:
        if self._process is None and (self._backlog is None or self.waiting):
            self._process = BotProcess(self, last_resort=False)
            self._process.failed.connect(self._fail)
            if self._backlog is None:
                self._process.ask(SurveyJob(self._owner.folder.path), self._take_survey)
            else:
                self._go_on()

    def close(self) -> None:
        """Ends the process, and forgets the profile."""
        self._rest()
        self.games, self._backlog = {}, None

    def _rest(self) -> None:
        if self._process:
            self._process.close()
            self._process.deleteLater()
            self._process = None

    def _fail(self) -> None:
        """Takes the game out of the queue, where it would hold up the others at every launch."""
        self._rest()
        if self._backlog is not None and (waiting := self.waiting):
            self._save(done=waiting[0])
        self.changed.emit()

    def _take_survey(self, survey: RatingSurvey) -> None:
        for one in survey.damaged:
            with suppress(OSError):
                move(one.path, unused_name(one.path, one.fault))
        self.games, self._backlog = {one.game_id: one for one in survey.recent}, survey.backlog
        self._save()
        self._go_on()

    def _go_on(self) -> None:
        if self._process and (waiting := self.waiting):
            record = self._record(waiting[0])
            job = RatingJob(self._owner.folder.path, record)
            self._process.ask(job, partial(self._take, waiting[0], record))
        else:
            self._rest()
        self.changed.emit()

    def _record(self, id: str) -> bytes:
        try:
            return read_bytes(self._owner.folder.games / f"{id}.json", RECORD.limit)
        except (CardakError, FileNotFoundError):
            return b""

    def _take(
        self, id: str, record: bytes, answer: tuple[RatedGame, list[KeptReview]] | None
    ) -> None:
        # A guest who returns to a game puts the whole of it in the place of the abandoned one.
        if record == self._record(id):
            writes = self._keep(*answer) if answer and answer[0].game_id == id else []
            self._save(*writes, done=id)
        self._go_on()

    def _keep(self, rated: RatedGame, reviews: list[KeptReview]) -> list[Write]:
        folder, id = self._owner.folder, rated.game_id
        if id in self.games:
            rated = replace(rated, order=self.games[id].order)
        elif id in self._owner.profile.unrated:
            after = (one.order + 1 for one in self.games.values())
            rated = replace(rated, order=max([rated.order, *after]))
        self.games[id] = rated
        return [*map(Reviews(folder).saving, reviews), Ratings(folder).saving(rated)]

    def _save(self, *writes: Write, done: str = "") -> None:
        owner, games = self._owner, self.games.values()
        found = {game: rating_of(game, deals_of(games, game)) for game in level_losses()}
        ratings = {game: rating for game, rating in found.items() if rating}
        self._backlog = [id for id in self._backlog or () if id != done]
        unrated = tuple(id for id in owner.profile.unrated if id != done)
        profile = replace(owner.profile, ratings=ratings, unrated=unrated)
        if writes or profile != owner.profile:
            owner.profile = profile
            owner.write(*writes, owner.folder.slot.saving(profile))

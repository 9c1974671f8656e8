"""The reviews that a profile keeps: a file for each deal and seat that has been analysed."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Annotated

import msgspec

from cardak.engine.errors import CardakError
from cardak.session.review.findings import DealReview
from cardak.storage import pending
from cardak.storage.files import (
    MEGABYTE,
    Fault,
    FileError,
    Format,
    is_by_product,
    move,
    unused_name,
    writing,
)
from cardak.storage.history import Rejected
from cardak.storage.pending import Write
from cardak.storage.profile import ProfileFolder
from cardak.storage.progress import Progress
from cardak.storage.records import GameId

#: A review's key names its file, so it is held to harmless characters.
_KEY = r"\A[0-9a-f]{32}\Z"
#: No deal of any game is worth so many points.
_MOST_POINTS = 100_000


class KeptReview(msgspec.Struct, frozen=True):
    key: Annotated[str, msgspec.Meta(pattern=_KEY)]
    made: Annotated[datetime, msgspec.Meta(tz=True)]
    #: The profile's own game, if the decisions are its player's. Only such reviews are counted.
    game_id: GameId | None
    review: DealReview

    def __post_init__(self) -> None:
        one = self.review
        points = [one.par, one.deal_luck, one.draw_luck, one.choices, one.others, one.result]
        points += [point.expected for point in one.curve]
        points += [decision.cost for decision in one.decisions]
        for outlook in (each for decision in one.decisions for each in decision.outlooks or ()):
            points += [outlook.score, outlook.score_noise, *outlook.odds.values(), *outlook.winners]
        if not all(abs(value) < _MOST_POINTS for value in points):
            raise ValueError("its points are impossible")


REVIEW = Format("cardak.review", 1, KeptReview, limit=MEGABYTE)


class Reviews:
    def __init__(self, folder: ProfileFolder) -> None:
        self._folder = folder.reviews
        #: The files that `read_all` could not use.
        self.rejected: list[Rejected] = []

    def path_of(self, key: str) -> Path:
        return self._folder / f"{key}.json"

    def read(self, key: str) -> KeptReview | None:
        """The stored review with this key, or None. Raises `FileError`."""
        try:
            kept = REVIEW.read(self.path_of(key))
        except FileNotFoundError:
            return None
        if kept.key != key:
            raise FileError(Fault.DAMAGED, "it is the review of another deal")
        return kept

    def read_all(self, progress: Progress) -> Iterator[KeptReview]:
        """Yields every usable review, and changes no file. Raises `CancelledError`."""
        paths = self._paths()
        self.rejected += _copies_among(paths)
        for path in progress.through([one for one in paths if re.match(_KEY, one.stem)]):
            try:
                if kept := self.read(path.stem):
                    yield kept
            except CardakError as error:
                self.rejected.append(Rejected.of(path, error))

    def copies(self) -> list[Rejected]:
        """The conflicted copies. They are known by their names, so no file is read."""
        return _copies_among(self._paths())

    def write(self, kept: KeptReview) -> None:
        """Stores a review at once. Raises `OSError`."""
        self.saving(kept).apply()

    def saving(self, kept: KeptReview) -> Write:
        """`write`, for a `SaveQueue`."""
        return writing(self.path_of(kept.key), partial(REVIEW.encode, kept))

    def set_aside(self, key: str, fault: Fault) -> None:
        """Renames an unusable review's file, to make room for a new one."""
        with suppress(OSError):
            move(self.path_of(key), unused_name(self.path_of(key), fault))

    def by_game(self, progress: Progress) -> dict[str, list[DealReview]]:
        """The player's own reviews by the ids of their games: the newest of each deal."""
        newest: dict[str, dict[int, DealReview]] = {}
        for kept in sorted(self.read_all(progress), key=lambda kept: kept.made):
            if kept.game_id:
                newest.setdefault(kept.game_id, {})[kept.review.deal] = kept.review
        return {id: list(deals.values()) for id, deals in newest.items()}

    def _paths(self) -> list[Path]:
        return [path for path in pending.glob(self._folder, "*.json") if not is_by_product(path)]


def _copies_among(paths: list[Path]) -> list[Rejected]:
    error = FileError(Fault.CONFLICT, "its name is no review's key")
    return [Rejected.of(path, error) for path in paths if not re.match(_KEY, path.stem)]

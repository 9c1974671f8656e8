"""What each past game adds to the rating: a file a game, so that none can count twice."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from operator import attrgetter
from pathlib import Path
from typing import Annotated

import msgspec

from cardak.engine.errors import CardakError
from cardak.session.rating.deals import RatedDeal
from cardak.storage import pending
from cardak.storage.files import MEGABYTE, Fault, FileError, Format, is_by_product, writing
from cardak.storage.history import Rejected
from cardak.storage.pending import Write
from cardak.storage.profile import ProfileFolder
from cardak.storage.progress import Progress
from cardak.storage.records import GameId

_Seconds = Annotated[int, msgspec.Meta(ge=-(2**40), le=2**40)]


class RatedGame(msgspec.Struct, frozen=True):
    game_id: GameId
    game: str
    played: _Seconds
    #: Its place among the others: `played`, or later if the computer's date had gone back.
    order: _Seconds
    deals: tuple[RatedDeal, ...]


RATED = Format("cardak.rated", 1, RatedGame, limit=MEGABYTE)


def in_order(games: Iterable[RatedGame], game: str) -> list[RatedGame]:
    """Those of one game, the oldest first."""
    return sorted((one for one in games if one.game == game), key=attrgetter("order", "game_id"))


def deals_of(games: Iterable[RatedGame], game: str) -> list[RatedDeal]:
    return [deal for one in in_order(games, game) for deal in one.deals]


class Ratings:
    def __init__(self, folder: ProfileFolder) -> None:
        self._folder = folder.ratings
        #: The files that `read_all` could not use.
        self.rejected: list[Rejected] = []

    def path_of(self, game_id: str) -> Path:
        return self._folder / f"{game_id}.json"

    def read_all(self, progress: Progress) -> Iterator[RatedGame]:
        """Yields every usable file, and changes none. Raises `CancelledError`."""
        paths = [path for path in pending.glob(self._folder, "*.json") if not is_by_product(path)]
        for path in progress.through(paths):
            try:
                with suppress(FileNotFoundError):
                    rated = RATED.read(path)
                    if rated.game_id != path.stem:
                        raise FileError(Fault.CONFLICT, f"{rated.game_id}.json counts instead")
                    yield rated
            except CardakError as error:
                self.rejected.append(Rejected.of(path, error))

    def saving(self, rated: RatedGame) -> Write:
        return writing(self.path_of(rated.game_id), partial(RATED.encode, rated))

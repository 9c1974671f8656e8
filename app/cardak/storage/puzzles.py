"""A profile's puzzles: a file for each reviewed deal with a mistake. It needs no other file."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

import msgspec

from cardak.engine.errors import CardakError
from cardak.session.puzzles import PuzzleDeal, mistakes_in, puzzles_of
from cardak.session.record import Record
from cardak.storage import pending
from cardak.storage.files import Format, read_json
from cardak.storage.history import History
from cardak.storage.pending import Write
from cardak.storage.profile import ProfileFolder, is_puzzles_key
from cardak.storage.progress import Progress
from cardak.storage.records import RECORD, GameId
from cardak.storage.reviews import KeptReview, Reviews
from cardak.storage.slot import SetAside, Slot


class KeptPuzzles(msgspec.Struct, frozen=True):
    game_id: GameId
    deal: PuzzleDeal

    @property
    def key(self) -> str:
        """The name of its file, without `.json`."""
        return _key(self.game_id, len(self.deal.record.deals) - 1)


PUZZLES = Format("cardak.puzzles", 1, KeptPuzzles)


def checked_puzzles(data: dict[str, Any]) -> KeptPuzzles:
    """Converts a file's object, and replays its moves. Raises `CardakError`."""
    kept = PUZZLES.convert(data)
    kept.deal.positions()
    return kept


@dataclass(slots=True)
class Collection:
    """All of a profile's puzzles, those of them that have no file yet, and the files set aside."""

    deals: list[KeptPuzzles] = field(default_factory=list)
    new: list[KeptPuzzles] = field(default_factory=list)
    troubles: list[SetAside] = field(default_factory=list)

    def due(self, now: datetime) -> list[tuple[str, int]]:
        """Each due puzzle's key and place: those seen before first, and then the new ones."""
        found = [(kept, at) for kept in self.deals for at in kept.deal.due(now)]
        found.sort(key=lambda one: one[0].deal.puzzles[one[1]] is None)
        return [(kept.key, at) for kept, at in found]

    @property
    def next_due(self) -> datetime | None:
        recalls = (one for kept in self.deals for one in kept.deal.puzzles.values())
        return min((one.due for one in recalls if one), default=None)


class Puzzles:
    def __init__(self, folder: ProfileFolder) -> None:
        self._folder = folder

    def slot(self, key: str) -> Slot[KeptPuzzles]:
        return Slot(self._folder.puzzles / f"{key}.json", _read, PUZZLES.encode)

    def slots(self) -> list[Slot[KeptPuzzles]]:
        """The slots of all files and last good copies, but not of conflicted copies."""
        paths = pending.glob(self._folder.puzzles, "*.json")
        keys = {path.stem.removesuffix(".previous") for path in paths}
        return [self.slot(key) for key in sorted(keys) if is_puzzles_key(key)]

    def adding(self, record: Record, kept: KeptReview) -> list[Write]:
        """The write that makes puzzles of a new review's mistakes, if there is need for one."""
        if not (kept.game_id and self._lacks(kept)):
            return []
        new = KeptPuzzles(kept.game_id, puzzles_of(record, kept.review))
        return [self.slot(new.key).saving(new)]

    def collect(self, progress: Progress) -> Collection:
        """Reads all files without replaying them, and makes the puzzles that reviews lack."""
        found = Collection()
        for slot in progress.through(self.slots()):
            try:
                kept: KeptPuzzles | None = _named(PUZZLES.read(slot.path), slot.path)
            except (CardakError, FileNotFoundError):
                kept, trouble = slot.load()
                found.troubles += [trouble] if trouble else []
            found.deals += [kept] if kept else []
        found.new = self._missing(progress)
        found.deals += found.new
        return found

    def _lacks(self, kept: KeptReview) -> bool:
        if not (kept.game_id and mistakes_in(kept.review)):
            return False
        return not self.slot(_key(kept.game_id, kept.review.deal)).exists()

    def _missing(self, progress: Progress) -> list[KeptPuzzles]:
        lacking = list(filter(self._lacks, Reviews(self._folder).read_all(progress)))
        names, new = History(self._folder).files() if lacking else {}, {}
        for kept in progress.through(sorted(lacking, key=lambda kept: kept.made)):
            id = kept.game_id or ""
            # Past games and the review tell of their own unusable files.
            with suppress(CardakError, FileNotFoundError):
                record = RECORD.read(self._folder.games / names.get(id, f"{id}.json"))
                made = KeptPuzzles(id, puzzles_of(record, kept.review))
                made.deal.positions()
                new[made.key] = made
        return list(new.values())


def _key(game_id: str, deal: int) -> str:
    return f"{game_id}-{deal}"


def _read(path: Path) -> KeptPuzzles:
    return _named(checked_puzzles(read_json(path, PUZZLES.limit)), path)


def _named(kept: KeptPuzzles, path: Path) -> KeptPuzzles:
    if kept.key != path.name.partition(".")[0]:
        raise CardakError("it holds the puzzles of another deal")
    return kept

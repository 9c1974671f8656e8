"""A profile's past games, listed from an index that is only a cache of their folder."""

import os
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from operator import attrgetter
from pathlib import Path

import msgspec

import cardak
from cardak.engine.errors import CardakError
from cardak.session.statistics import Outcome, outcome_of
from cardak.storage import pending
from cardak.storage.files import MEGABYTE, Fault, Format, fault_of, write_atomically
from cardak.storage.pending import Write
from cardak.storage.profile import ProfileFolder
from cardak.storage.progress import Progress
from cardak.storage.records import RECORD, SavedGame, game_of
from cardak.storage.save_queue import SaveQueue

#: A file's size, and the time of its last change in nanoseconds.
Stamp = tuple[int, int]

# A long rebuild is saved as it goes, so that a crash does not send it back to the start.
_SAVE_EVERY = 500


class Index(msgspec.Struct, frozen=True):
    """The index file: `games` by file name. One from another `program` is rebuilt."""

    format: str
    version: int
    program: str
    games: dict[str, tuple[Stamp, Outcome]]


INDEX = Format("cardak.index", 2, Index, limit=128 * MEGABYTE)


@dataclass(frozen=True, slots=True)
class Rejected:
    """A file that cannot be used, and is left as it is."""

    path: Path
    fault: Fault
    detail: str

    @classmethod
    def of(cls, path: Path, error: CardakError) -> "Rejected":
        return cls(path, fault_of(error), str(error))


class History:
    """The past games. It starts with the index alone; `catch_up` replays the other files."""

    def __init__(self, folder: ProfileFolder, queue: SaveQueue | None = None) -> None:
        """With a `queue`, saving the index does not wait for the disk."""
        self._queue = queue
        self._games = folder.games
        self._index = folder.path / "index.json"
        self.rejected: list[Rejected] = []
        indexed, stamps = _read_index(self._index), self._scan()
        self._known = {name: one for name, one in indexed.items() if stamps.get(name) == one[0]}
        self._unread = {name: stamp for name, stamp in stamps.items() if name not in self._known}
        self._changed = len(self._known) != len(indexed)

    def catch_up(self, progress: Progress) -> None:
        """Reads the files that the index lacks. Raises `CancelledError`, keeping what was read."""
        try:
            for name in progress.through(sorted(self._unread)):
                self._read(name)
                if (progress.done + 1) % _SAVE_EVERY == 0:
                    self.save()
        finally:
            self.save()
        chosen = self._chosen()
        for name, (_, outcome) in sorted(self._known.items()):
            counted, other = chosen[outcome.id]
            if outcome != other:
                copy = Rejected(self._games / name, Fault.CONFLICT, f"{counted} counts instead")
                if copy not in self.rejected:
                    self.rejected.append(copy)

    def outcomes(self) -> list[Outcome]:
        """The outcomes in the order of play. A game whose file was copied counts once."""
        outcomes = (outcome for _, outcome in self._chosen().values())
        return sorted(outcomes, key=attrgetter("played", "id"))

    def files(self) -> dict[str, str]:
        """The name of each game's file, by the game's id."""
        return {id: name for id, (name, _) in self._chosen().items()}

    def path_of(self, id: str) -> Path:
        return self._games / self.files()[id]

    def note(self, name: str, outcome: Outcome) -> None:
        """Adds a file whose game has just been checked to the index."""
        status = (self._games / name).stat()
        self._known[name] = (status.st_size, status.st_mtime_ns), outcome
        self._changed = True

    def save(self) -> None:
        """Writes the index if it has changed. A failure is ignored, since it is only a cache."""
        if self._changed and self._index.parent.is_dir():
            index = Index(INDEX.name, INDEX.version, cardak.__version__, self._known)
            data, self._changed = msgspec.json.encode(index), False
            write = Write(self._index, lambda: data, partial(_write_index, self._index, data))
            if self._queue:
                self._queue.put(write)
            else:
                write.apply()

    def _chosen(self) -> dict[str, tuple[str, Outcome]]:
        """For each id, the file that counts: of several, the one that was played furthest."""

        def rank(name: str, one: Outcome) -> tuple[bool, int, bool, str]:
            return not one.abandoned, one.deals, name == f"{one.id}.json", name

        chosen: dict[str, tuple[str, Outcome]] = {}
        # A copy, as `catch_up` may be adding to it on another thread.
        for name, (_, one) in self._known.copy().items():
            if one.id not in chosen or rank(name, one) > rank(*chosen[one.id]):
                chosen[one.id] = name, one
        return chosen

    def _read(self, name: str) -> None:
        path, stamp = self._games / name, self._unread.pop(name)
        try:
            file = RECORD.read(path)
            outcome = finished_outcome(game_of(file))
        except FileNotFoundError:
            return
        except CardakError as error:
            self.rejected.append(Rejected.of(path, error))
            return
        # A record from the arena has neither an id nor a date.
        played = outcome.played if file.played else stamp[1] // 10**9
        outcome = msgspec.structs.replace(outcome, id=file.id or name, played=played)
        self._known[name] = stamp, outcome
        self._changed = True

    def _scan(self) -> dict[str, Stamp]:
        # A game that is still queued has no stamp, and is read again once it is written.
        stamps = {path.name: (0, 0) for path in pending.under(self._games)}
        try:
            with os.scandir(self._games) as entries:
                for entry in entries:
                    if _is_game(entry.name) and (stamp := _stamp(entry)):
                        stamps[entry.name] = stamp
        except FileNotFoundError:
            pass
        except OSError as error:
            self.rejected.append(Rejected(self._games, Fault.UNREADABLE, error.strerror or ""))
        return stamps


def finished_outcome(game: SavedGame) -> Outcome:
    """The outcome of a past game. Raises `CardakError` for one that is still on."""
    if not (game.match.over or (game.abandoned and game.match.deal_over)):
        raise CardakError("the game is not finished")
    played = int(game.played.timestamp())
    first = game.contest.deal if game.contest else 0
    outcome = outcome_of(game.match, game.person, game.id, played, game.evening, first)
    return msgspec.structs.replace(outcome, tutored=game.tutored, league=game.league)


def _is_game(name: str) -> bool:
    # macOS leaves "._" files on foreign disks, and a name that is not text cannot go into JSON.
    return name.endswith(".json") and not name.startswith(".") and name.isprintable()


def _stamp(entry: os.DirEntry[str]) -> Stamp | None:
    try:
        status = entry.stat()
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns


def _write_index(path: Path, data: bytes) -> None:
    with suppress(OSError):
        write_atomically(path, data)


def _read_index(path: Path) -> dict[str, tuple[Stamp, Outcome]]:
    try:
        if path.stat().st_size > INDEX.limit:
            return {}
        index = msgspec.json.decode(path.read_bytes(), type=Index)
    except (OSError, msgspec.DecodeError, UnicodeError, RecursionError):
        return {}
    ours = INDEX.name, INDEX.version, cardak.__version__
    return index.games if (index.format, index.version, index.program) == ours else {}

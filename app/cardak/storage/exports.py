"""Exports a whole profile as one file, and imports one."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec.json import encode

from cardak.engine.errors import CardakError, quoted
from cardak.session.campaign import campaign
from cardak.session.names import free_name, is_taken, tidied
from cardak.session.statistics import Outcome
from cardak.storage.files import (
    MEGABYTE,
    Fault,
    FileError,
    Format,
    fault_of,
    parsed,
    read_bytes,
    read_json,
    write_atomically,
)
from cardak.storage.history import History, Rejected, finished_outcome
from cardak.storage.notebooks import NOTEBOOK, new_key, notebook_of
from cardak.storage.parties import (
    PARTY,
    TICKETS,
    SavedParty,
    Tickets,
    checked,
    friends_slots,
    place_for,
)
from cardak.storage.places import PLACES
from cardak.storage.profile import PROFILE, Profile, ProfileFolder
from cardak.storage.progress import Progress
from cardak.storage.puzzles import PUZZLES, Puzzles, checked_puzzles
from cardak.storage.ratings import RATED, Ratings
from cardak.storage.records import RECORD, RecordFile, SavedGame, file_of, game_of, read_game
from cardak.storage.reviews import REVIEW, Reviews
from cardak.storage.roster import Roster
from cardak.storage.slot import Slot

T = TypeVar("T")
#: Reads a whole file's object, or raises `CardakError`.
_Check = Callable[[dict[str, Any]], T]


class Export(msgspec.Struct, frozen=True):
    """The export file. Each part is a whole file of its own format, with its own version."""

    profile: msgspec.Raw
    saves: list[msgspec.Raw]
    games: list[msgspec.Raw]
    reviews: list[msgspec.Raw] = []  # msgspec copies an empty default.
    friends: list[msgspec.Raw] = []
    notebooks: list[msgspec.Raw] = []
    puzzles: list[msgspec.Raw] = []
    ratings: list[msgspec.Raw] = []


class _Header(msgspec.Struct):
    format: Any = None
    version: Any = None


EXPORT = Format("cardak.export", 1, Export, limit=1024 * MEGABYTE)


@dataclass(frozen=True, slots=True)
class Exported:
    path: Path
    games: int
    #: The files whose content went in, and those that could not be used.
    included: list[Path]
    left_out: list[Rejected]


def export_profile(
    folder: ProfileFolder, profile: Profile, path: Path, progress: Progress
) -> Exported:
    """Writes the export, without games that do not replay. Raises `OSError`, `CancelledError`."""
    history = History(folder)
    history.catch_up(progress)
    left_out = list(history.rejected)
    places = *PLACES, *folder.contest_places()
    saves = _last_good(map(folder.save_slot, places), _read_save, left_out)
    read_party = partial(_read_unchanged, _party_or_tickets, PARTY.limit)
    friends = _last_good(friends_slots(folder), read_party, left_out)
    read_notebook = partial(_read_unchanged, notebook_of, NOTEBOOK.limit)
    notebooks = _last_good(folder.notebooks.slots(), read_notebook, left_out)
    read_puzzles = partial(_read_unchanged, checked_puzzles, PUZZLES.limit)
    puzzles = _last_good(progress.through(Puzzles(folder).slots()), read_puzzles, left_out)
    games = {}
    for name in progress.through(sorted(history.files().values())):
        try:
            games[folder.games / name] = encode(read_json(folder.games / name, RECORD.limit))
        except CardakError as error:
            left_out.append(Rejected.of(folder.games / name, error))
    stored = Reviews(folder)
    reviews = {
        stored.path_of(kept.key): encode(REVIEW.to_builtins(kept))
        for kept in stored.read_all(progress)
    }
    ratings = Ratings(folder)
    rated = {
        ratings.path_of(one.game_id): encode(RATED.to_builtins(one))
        for one in ratings.read_all(progress)
    }
    left_out += stored.rejected + ratings.rejected
    head = f'{{"format": "{EXPORT.name}", "version": {EXPORT.version},\n"profile": '.encode()
    parts = (
        head + encode(PROFILE.to_builtins(profile)),
        b'"saves": [\n' + b",\n".join(saves.values()) + b"\n]",
        b'"friends": [\n' + b",\n".join(friends.values()) + b"\n]",
        b'"notebooks": [\n' + b",\n".join(notebooks.values()) + b"\n]",
        b'"puzzles": [\n' + b",\n".join(puzzles.values()) + b"\n]",
        b'"ratings": [\n' + b",\n".join(rated.values()) + b"\n]",
        b'"games": [\n' + b",\n".join(games.values()) + b"\n]",
        b'"reviews": [\n' + b",\n".join(reviews.values()) + b"\n]}\n",
    )
    if sum(map(len, parts)) > EXPORT.limit:
        raise FileError(Fault.OVERSIZED, f"it would be larger than {EXPORT.limit // MEGABYTE} MB")
    write_atomically(path, b",\n".join(parts))
    included = [*saves, *friends, *notebooks, *puzzles, *games, *reviews, *rated]
    return Exported(path, len(games), included, left_out)


def import_profile(
    roster: Roster, path: Path, names: Collection[str], progress: Progress, *, unnamed: str = ""
) -> str:
    """Makes a new profile, with a name that is not among `names`, and returns its id.

    `unnamed` is what a profile without a name is called, should it need a number.
    Every game is replayed before the first write. Raises `CardakError`, `OSError` or
    `CancelledError`, and then nothing has changed.
    """
    raw = read_bytes(path, EXPORT.limit)
    EXPORT.check_header(msgspec.structs.asdict(parsed(raw, _Header)))
    export = parsed(raw, Export)
    profile, saves = _checked_profile(export.profile), _checked_saves(export.saves)
    games = _checked_games(export.games, progress)
    reviews = _checked(export.reviews, REVIEW.convert, "review {number}")
    friends = _checked(export.friends, _party_or_tickets, "a game with friends")
    notebooks = _checked(export.notebooks, notebook_of, "notebook {number}")
    puzzles = _checked(export.puzzles, checked_puzzles, "puzzles {number}")
    rated = _checked(export.ratings, RATED.convert, "rated game {number}")
    with roster.staging() as (id, folder):
        history = History(folder)
        for outcome, part in progress.through(games):
            file = msgspec.structs.replace(_record(part), id=outcome.id)
            write_atomically(folder.games / f"{outcome.id}.json", RECORD.encode(file))
            history.note(f"{outcome.id}.json", outcome)
        history.save()
        for kept in progress.through(reviews):
            Reviews(folder).write(kept)
        for one in progress.through(rated):
            Ratings(folder).saving(one).apply()
        for game in saves:
            folder.save_slot(game.place).save(game)
        for party in friends:
            place_for(folder, party).save(party)
        for book in notebooks:
            folder.notebooks.slot(new_key()).save(book)
        for deal in progress.through(puzzles):
            Puzzles(folder).slot(deal.key).save(deal)
        name = tidied(profile.name)
        if is_taken(name, names):
            name = free_name(name or unnamed, names)
        folder.slot.save(msgspec.structs.replace(profile, name=name))
    return id


def _last_good(
    slots: Iterable[Slot[Any]], read: Callable[[Path], object], left_out: list[Rejected]
) -> dict[Path, bytes]:
    """The JSON that `read` gives for each slot's file, or else for its last good copy."""
    found = {}
    for slot in slots:
        for path in slot.paths:
            try:
                with suppress(FileNotFoundError):
                    found[path] = encode(read(path))
                    break
            except CardakError as error:
                left_out.append(Rejected.of(path, error))
    return found


def _read_save(path: Path) -> object:
    game = read_game(path)
    _check_place(game, path.name.partition(".")[0])
    return RECORD.to_builtins(file_of(game))


def _read_unchanged(check: _Check[object], limit: int, path: Path) -> object:
    data = read_json(path, limit)
    check(data)
    return data


def _party_or_tickets(data: dict[str, Any]) -> SavedParty | Tickets:
    if data.get("format") == TICKETS.name:
        return TICKETS.convert(data)
    return checked(PARTY.convert(data))


def _check_place(game: SavedGame, place: str) -> None:
    if game.place != place:
        raise CardakError(f"it belongs in {quoted(game.place)}")
    if game.evening and not campaign().evening(game.evening):
        raise CardakError(f"there is no evening {quoted(game.evening)}")


def _record(part: msgspec.Raw) -> RecordFile:
    if len(part) > RECORD.limit:
        raise FileError(Fault.OVERSIZED, f"it is larger than {RECORD.limit // MEGABYTE} MB")
    return RECORD.convert(parsed(bytes(part), dict[str, Any]))


def _checked_profile(part: msgspec.Raw) -> Profile:
    with _naming("the profile"):
        profile = PROFILE.convert(parsed(bytes(part), dict[str, Any]))
        for key, best in profile.evenings.items():
            if min(best.place, best.tries) < 1:
                raise CardakError(f"the result of the evening {quoted(key)} is impossible")
    return profile


def _checked_saves(parts: list[msgspec.Raw]) -> list[SavedGame]:
    saves: dict[str, SavedGame] = {}
    for number, part in enumerate(parts, 1):
        with _naming(f"saved game {number}"):
            game = game_of(_record(part))
            _check_place(game, game.place)
            if saves.setdefault(game.place, game) is not game:
                raise CardakError(f"another is saved as {quoted(game.place)}")
    return list(saves.values())


def _checked_games(
    parts: list[msgspec.Raw], progress: Progress
) -> list[tuple[Outcome, msgspec.Raw]]:
    games: dict[str, tuple[Outcome, msgspec.Raw]] = {}
    for number, part in enumerate(progress.through(parts), 1):
        with _naming(f"game {number}"):
            outcome = finished_outcome(game_of(_record(part)))
            if outcome.id in games:
                raise CardakError(f"another game has the id {outcome.id}")
        games[outcome.id] = outcome, part
    return list(games.values())


def _checked(parts: list[msgspec.Raw], check: _Check[T], name: str) -> list[T]:
    """Reads each part with `check`. `name` is what an error calls a part, with its `{number}`."""
    found = []
    for number, part in enumerate(parts, 1):
        with _naming(name.format(number=number)):
            found.append(check(parsed(bytes(part), dict[str, Any])))
    return found


@contextmanager
def _naming(part: str) -> Iterator[None]:
    """Puts the name of a part before the message of an error in it."""
    try:
        yield
    except CardakError as error:
        raise FileError(fault_of(error), f"{part}: {error}") from error

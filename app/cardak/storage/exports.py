"""A whole profile as one file, to move house or to keep."""

from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from cardak.engine.errors import CardakError, quoted
from cardak.session.campaign import campaign
from cardak.session.names import free_name, is_taken, tidied
from cardak.session.statistics import Outcome
from cardak.storage.files import (
    MEGABYTE,
    Fault,
    FileError,
    Format,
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
from cardak.storage.records import RECORD, RecordFile, SavedGame, file_of, game_of, read_game
from cardak.storage.reviews import REVIEW, Reviews
from cardak.storage.roster import Roster
from cardak.storage.slot import Slot

T = TypeVar("T")
#: Reads a whole file's object, or raises `CardakError`.
_Check = Callable[[dict[str, Any]], T]


class Export(msgspec.Struct, frozen=True):
    """Each part is a whole file of its own format, with its own version."""

    profile: msgspec.Raw
    saves: list[msgspec.Raw]
    games: list[msgspec.Raw]
    reviews: list[msgspec.Raw] = []  # msgspec copies an empty default.
    friends: list[msgspec.Raw] = []
    notebooks: list[msgspec.Raw] = []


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
    """Takes only games that replay, so the file imports. Raises `OSError`, `CancelledError`."""
    history = History(folder)
    history.catch_up(progress)
    left_out = list(history.rejected)
    saves = _saves(folder, left_out)
    friends = _last_good(friends_slots(folder), _party_or_tickets, PARTY.limit, left_out)
    notebooks = _last_good(folder.notebooks.slots(), notebook_of, NOTEBOOK.limit, left_out)
    games = {}
    for name in progress.through(sorted(history.files().values())):
        try:
            games[folder.games / name] = _line(read_json(folder.games / name, RECORD.limit))
        except CardakError as error:
            left_out.append(Rejected.of(folder.games / name, error))
    shelf = Reviews(folder)
    reviews = {
        shelf.path_of(kept.key): _line(msgspec.json.decode(REVIEW.encode(kept)))
        for kept in shelf.read_all(progress)
    }
    left_out += shelf.rejected
    head = f'{{"format": "{EXPORT.name}", "version": {EXPORT.version},\n"profile": '.encode()
    parts = (
        head + _line(msgspec.json.decode(PROFILE.encode(profile))),
        b'"saves": [\n' + b",\n".join(saves.values()) + b"\n]",
        b'"friends": [\n' + b",\n".join(friends.values()) + b"\n]",
        b'"notebooks": [\n' + b",\n".join(notebooks.values()) + b"\n]",
        b'"games": [\n' + b",\n".join(games.values()) + b"\n]",
        b'"reviews": [\n' + b",\n".join(reviews.values()) + b"\n]}\n",
    )
    if sum(map(len, parts)) > EXPORT.limit:
        raise FileError(Fault.OVERSIZED, f"it would be larger than {EXPORT.limit // MEGABYTE} MB")
    write_atomically(path, b",\n".join(parts))
    return Exported(path, len(games), [*saves, *friends, *notebooks, *games, *reviews], left_out)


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
    with roster.staging() as (id, folder):
        history = History(folder)
        for outcome, part in progress.through(games):
            file = msgspec.structs.replace(_record(part), id=outcome.id)
            write_atomically(folder.games / f"{outcome.id}.json", RECORD.encode(file))
            history.note(f"{outcome.id}.json", outcome)
        history.save()
        for kept in progress.through(reviews):
            Reviews(folder).write(kept)
        for game in saves:
            folder.save_slot(game.place).save(game)
        for party in friends:
            place_for(folder, party).save(party)
        for book in notebooks:
            folder.notebooks.slot(new_key()).save(book)
        name = tidied(profile.name)
        if is_taken(name, names):
            name = free_name(name or unnamed, names)
        folder.slot.save(msgspec.structs.replace(profile, name=name))
    return id


def _line(data: object) -> bytes:
    return msgspec.json.encode(data)


def _saves(folder: ProfileFolder, left_out: list[Rejected]) -> dict[Path, bytes]:
    """Each game in progress from its file, or else from its last good copy."""
    saves = {}
    for place in PLACES:
        for path in folder.save_slot(place).paths:
            try:
                with suppress(FileNotFoundError):
                    game = read_game(path)
                    _check_place(game, place)
                    saves[path] = _line(msgspec.json.decode(RECORD.encode(file_of(game))))
                    break
            except CardakError as error:
                left_out.append(Rejected.of(path, error))
    return saves


def _last_good(
    slots: Iterable[Slot[Any]], check: _Check[object], limit: int, left_out: list[Rejected]
) -> dict[Path, bytes]:
    """As `_saves`, for files that go in as they are."""
    found = {}
    for slot in slots:
        for path in slot.paths:
            try:
                with suppress(FileNotFoundError):
                    data = read_json(path, limit)
                    check(data)
                    found[path] = _line(data)
                    break
            except CardakError as error:
                left_out.append(Rejected.of(path, error))
    return found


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
    try:
        profile = PROFILE.convert(parsed(bytes(part), dict[str, Any]))
        for key, best in profile.evenings.items():
            if min(best.place, best.tries) < 1:
                raise CardakError(f"the result of the evening {quoted(key)} is impossible")
    except CardakError as error:
        raise _within("the profile", error) from error
    return profile


def _checked_saves(parts: list[msgspec.Raw]) -> list[SavedGame]:
    saves: dict[str, SavedGame] = {}
    for number, part in enumerate(parts, 1):
        try:
            game = game_of(_record(part))
            _check_place(game, game.place)
            if saves.setdefault(game.place, game) is not game:
                raise CardakError(f"another is saved as {quoted(game.place)}")
        except CardakError as error:
            raise _within(f"saved game {number}", error) from error
    return list(saves.values())


def _checked_games(
    parts: list[msgspec.Raw], progress: Progress
) -> list[tuple[Outcome, msgspec.Raw]]:
    games: dict[str, tuple[Outcome, msgspec.Raw]] = {}
    for number, part in enumerate(progress.through(parts), 1):
        try:
            outcome = finished_outcome(game_of(_record(part)))
            if outcome.id in games:
                raise CardakError(f"another game has the id {outcome.id}")
        except CardakError as error:
            raise _within(f"game {number}", error) from error
        games[outcome.id] = outcome, part
    return list(games.values())


def _checked(parts: list[msgspec.Raw], check: _Check[T], name: str) -> list[T]:
    """`name` is what a message calls a part, with its `{number}`."""
    found = []
    for number, part in enumerate(parts, 1):
        try:
            found.append(check(parsed(bytes(part), dict[str, Any])))
        except CardakError as error:
            raise _within(name.format(number=number), error) from error
    return found


def _within(part: str, error: CardakError) -> FileError:
    fault = error.fault if isinstance(error, FileError) else Fault.DAMAGED
    return FileError(fault, f"{part}: {error}")

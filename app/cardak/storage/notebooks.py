"""The notebooks of real tables: a file each, in the profile's folder."""

import secrets
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

import msgspec

from cardak.engine.errors import CardakError
from cardak.engine.games import find_game, find_scorer
from cardak.session.names import LONGEST_NAME, tidied
from cardak.session.scorebook import Entry, EntryError, Scorebook
from cardak.storage import pending
from cardak.storage.files import MEGABYTE, Format, is_by_product, read_json
from cardak.storage.pending import Write
from cardak.storage.slot import SetAside, Slot

_Name = Annotated[str, msgspec.Meta(max_length=LONGEST_NAME)]


class _EntryRecord(msgspec.Struct, frozen=True, omit_defaults=True):
    ending: dict[str, Any]
    #: By player, and checked against the ending.
    scores: tuple[int, ...] | None = None
    struck: bool = False


class _NotebookFile(msgspec.Struct, frozen=True):
    game: str
    rules: dict[str, Any]
    names: tuple[_Name, ...]
    started: Annotated[datetime, msgspec.Meta(tz=True)]
    entries: tuple[_EntryRecord, ...]


NOTEBOOK = Format("cardak.notebook", 1, _NotebookFile, limit=MEGABYTE)


def encode_notebook(book: Scorebook) -> bytes:
    entries = tuple(
        _EntryRecord(msgspec.to_builtins(line.entry.ending), line.scores, line.entry.struck)
        for line in book.lines
    )
    file = _NotebookFile(book.game_name, dict(book.options), book.names, book.started, entries)
    return NOTEBOOK.encode(file)


def notebook_of(data: dict[str, Any]) -> Scorebook:
    """Reads a notebook from its JSON, scoring every entry again. Raises `CardakError`."""
    file = NOTEBOOK.convert(data)
    game, entries = find_game(file.game).name, []
    for place, record in enumerate(file.entries):
        try:
            ending = msgspec.convert(record.ending, find_scorer(game).Ending)
        except msgspec.ValidationError as error:
            raise EntryError(place, error) from error
        entries.append(Entry(ending, record.struck))
    names = tuple(map(tidied, file.names))
    if not all(names):
        raise CardakError("a name is empty")
    book = Scorebook(game, file.rules, names, file.started, tuple(entries))
    for place, (record, line) in enumerate(zip(file.entries, book.lines, strict=True)):
        if record.scores not in (None, line.scores):
            raise EntryError(place, f"its ending gives the scores {list(line.scores)}")
    return book


def read_notebook(path: Path) -> Scorebook:
    """Reads a notebook's file. Raises `CardakError`, or `FileNotFoundError` for none."""
    return notebook_of(read_json(path, NOTEBOOK.limit))


def new_key() -> str:
    return secrets.token_hex(8)


def is_copy(key: str) -> bool:
    """Whether something else named the file, as a sync tool does with a conflicted copy."""
    return not key.isalnum()


class Notebooks:
    """A profile's notebooks by key, which is the name of the file without `.json`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        #: Those that have been read or changed. They are ahead of a disk that refuses.
        self.books: dict[str, Scorebook] = {}
        self._slots: dict[str, Slot[Scorebook]] = {}
        self._met: set[str] = set()

    def slot(self, key: str) -> Slot[Scorebook]:
        if key not in self._slots:
            self._slots[key] = Slot(self.path / f"{key}.json", read_notebook, encode_notebook)
        return self._slots[key]

    def slots(self) -> list[Slot[Scorebook]]:
        """The slots of all files on the disk, last good copies and conflicted copies included."""
        stems = {path.stem.removesuffix(".previous") for path in pending.glob(self.path, "*.json")}
        return [self.slot(stem) for stem in sorted(stems) if not is_by_product(Path(stem))]

    def catch_up(self) -> list[SetAside]:
        """Adds the files not met before to `books`, and returns what had to be set aside."""
        troubles = []
        for slot in self.slots():
            key = slot.path.stem
            if key not in self._met and key not in self.books:
                book, trouble = slot.load()
                if book:
                    self.books[key] = book
                if trouble:
                    troubles.append(trouble)
            self._met.add(key)
        return troubles

    def delete(self, key: str) -> Write:
        """Forgets a notebook, and returns the write that removes its files."""
        del self.books[key]
        return self.slot(key).clearing()

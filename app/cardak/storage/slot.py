"""A file that is rewritten often, with its last good copy beside it."""

import errno
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

import msgspec
from msgspec.structs import replace

from cardak.engine.errors import CardakError
from cardak.storage import pending
from cardak.storage.files import Fault, fault_of, move, unused_name, write_atomically
from cardak.storage.pending import Write

T = TypeVar("T")


class SetAside(msgspec.Struct, frozen=True):
    """A file that could not be used: why, where it is now, and whether its copy stands in."""

    fault: Fault
    detail: str
    path: Path
    recovered: bool = False


class Slot(Generic[T]):
    """A file and its last good copy. One for which `read` raises is set aside, not replaced."""

    def __init__(self, path: Path, read: Callable[[Path], T], encode: Callable[[T], bytes]) -> None:
        self.path = path
        self._copy = path.with_name(f"{path.stem}.previous{path.suffix}")
        self._read = read
        self._encode = encode
        self._stuck: list[Path] = []

    @property
    def paths(self) -> tuple[Path, Path]:
        """The file, and its last good copy."""
        return self.path, self._copy

    def exists(self) -> bool:
        return any(map(pending.exists, self.paths))

    def peek(self) -> T:
        """Reads the file and changes nothing on the disk. Raises whatever `read` does."""
        return self._read(self.path)

    def load(self) -> tuple[T | None, SetAside | None]:
        """What the file holds, or else its last good copy; and what had to be set aside."""
        trouble = None
        for path in self.paths:
            try:
                return self._read(path), trouble and replace(trouble, recovered=True)
            except FileNotFoundError:
                continue
            except CardakError as error:
                aside = self._set_aside(path, error)
                trouble = trouble or aside
        return None, trouble

    def save(self, value: T) -> None:
        """Writes the value, and keeps the old file as the copy. Raises `OSError`."""
        self._clear_the_way()
        write_atomically(self.path, self._encode(value), keep_as=self._copy)

    def clear(self) -> None:
        self._clear_the_way()
        # The copy goes first: left alone by a crash, it would pass for the file.
        self._copy.unlink(missing_ok=True)
        self.path.unlink(missing_ok=True)

    def saving(self, value: T) -> Write:
        """`save`, for a `SaveQueue`. The value must not change afterwards."""
        return Write(self.path, partial(self._encode, value), partial(self.save, value))

    def clearing(self) -> Write:
        """`clear`, for a `SaveQueue`."""
        return Write(self.path, None, self.clear, self._copy)

    def _set_aside(self, path: Path, error: CardakError) -> SetAside:
        fault = fault_of(error)
        aside = unused_name(path, fault)
        try:
            move(path, aside)
        except OSError:
            self._stuck.append(path)
            aside = path
        return SetAside(fault, str(error), aside)

    def _clear_the_way(self) -> None:
        """Sets aside the bad files that could not be moved when they were found."""
        while self._stuck:
            path = self._stuck[-1]
            try:
                move(path, unused_name(path, Fault.DAMAGED))
            except OSError as error:
                if error.errno != errno.ENOENT:
                    raise
            self._stuck.pop()

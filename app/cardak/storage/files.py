"""Versioned JSON files, written atomically."""

import errno
import json
import os
import re
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from cardak.engine.errors import CardakError, quoted
from cardak.storage import pending
from cardak.storage.pending import Write

T = TypeVar("T")

MEGABYTE = 1024 * 1024

# On Windows a virus scanner or an indexer may hold a file for a moment.
_LOCKED_WAITS = (0.01, 0.05, 0.2)


class Fault(StrEnum):
    DAMAGED = "damaged"
    OVERSIZED = "oversized"
    NEWER = "newer"
    UNREADABLE = "unreadable"
    #: A second version of a file, as a sync tool leaves it.
    CONFLICT = "conflict"


# Hidden files, last good copies, and files that were set aside with a notice.
_BY_PRODUCT = re.compile(rf"\A\.|\.previous\b|\.(?:edited|{'|'.join(Fault)})-\d{{8}}-\d{{6}}")


class FileError(CardakError):
    """A file that cannot be used. `fault` says in which way."""

    def __init__(self, fault: Fault, message: str) -> None:
        super().__init__(message)
        self.fault = fault


def fault_of(error: CardakError) -> Fault:
    return error.fault if isinstance(error, FileError) else Fault.DAMAGED


class FormatError(FileError):
    """Sound JSON, but another kind of file than the one that was asked for."""

    def __init__(self, found: object, wanted: str) -> None:
        super().__init__(Fault.DAMAGED, f"its format is {quoted(found)}, not '{wanted}'")
        self.found = found


class Format(msgspec.Struct, Generic[T], frozen=True):
    """One kind of file: an object with `format`, `version` and the fields of `body`."""

    name: str
    version: int
    body: type[T]
    limit: int = 8 * MEGABYTE

    def to_builtins(self, value: T) -> dict[str, Any]:
        return {"format": self.name, "version": self.version, **msgspec.to_builtins(value)}

    def encode(self, value: T) -> bytes:
        return msgspec.json.format(msgspec.json.encode(self.to_builtins(value)), indent=1) + b"\n"

    def read(self, path: Path) -> T:
        return self.convert(read_json(path, self.limit))

    def convert(self, data: dict[str, Any]) -> T:
        self.check_header(data)
        try:
            return msgspec.convert(data, self.body, str_keys=True)
        except msgspec.ValidationError as error:
            raise FileError(Fault.DAMAGED, str(error)) from error

    def check_header(self, data: dict[str, Any]) -> None:
        name, version = data.get("format"), data.get("version")
        if name != self.name:
            raise FormatError(name, self.name)
        if type(version) is not int or version < 1:
            raise FileError(Fault.DAMAGED, f"{quoted(version)} is no format version")
        if version > self.version:
            message = f"a newer Çardak wrote it (format {version}; this one reads {self.version})"
            raise FileError(Fault.NEWER, message)


def read_bytes(path: Path, limit: int) -> bytes:
    """A file's newest content, queued or written. Raises `FileError` or `FileNotFoundError`."""
    if write := pending.find(path):
        if write.content is None:
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(path))
        return write.content()
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            # A pipe has no size, so it is read up to the limit.
            raw = b"" if size > limit else file.read((size or limit) + 1)
    except (FileNotFoundError, NotADirectoryError) as error:
        raise FileNotFoundError(error.errno, error.strerror, error.filename) from error
    except OSError as error:
        raise FileError(Fault.UNREADABLE, error.strerror or str(error)) from error
    if max(size, len(raw)) > limit:
        raise FileError(Fault.OVERSIZED, f"it is larger than {limit // MEGABYTE} MB")
    return raw


def read_json(path: Path, limit: int) -> dict[str, Any]:
    """The object in a file. Raises `FileError`, or `FileNotFoundError` if there is no file."""
    return parsed(read_bytes(path, limit), dict[str, Any])


def parsed(raw: bytes, shape: type[T]) -> T:
    """JSON in any encoding that an editor may have given it. Raises `FileError`."""
    try:
        return msgspec.json.decode(raw.decode(json.detect_encoding(raw)), type=shape)
    except msgspec.ValidationError as error:
        raise FileError(Fault.DAMAGED, str(error)) from error
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise FileError(Fault.DAMAGED, f"it is not JSON: {error}") from error


def write_atomically(path: Path, data: bytes, keep_as: Path | None = None) -> None:
    """Leaves the old content or the new, never a part. The old moves to `keep_as`, if given."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(path.name + ".tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            _sync(file.fileno())
        if keep_as and path.exists():
            move(path, keep_as)
        move(draft, path)
    except OSError:
        if draft.is_file():
            draft.unlink()
        raise
    # The new name must outlast a power cut too. Windows and some file systems sync no folders.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            _sync(folder)
        finally:
            os.close(folder)


def writing(path: Path, content: Callable[[], bytes]) -> Write:
    """`write_atomically`, for a `SaveQueue`."""
    return Write(path, content, lambda: write_atomically(path, content()))


def removing(path: Path) -> Write:
    """The removal of a file, for a `SaveQueue`."""
    return Write(path, None, partial(path.unlink, missing_ok=True))


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        # There fsync stops at the drive's cache. A network share refuses to go further.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def move(source: Path, target: Path) -> None:
    for wait in _LOCKED_WAITS:
        try:
            source.replace(target)
            return
        except PermissionError:
            time.sleep(wait)
    source.replace(target)


def unused_name(path: Path, note: str) -> Path:
    """A path beside this one, with the note and the time in its name, that nothing has yet."""
    stem = f"{path.stem}.{note}-{time.strftime('%Y%m%d-%H%M%S')}"
    free, count = path.with_name(stem + path.suffix), 1
    while free.exists():
        count += 1
        free = path.with_name(f"{stem}-{count}{path.suffix}")
    return free


def is_by_product(path: Path) -> bool:
    """Whether a file is hidden, a last good copy, or one that was set aside.

    >>> [is_by_product(Path(name)) for name in ("a.previous.json", "a.sync-conflict-1.json")]
    [True, False]
    """
    return _BY_PRODUCT.search(path.name) is not None

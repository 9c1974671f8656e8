"""The queued writes, which readers see as if they were already on the disk.

Like the system's own cache, this is one table for the whole process, by path. A `SaveQueue` fills
it, and `files.read_bytes`, `exists` and `glob` look here first, so no reader waits for a write.
"""

from collections.abc import Callable
from pathlib import Path

import msgspec


class Write(msgspec.Struct, frozen=True, eq=False):
    """A change to one file. `apply` makes it, can be repeated, and raises `OSError`."""

    path: Path
    #: Gives the new content. None for a removal.
    content: Callable[[], bytes] | None
    apply: Callable[[], object]
    #: The file's last good copy, which a removal takes too.
    copy: Path | None = None


_newest: dict[Path, Write] = {}


def add(write: Write) -> None:
    _newest[write.path] = write


def discard(write: Write) -> None:
    """Forgets a write, unless a newer one has taken its place."""
    if _newest.get(write.path) is write:
        del _newest[write.path]


def find(path: Path) -> Write | None:
    """The queued write that decides what this file holds, if there is one."""
    writes = _newest.copy()
    removals = (one for one in writes.values() if one.copy == path and not one.content)
    return writes.get(path) or next(removals, None)


def under(folder: Path) -> list[Path]:
    """The files at any depth of a folder that have content queued."""
    writes = _newest.copy().values()
    return [one.path for one in writes if one.content and one.path.is_relative_to(folder)]


def exists(path: Path) -> bool:
    write = find(path)
    return write.content is not None if write else path.exists()


def glob(folder: Path, pattern: str) -> list[Path]:
    """The matching files of a folder, sorted, as they will be once the queue is empty."""
    queued = [path for path in under(folder) if path.parent == folder and path.match(pattern)]
    found = {*queued, *folder.glob(pattern)}
    return sorted(path for path in found if not (write := find(path)) or write.content)

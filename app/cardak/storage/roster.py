"""The profiles on this computer. There is no list but their folders."""

import re
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cardak.engine.errors import CardakError
from cardak.storage import pending
from cardak.storage.files import move
from cardak.storage.profile import PROFILE, Profile, ProfileFolder

_ID = re.compile(r"[0-9a-z]{1,32}")
_STAGED = ".staged-"


class Roster:
    def __init__(self, data: Path) -> None:
        self.path = data / "profiles"
        self.backups = data / "backups"

    def folder(self, id: str) -> ProfileFolder:
        if not _ID.fullmatch(id):
            raise ValueError(f"{id!r} is no profile id")
        return ProfileFolder(self.path / id)

    def profiles(self) -> dict[str, Profile]:
        """Every profile by its id. Nothing is changed: one that cannot be read has no name."""
        ids = self.unsaved()
        with suppress(OSError):
            ids |= {p.name for p in self.path.iterdir() if _ID.fullmatch(p.name) and p.is_dir()}
        return {id: peek(self.folder(id)) for id in sorted(ids)}

    def unsaved(self) -> set[str]:
        """The ids of the profiles that have content in a `SaveQueue`."""
        return {path.relative_to(self.path).parts[0] for path in pending.under(self.path)}

    @contextmanager
    def staging(self, id: str | None = None) -> Iterator[tuple[str, ProfileFolder]]:
        """An id, new unless given, and a folder that takes its name if the block ends well."""
        for left_by_a_crash in self.path.glob(f"{_STAGED}*"):
            shutil.rmtree(left_by_a_crash, ignore_errors=True)
        id = id or new_id()
        staged = self.path / f"{_STAGED}{id}"
        staged.mkdir(parents=True)
        try:
            yield id, ProfileFolder(staged)
            move(staged, self.path / id)
        finally:
            shutil.rmtree(staged, ignore_errors=True)


def new_id() -> str:
    return secrets.token_hex(6)


def peek(folder: ProfileFolder) -> Profile:
    """The profile, or its last good copy, or an empty one. Nothing is set aside."""
    for path in folder.slot.paths:
        with suppress(FileNotFoundError, CardakError):
            return PROFILE.read(path)
    return Profile()

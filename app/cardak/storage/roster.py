"""The profiles on this computer. There is no list but their folders."""

import re
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cardak.engine.errors import CardakError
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
        try:
            paths = sorted(self.path.iterdir())
        except OSError:
            return {}
        return {
            p.name: peek(ProfileFolder(p)) for p in paths if _ID.fullmatch(p.name) and p.is_dir()
        }

    def create(self, profile: Profile) -> str:
        """Returns the new profile's id. Raises `OSError`."""
        with self.staging() as (id, folder):
            folder.slot.save(profile)
        return id

    @contextmanager
    def staging(self, id: str | None = None) -> Iterator[tuple[str, ProfileFolder]]:
        """An id, new unless given, and a folder that takes its name if the block ends well."""
        for left_by_a_crash in self.path.glob(f"{_STAGED}*"):
            shutil.rmtree(left_by_a_crash, ignore_errors=True)
        id = id or secrets.token_hex(6)
        staged = self.path / f"{_STAGED}{id}"
        staged.mkdir(parents=True)
        try:
            yield id, ProfileFolder(staged)
            move(staged, self.path / id)
        finally:
            shutil.rmtree(staged, ignore_errors=True)


def peek(folder: ProfileFolder) -> Profile:
    """The profile, or its last good copy, or an empty one. Nothing is set aside."""
    for path in folder.slot.paths:
        with suppress(FileNotFoundError, CardakError):
            return PROFILE.read(path)
    return Profile()

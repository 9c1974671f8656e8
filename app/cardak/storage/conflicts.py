"""Finds the copies that a sync tool leaves when a file was changed on two computers.

Each tool names them in its own way, so a copy is any file whose name Çardak would not give.
"""

from contextlib import suppress
from pathlib import Path

from cardak.storage.files import is_by_product
from cardak.storage.folders import Folders
from cardak.storage.places import PLACES
from cardak.storage.profile import ProfileFolder, is_puzzles_key


def conflicted_copies(
    folders: Folders, profile: ProfileFolder, *, puzzles: bool = True
) -> list[Path]:
    """The copies of files that exist only once: settings, profiles and games in progress.

    Only the search among the `puzzles` takes longer the more games have been played.
    """
    expected = (
        (folders.config, "settings*.json", ("settings",)),
        (profile.path, "profile*.json", ("profile",)),
        (profile.path / "saves", "*.json", (*PLACES, *profile.contest_places())),
        (profile.path / "friends", "*.json", ("here", "hosted", "tickets")),
    )
    found: list[Path] = []
    with suppress(OSError):
        for folder, pattern, stems in expected:
            found += (path for path in folder.glob(pattern) if path.stem not in stems)
        if puzzles:
            found += (p for p in profile.puzzles.glob("*.json") if not is_puzzles_key(p.stem))
        found += (p for p in profile.path.parent.glob("*") if p.is_dir() and not p.name.isalnum())
    return sorted(path for path in found if not is_by_product(path))

"""Resetting and deleting a profile. Both start from a backup, and destroy only what it holds."""

from contextlib import nullcontext, suppress
from pathlib import Path

from cardak.engine.errors import CardakError
from cardak.storage.exports import Exported, export_profile
from cardak.storage.files import move, unused_name
from cardak.storage.names import file_name
from cardak.storage.parties import friends_slots
from cardak.storage.profile import PROFILE, Profile, ProfileFolder
from cardak.storage.progress import Progress
from cardak.storage.puzzles import Puzzles
from cardak.storage.roster import Roster


def retire(
    roster: Roster, id: str, profile: Profile, progress: Progress, *, reset: bool
) -> tuple[Path, Path | None]:
    """Deletes a profile, or with `reset` leaves only its name and portrait.

    Returns the backup, and the folder of the files that could not go into it if there are any.
    Raises `OSError`, `CardakError` or `CancelledError`; without a backup nothing is removed.
    """
    folder = roster.folder(id)
    path = unused_name(roster.backups / file_name(profile.name), "reset" if reset else "deleted")
    backup = export_profile(folder, profile, path, progress)
    remains = ProfileFolder(path.with_suffix(".files"))
    # The fresh profile is written first, so that a full disk leaves the old one where it is.
    with roster.staging(id) if reset else nullcontext() as staged:
        if staged:
            staged[1].slot.save(Profile(profile.name, profile.portrait))
        if folder.path.exists():
            move(folder.path, remains.path)
    with suppress(OSError):
        _remove_what_is_kept(remains, folder.path, backup)
    return path, remains.path if remains.path.exists() else None


def _remove_what_is_kept(remains: ProfileFolder, origin: Path, backup: Exported) -> None:
    kept = {remains.path / path.relative_to(origin) for path in backup.included}
    for path in remains.slot.paths:
        with suppress(FileNotFoundError, CardakError):
            PROFILE.read(path)
            kept.add(path)
    for path in remains.path.glob("saves/*.json"):
        if path in kept:
            kept.update(remains.save_slot(path.stem).paths)
    for slot in (*friends_slots(remains), *remains.notebooks.slots(), *Puzzles(remains).slots()):
        if slot.path in kept:
            kept.update(slot.paths)
    for path in (*kept, remains.path / "index.json"):
        path.unlink(missing_ok=True)
    in_progress = remains.path / "saves", remains.path / "friends", remains.notebooks.path
    finished = remains.games, remains.reviews, remains.puzzles, remains.ratings
    for empty in (*finished, *in_progress, remains.path):
        with suppress(OSError):
            empty.rmdir()

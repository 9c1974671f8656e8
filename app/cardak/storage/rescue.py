"""Saves what the data folder's disk refuses to another place, in files that can be imported."""

from pathlib import Path

from cardak.storage import pending
from cardak.storage.exports import export_profile
from cardak.storage.files import read_bytes, unused_name, write_atomically
from cardak.storage.presets import RULES, PresetStore
from cardak.storage.progress import Progress
from cardak.storage.roster import Roster, peek


def rescue(data: Path, current: str, path: Path, progress: Progress) -> list[Path]:
    """Exports the current profile to `path`, and beside it all else that is unsaved.

    Returns the files. Raises `OSError`, `CardakError` or `CancelledError`.
    """
    roster, files = Roster(data), []
    others = sorted(roster.unsaved() - {current})
    for id in (current, *others):
        folder = roster.folder(id)
        files.append(path if id == current else unused_name(path, id))
        export_profile(folder, peek(folder), files[-1], progress)
    for preset in pending.under(PresetStore(data).path):
        files.append(unused_name(path.with_name(preset.name), "unsaved"))
        write_atomically(files[-1], read_bytes(preset, RULES.limit))
    return files

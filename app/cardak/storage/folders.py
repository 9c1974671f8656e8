"""Where the program keeps things."""

import os
from pathlib import Path
from typing import NamedTuple

import platformdirs


class Folders(NamedTuple):
    config: Path
    data: Path
    logs: Path
    cache: Path

    @classmethod
    def under(cls, home: Path) -> "Folders":
        return cls(home, home, home / "logs", home / "cache")


def user_folders() -> Folders:
    """The system's folders for this user, or everything under `CARDAK_HOME` if that is set."""
    if home := os.environ.get("CARDAK_HOME"):
        return Folders.under(Path(home).expanduser().absolute())
    system = platformdirs.PlatformDirs("cardak", appauthor=False)
    return Folders(
        system.user_config_path, system.user_data_path, system.user_log_path, system.user_cache_path
    )

"""The Windows installer, made with NSIS. `CARDAK_NSIS` may name its `makensis`."""

import os
import re
import shutil
import sys
from pathlib import Path

from product import BUILD, NAME, VERSION, download, filled
from steps import chosen_tool, run, write

#: The game, which has no console. Plain `cardak` has one, for the commands.
WINDOWED = f"{NAME}w"
ICON_FILE = BUILD / f"{NAME}.ico"


def check_tools() -> None:
    _makensis()


def build(frozen: Path) -> list[Path]:
    print("Packing it.", flush=True)
    installer = download("windows", "-setup.exe")
    # NSIS starts in the script's folder, and relative paths mean the same to one built for Unix.
    script = filled(
        "installer.nsi",
        FILES=os.path.relpath(frozen / "*", BUILD),
        ICON_FILE=os.path.relpath(ICON_FILE, BUILD),
        INSTALLER=os.path.relpath(installer, BUILD),
        NUMBERS=".".join(map(str, four_numbers(VERSION))),
        WINDOWED=WINDOWED,
    )
    # The byte-order mark tells NSIS that the script is UTF-8.
    run(_makensis(), "-WX", "-V2", write(BUILD / "installer.nsi", "\ufeff" + script))
    return [installer]


def version_file(program: str) -> Path:
    """The details that Explorer and Task Manager show, in the form that PyInstaller reads."""
    details = filled("version.txt", NUMBERS=four_numbers(VERSION), PROGRAM=program)
    return write(BUILD / f"{program}-version.txt", details)


def four_numbers(version: str) -> tuple[int, ...]:
    """A version as Windows wants it, without any suffix such as `rc1`."""
    release = re.split(r"\.?[^\d.]", version)[0]
    return (*map(int, release.split(".")), 0, 0, 0)[:4]


def _makensis() -> str:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    found = chosen_tool("CARDAK_NSIS") or shutil.which("makensis")
    found = found or shutil.which("makensis", path=usual)
    return found or sys.exit("NSIS is missing. To install it, run:\n  winget install NSIS.NSIS")

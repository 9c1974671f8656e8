"""Reads and tidies the Linux programs and libraries of a frozen folder."""

import re
from pathlib import Path

from steps import run


def binaries(folder: Path) -> list[Path]:
    return [path for path in sorted(folder.rglob("*")) if not path.is_symlink() and _is_elf(path)]


def tidy(frozen: Path) -> None:
    """Sets the usual modes, and rids Python of its debugging symbols and its builder's paths."""
    for path in frozen.rglob("*"):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path.parent == frozen else 0o644)
    for path in binaries(frozen):
        if path.name.startswith("libpython") or path.parent.name == "lib-dynload":
            run("strip", "--strip-unneeded", "--remove-section=.comment", path)
            run("patchelf", "--remove-rpath", path)


def oldest_glibc(folder: Path) -> str:
    return newest_glibc_in(run("objdump", "--private-headers", *binaries(folder)))


def newest_glibc_in(headers: str) -> str:
    versions = re.findall(r"\bGLIBC_(\d+)\.(\d+)", headers)
    return ".".join(max(versions, key=lambda version: tuple(map(int, version))))


def _is_elf(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"

"""The Linux downloads: a Debian package and a portable archive, from one frozen folder."""

import os
import shlex
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import debian
import elf
import portable
from qt_libraries import is_root
from steps import run

#: Each tool, and the Debian package that holds it.
_TOOLS = {"dpkg-shlibdeps": "dpkg-dev", "objdump": "binutils", "patchelf": "patchelf"}
_TOOLS |= {"xz": "xz-utils"}


def check_tools() -> None:
    lacking = [package for tool, package in _TOOLS.items() if not shutil.which(tool)]
    if not shutil.which("apt-get"):
        sys.exit("The Linux installers are built on Debian or Ubuntu.")
    install = ["apt-get", "install", "-y", "--no-install-recommends", *lacking]
    if lacking and not is_root():
        sys.exit(f"Tools are missing. To install them, run:\n  sudo {shlex.join(install)}")
    if lacking:
        print(f"Tools are missing: {shlex.join(install)}", flush=True)
        run("apt-get", "update")
        run(*install)


def build(frozen: Path) -> list[Path]:
    os.umask(0o022)
    elf.tidy(frozen)
    print(f"Packing it, for glibc {elf.oldest_glibc(frozen)} and newer.", flush=True)
    with ThreadPoolExecutor() as pool:
        return list(pool.map(lambda pack: pack(frozen), (debian.build, portable.build)))

"""The Linux downloads: a Debian package and a portable archive, from one frozen folder."""

import os
import shlex
import shutil
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import debian
import elf
import portable
from qt_libraries import advice, is_root, not_found
from qt_parts import OPTIONAL_PLUGIN
from steps import run

#: Each tool, and the Debian package that holds it. Numba asks for both compilers.
_TOOLS = {
    "dpkg-shlibdeps": "dpkg-dev",
    "g++": "g++",
    "gcc": "gcc",
    "objdump": "binutils",
    "patchelf": "patchelf",
    "xz": "xz-utils",
}


def check_tools() -> None:
    """Installs the missing build tools as root, or else ends with the command that does."""
    lacking = [package for tool, package in _TOOLS.items() if not shutil.which(tool)]
    if not Path(sysconfig.get_path("include"), "Python.h").exists():
        # It also brings the shared libpython, which PyInstaller bundles.
        lacking.append(f"python{sysconfig.get_python_version()}-dev")
    if not shutil.which("apt-get"):
        sys.exit("The Linux installers are built on Debian or Ubuntu.")
    install = ["apt-get", "install", "-y", "--no-install-recommends", *lacking]
    if lacking and not is_root():
        sys.exit(f"Tools are missing. To install them, run:\n  sudo {shlex.join(install)}")
    if lacking:
        print(f"Tools are missing: {shlex.join(install)}", flush=True)
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        run("apt-get", "update")
        run(*install)


def check_libraries(frozen: Path) -> None:
    """Names any library that the frozen folder needs and the check before the build missed."""
    shipped = [path for path in elf.binaries(frozen) if path.name != OPTIONAL_PLUGIN]
    if lacking := not_found(shipped) - {path.name for path in frozen.rglob("*")}:
        sys.exit(advice({"installers": lacking}))


def build(frozen: Path) -> list[Path]:
    check_libraries(frozen)
    os.umask(0o022)
    elf.tidy(frozen)
    print(f"Packing it, for glibc {elf.oldest_glibc(frozen)} and newer.", flush=True)
    with ThreadPoolExecutor() as pool:
        return list(pool.map(lambda pack: pack(frozen), (debian.build, portable.build)))

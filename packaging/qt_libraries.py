"""Finds the Linux libraries that Qt's and the other wheels need and lack, and installs them."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

from qt_parts import OPTIONAL_PLUGIN, QT_MODULES, QT_PLUGINS

_QT = "PySide6/Qt"
#: The binaries of each part, as patterns under `site-packages`. ldd follows their links.
PARTS = {
    "core": [
        *(f"{_QT}/lib/libQt6{name}.so.6" for name in ("Gui", "Network", "Svg", "Widgets")),
        f"{_QT}/plugins/platforms/libqoffscreen.so",
    ],
    "x11": [f"{_QT}/plugins/platforms/libqxcb.so"],
    "sound": [f"{_QT}/lib/libQt6Multimedia.so.6"],
    "browser": [f"{_QT}/lib/libQt6WebEngineWidgets.so.6", f"{_QT}/libexec/QtWebEngineProcess"],
    "installers": [
        *(f"PySide6/{module}.*.so" for module in QT_MODULES),
        *(
            f"{_QT}/plugins/{folder}/lib{name}.so"
            for folder, names in QT_PLUGINS.items()
            for name in names
            if f"lib{name}.so" != OPTIONAL_PLUGIN
        ),
        *(f"{wheel}/**/*.cpython-*.so" for wheel in ("msgspec", "numpy")),
    ],
}

# Debian names most packages after the library, libxcb-icccm.so.4 being in libxcb-icccm4.
_DEBIAN = {
    # Its own package has two names, by the release, and this one depends on the right one.
    "libasound.so.2": "libasound2-dev",
    "libbrotlicommon.so.1": "libbrotli1",
    "libbrotlidec.so.1": "libbrotli1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    **dict.fromkeys(("libnspr4.so", "libplc4.so", "libplds4.so"), "libnspr4"),
    **dict.fromkeys(("libnss3.so", "libnssutil3.so", "libsmime3.so"), "libnss3"),
    "libz.so.1": "zlib1g",
}
_ARCH = {
    "libasound": "alsa-lib",
    "libbrotli": "brotli",
    "libdbus": "dbus",
    "libEGL": "libglvnd",
    "libexpat": "expat",
    "libfontconfig": "fontconfig",
    "libfreetype": "freetype2",
    "libgbm": "mesa",
    "libGL": "libglvnd",
    "libglib": "glib2",
    "libgssapi": "krb5",
    "libgthread": "glib2",
    "libnspr": "nspr",
    "libnss": "nss",
    "libsmime": "nss",
    "libudev": "systemd-libs",
    "libva": "libva",
    "libX11": "libx11",
    "libxcb-cursor": "xcb-util-cursor",
    "libxcb-icccm": "xcb-util-wm",
    "libxcb-image": "xcb-util-image",
    "libxcb-keysyms": "xcb-util-keysyms",
    "libxcb-render-util": "xcb-util-renderutil",
    "libxcb-util": "xcb-util",
    "libxcb": "libxcb",
    "libz.": "zlib",
    "libzstd": "zstd",
}


def provide(venv: Path, parts: list[str]) -> set[str]:
    """Installs what is missing as root, or else prints how. Gives the parts still lacking some."""
    lacking = missing(venv, parts)
    if lacking and is_root():
        for command in install_commands(_all(lacking)):
            print(f"Çardak needs system libraries: {shlex.join(command)}", file=sys.stderr)
            quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
            subprocess.call(command, env=quiet, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
        lacking = missing(venv, parts)
    if lacking:
        print(advice(lacking), file=sys.stderr)
    return set(lacking)


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def missing(venv: Path, parts: Iterable[str]) -> dict[str, set[str]]:
    """For each part of Qt that cannot load, the libraries that the loader does not find."""
    found = {}
    for part in parts:
        files = [f for name in PARTS[part] for f in venv.glob(f"lib/*/*/{name}")]
        if libraries := not_found(files):
            found[part] = libraries
    return found


def not_found(files: list[Path]) -> set[str]:
    """The libraries that these binaries link to, directly or not, and that the system lacks."""
    return set(re.findall(r"(\S+) => not found", ldd(files)))


def ldd(files: list[Path]) -> str:
    if not files or not shutil.which("ldd"):
        return ""
    english = {**os.environ, "LC_ALL": "C"}
    return os.fsdecode(subprocess.run(["ldd", *files], capture_output=True, env=english).stdout)


def advice(lacking: dict[str, set[str]]) -> str:
    who = "Sound, which is optional," if set(lacking) == {"sound"} else "Çardak"
    sudo = "" if is_root() else "sudo "
    commands = [sudo + shlex.join(command) for command in install_commands(_all(lacking))]
    if not commands:
        return f"{who} needs these system libraries: {' '.join(_all(lacking))}"
    return f"{who} needs system libraries. To install them, run:\n  {' && '.join(commands)}"


def install_commands(libraries: list[str]) -> list[list[str]]:
    if shutil.which("apt-get"):
        packages = sorted(set(map(debian_package, libraries)))
        install = ["apt-get", "install", "-y", "--no-install-recommends", *packages]
        return [["apt-get", "update"], install]
    for manager in ("dnf", "zypper"):
        if shutil.which(manager):
            return [[manager, "install", "-y", *(f"{name}()(64bit)" for name in libraries)]]
    if shutil.which("pacman"):
        packages = sorted(set(map(arch_package, libraries)))
        return [["pacman", "-S", "--needed", "--noconfirm", *packages]]
    return []


def debian_package(library: str) -> str:
    name, _, version = library.lower().replace("_", "-").partition(".so.")
    return _DEBIAN.get(library, f"{name}-{version}" if name[-1].isdigit() else name + version)


def arch_package(library: str) -> str:
    known = (package for start, package in _ARCH.items() if library.startswith(start))
    return next(known, library.partition(".so")[0].lower())


def _all(lacking: dict[str, set[str]]) -> list[str]:
    return sorted({library for libraries in lacking.values() for library in libraries})

"""What goes into the frozen program, and what stays out."""

import sys
from importlib import metadata
from pathlib import Path, PurePath

from product import BUILD, ROOT
from qt_parts import QT_MODULES, QT_PLUGINS
from steps import write

from cardak.ui.shell.about import WHEELS, WORMHOLE_WHEELS
from cardak.ui.shell.language import LANGUAGES

#: A file, and the folder of the frozen program that it goes to.
Item = tuple[str, str]

#: Optional to the libraries that import them. Several would each bring a system library along.
UNUSED_MODULES = (
    *("_bz2", "_hashlib", "_lzma", "_ssl", "_uuid", "bz2", "lzma", "ssl"),
    *("curses", "readline", "sqlite3", "tkinter", "doctest", "pdb", "pydoc", "unittest"),
    *("numpy.f2py", "numpy.testing", "psutil", "scipy", "setuptools", "yaml", "fsrs.optimizer"),
    # Magic Wormhole's command line, Tor and TLS, and Autobahn's other protocols.
    *("click", "humanize", "iterableio", "qrcode", "tqdm", "zipstream", "txtorcon"),
    *("OpenSSL", "service_identity", "cbor2", "msgpack", "ujson", "autobahn._flatc"),
    # Its C speed-ups read their own source as they load, and it does without them.
    *("autobahn.nvx", "_nvx_utf8validator", "_nvx_xormasker"),
    # Twisted would use pywin32 for child processes and pipes.
    *("pywintypes", "win32api", "win32con", "win32event", "win32file", "win32gui", "win32pipe"),
    *("win32process", "win32security"),
    # The kernels come ready-made.
    *("llvmlite", "numba"),
)

#: Qt's software OpenGL for Windows. Everything is painted without OpenGL.
UNUSED_LIBRARIES = {"opengl32sw.dll"}

_PACKAGE = ROOT / "app" / "cardak"


def own_files() -> list[Item]:
    """The resources, and the data that lies beside the code, placed as in the wheel."""
    places = {_PACKAGE: "cardak", ROOT / "resources": "cardak/resources"}
    return [
        (str(path), str(place / path.parent.relative_to(folder)))
        for folder, place in places.items()
        for path in sorted(folder.rglob("*"))
        if path.is_file() and path.suffix not in (".py", ".ts") and "__pycache__" not in path.parts
    ]


def notice_files() -> list[Item]:
    """What About reads from the wheels, and the notices of what only a frozen program holds."""
    items = [
        (str(file.locate()), str(file.parent))
        for name in (*WHEELS, *WORMHOLE_WHEELS)
        for file in metadata.files(name) or ()
        if file.parts[0].endswith(".dist-info") and "sboms" not in file.parts
    ]
    starter = (file for file in metadata.files("pyinstaller") or () if file.name == "COPYING.txt")
    texts = {"PyInstaller": next(starter).read_text("utf-8")}
    if sys.platform == "win32":
        # It also covers libffi and Microsoft's runtime.
        licence = next(Path(sys.base_prefix).glob("LICENSE*.txt"))
        texts["Python for Windows"] = licence.read_text("utf-8")
    for title, text in texts.items():
        path = write(BUILD / "notices" / f"{title}.txt", f"{title}\n\n{text}")
        items.append((str(path), "cardak/resources/notices"))
    return items


def qt_needs(hook: str) -> tuple[list[str], list[Item], list[Item]]:
    """PyInstaller's imports, plugins and translations for a Qt module, less what we do not use.

    It then follows the links of what is left, so the other Qt libraries stay out by themselves.
    """
    from PyInstaller.utils.hooks.qt import add_qt6_dependencies

    imports, plugins, translations = add_qt6_dependencies(hook)
    return (
        [name for name in imports if name.removeprefix("PySide6.") in QT_MODULES],
        [item for item in plugins if is_used_plugin(PurePath(item[0]))],
        [item for item in translations if is_used_translation(PurePath(item[0]))],
    )


def is_used_plugin(path: PurePath) -> bool:
    return path.stem.removeprefix("lib") in QT_PLUGINS.get(path.parent.name, ())


def is_used_translation(path: PurePath) -> bool:
    return path.name in {f"qtbase_{code}.qm" for code in LANGUAGES}

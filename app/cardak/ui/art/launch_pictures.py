"""Keeps the home screen's pictures on disk: a launch reads them faster than it paints them.

The file is a line of JSON that lists the pictures, and then their pixels as they lie in memory.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import Annotated, TypeVarTuple

import msgspec
from PySide6.QtCore import qVersion
from PySide6.QtGui import QImage

from cardak import __version__
from cardak.assets import resource
from cardak.storage.files import write_atomically

_Ts = TypeVarTuple("_Ts")

_Small = Annotated[int, msgspec.Meta(gt=0, lt=2**15)]
#: The edition of the art, and for each picture its width, height, format and pixel ratio.
_Index = tuple[str, dict[str, tuple[_Small, _Small, _Small, float]]]


class LaunchPictures:
    def __init__(self) -> None:
        self._path: Path | None = None
        self._stored: dict[str, QImage] = {}
        self._used: dict[str, QImage] = {}

    @property
    def is_open(self) -> bool:
        return self._path is not None

    def open(self, path: Path) -> None:
        """Reads the last launch's pictures. A file that is damaged or outdated counts as empty."""
        self._path = path
        with suppress(OSError, ValueError, msgspec.DecodeError):
            self._stored = _read(path)

    def find(self, key: object, render: Callable[[], QImage]) -> QImage:
        """Returns the picture that the `repr` of `key` names, and paints it if there is none."""
        if not self.is_open:
            return render()
        name = repr(key)
        if name not in self._used:
            self._used[name] = self._stored[name] if name in self._stored else render()
        return self._used[name]

    def kept(self, render: Callable[[*_Ts], QImage]) -> Callable[[*_Ts], QImage]:
        """Decorates a function whose picture follows from its arguments."""
        return lambda *given: self.find((render.__module__, given), lambda: render(*given))

    def close(self) -> Thread | None:
        """Ends the launch. If it painted anything anew, returns the thread that is saving it."""
        path, stored, used = self._path, self._stored, self._used
        self._path, self._stored, self._used = None, {}, {}
        if path is None or used.keys() <= stored.keys():
            return None
        saving = Thread(target=_write, args=(path, _encoded(used)))
        saving.start()
        return saving


launch_pictures = LaunchPictures()


def _edition() -> str:
    """Changes with the program, with Qt, and in a checkout with any edit of the window."""
    newest = max(map(_last_edit, (resource("art"), Path(__file__).parents[1])))
    return f"{__version__} {qVersion()} {newest}"


def _last_edit(folder: str | Path) -> int:
    with suppress(OSError), os.scandir(folder) as entries:
        times = (
            _last_edit(entry.path) if entry.is_dir() else entry.stat().st_mtime_ns
            for entry in entries
            if entry.name != "__pycache__"
        )
        return max(times, default=0)
    return 0


def _encoded(pictures: dict[str, QImage]) -> bytes:
    shapes = {
        key: (image.width(), image.height(), image.format().value, image.devicePixelRatio())
        for key, image in pictures.items()
    }
    index = msgspec.json.encode((_edition(), shapes))
    return b"".join((index, b"\n", *(image.constBits() for image in pictures.values())))


def _write(path: Path, data: bytes) -> None:
    with suppress(OSError):
        write_atomically(path, data)


def _read(path: Path) -> dict[str, QImage]:
    pictures = {}
    with path.open("rb") as file:
        edition, shapes = msgspec.json.decode(file.readline(), type=_Index)
        if edition != _edition():
            return {}
        for key, (width, height, form, ratio) in shapes.items():
            pictures[key] = image = QImage(width, height, QImage.Format(form))
            image.setDevicePixelRatio(ratio)
            if image.isNull() or file.readinto(image.bits()) != image.sizeInBytes():
                return {}
    return pictures

"""The icon in each system's format, all drawn from the one SVG."""

import struct
from functools import cache

from product import ICON
from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

SIDES = (16, 24, 32, 48, 64, 128, 256)

_ICNS_SIDES = {
    b"ic11": 32,
    b"ic12": 64,
    b"ic07": 128,
    b"ic08": 256,
    b"ic13": 256,
    b"ic09": 512,
    b"ic14": 512,
    b"ic10": 1024,
}


@cache
def png(side: int) -> bytes:
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(ICON)).render(painter)
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def ico() -> bytes:
    """A Windows icon: a directory, then a PNG for each size. A side of 256 is written as 0."""
    directory = struct.pack("<3H", 0, 1, len(SIDES))
    offset = len(directory) + 16 * len(SIDES)
    for side in SIDES:
        size = len(png(side))
        directory += struct.pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, size, offset)
        offset += size
    return directory + b"".join(map(png, SIDES))


def icns() -> bytes:
    """A macOS icon, with the Retina sizes."""
    pictures = (_chunk(kind, png(side)) for kind, side in _ICNS_SIDES.items())
    return _chunk(b"icns", b"".join(pictures))


def _chunk(kind: bytes, body: bytes) -> bytes:
    return kind + struct.pack(">I", 8 + len(body)) + body

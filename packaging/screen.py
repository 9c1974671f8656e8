"""Tells what an Xvfb screen shows, from the file that `Xvfb -fbdir` keeps its pixels in.

python packaging/screen.py FILE nothing|window|notebook   exits with 0 if it shows that
"""

import struct
import sys
from pathlib import Path

_COLOUR_ENTRY = 12
_PAPER = bytes.fromhex("dff3fb")


def middle_line(screen: Path) -> list[bytes]:
    """The pixels across the middle, each as blue, green, red. The file's format is XWD."""
    with screen.open("rb") as file:
        header = struct.unpack(">20I", file.read(80))
        size, height, line, colours = header[0], header[5], header[12], header[19]
        file.seek(size + colours * _COLOUR_ENTRY + height // 2 * line)
        pixels = file.read(line)
    return [pixels[at : at + 3] for at in range(0, len(pixels), 4)]


def shown(screen: Path) -> str:
    pixels = middle_line(screen)
    if pixels.count(_PAPER) > len(pixels) / 4:
        return "notebook"
    return "window" if len(set(pixels)) > 20 else "nothing"


if __name__ == "__main__":
    sys.exit(shown(Path(sys.argv[1])) != sys.argv[2])

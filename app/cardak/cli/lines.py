"""Lines of text from a stream of bytes, as soon as each has arrived and in bounded memory."""

import codecs
import json
import re
from collections.abc import Callable, Iterator

from cardak.storage.files import MEGABYTE

#: Gives at most so many bytes, without waiting for more than one; none at the end.
Read = Callable[[int], bytes]

_CHUNK = 64 * 1024
_LONGEST_MARK = 4
_LINE_END = re.compile("[\r\n]")
# Files that were joined have byte-order marks in the middle; some Windows tools end with Ctrl-Z.
_PADDING = " \t\f\v\ufeff\xa0\x1a"


def read_lines(read: Read) -> Iterator[str | None]:
    """Each line that is not blank, and None for one over 1 MB. Bad bytes become U+FFFD."""
    parts: list[str] = []
    size = 0
    for text in _texts(read):
        for count, part in enumerate(_LINE_END.split(text)):
            if count:
                if size > MEGABYTE:
                    yield None
                elif line := "".join(parts).strip(_PADDING):
                    yield line
                parts, size = [], 0
            size += len(part.encode())
            if size <= MEGABYTE:
                parts.append(part)


def _texts(read: Read) -> Iterator[str]:
    """The stream decoded piece by piece, with a line end after the last."""
    data = b""
    while len(data) < _LONGEST_MARK and (more := read(_CHUNK)):
        data += more
    decoder = codecs.getincrementaldecoder(json.detect_encoding(data))(errors="replace")
    yield decoder.decode(data)
    while more and (more := read(_CHUNK)):
        yield decoder.decode(more)
    yield decoder.decode(b"", final=True) + "\n"

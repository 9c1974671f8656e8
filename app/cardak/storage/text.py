"""Bytes to text, whichever editor or shell wrote them."""

import codecs

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def encoding_of(start: bytes) -> str:
    """The codec for JSON that starts with these bytes, with a byte-order mark or without.

    >>> encoding_of("{}".encode("utf-16-le")), encoding_of(b"{}")
    ('utf-16-le', 'utf-8-sig')
    """
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    if len(start) >= 2 and start[:2].count(0) == 1:
        return "utf-16-be" if start[0] == 0 else "utf-16-le"
    return "utf-8-sig"


def decoded(data: bytes) -> str:
    return data.decode(encoding_of(data))


def as_utf8(data: bytes) -> bytes:
    """The same text in UTF-8 without a mark. Bytes that are that already are not copied."""
    if encoding_of(data) == "utf-8-sig":
        return data.removeprefix(codecs.BOM_UTF8)
    return decoded(data).encode()

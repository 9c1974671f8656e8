"""A challenge as text that survives a chat: `CARDAK1-`, and then Base32.

The bytes are a CRC-32, a length with its complement, and the challenge as deflated MessagePack.
The length tells where a code ends in a longer message, and whether it was cut short.
"""

import re
import struct
import unicodedata
import zlib
from base64 import b32decode, b32encode
from enum import StrEnum

import msgspec

from cardak.engine.errors import CardakError, UnreadableError
from cardak.session.contest.challenge import Challenge

VERSION = 1
#: A later version counts only with letters straight after it: "Çardak 101, anyone?" is no code.
_START = re.compile(rf"CARDAK\W{{0,3}}?(?:{VERSION}\s*[^\w\s]|(?P<newer>\d+)\\?[^\w\s]\w{{13}})")
#: The CRC-32 of the deflated bytes, their length, and its complement.
_HEAD = struct.Struct("!IHH")
_RAW, _LONGEST = -zlib.MAX_WBITS, 65_536
#: Digits that Base32 lacks, and Cyrillic letters, for the letters that they look like.
_LOOK_ALIKES = str.maketrans("018АВЕКМНОРСТУХ", "OIBABEKMHOPCTYX")


class CodeFlaw(StrEnum):
    NO_CODE = "no_code"
    CUT_SHORT = "cut_short"
    MISTYPED = "mistyped"
    #: Its version, game, rule or neighbour is one that this release does not have.
    NEWER = "newer"
    IMPOSSIBLE = "impossible"
    #: As in an answer that quotes the challenge: either could be the one that is meant.
    SEVERAL = "several"


class CodeError(CardakError):
    def __init__(self, flaw: CodeFlaw, detail: str = "") -> None:
        super().__init__(detail or flaw.value.replace("_", " "))
        self.flaw, self.detail = flaw, detail


def write_code(challenge: Challenge) -> str:
    body = zlib.compress(msgspec.msgpack.encode(challenge), 9, _RAW)
    head = _HEAD.pack(zlib.crc32(body), len(body), len(body) ^ 0xFFFF)
    return f"CARDAK{VERSION}-{b32encode(head + body).decode().rstrip('=')}"


def read_code(text: str) -> Challenge:
    """Finds a code in whatever was pasted, and checks that it can be played. Raises `CodeError`."""
    plain = unicodedata.normalize("NFKD", text).upper()
    plain = "".join(c for c in plain if unicodedata.category(c) not in ("Mn", "Cf"))
    found: list[Challenge] = []
    errors = []
    for start in _START.finditer(plain):
        try:
            if start["newer"]:
                raise CodeError(CodeFlaw.NEWER)
            found.append(_checked(_body(plain[start.end() :])))
        except CodeError as error:
            errors.append(error)
        if found and found[-1] != found[0]:
            raise CodeError(CodeFlaw.SEVERAL)
    if not found:
        raise errors[-1] if errors else CodeError(CodeFlaw.NO_CODE)
    return found[0]


def _body(rest: str) -> bytes:
    letters = "".join(filter(str.isalnum, rest)).translate(_LOOK_ALIKES)
    checksum, length, complement = _HEAD.unpack(_decoded(letters, _HEAD.size))
    if length ^ complement != 0xFFFF:
        raise CodeError(CodeFlaw.MISTYPED)
    body = _decoded(letters, _HEAD.size + length)[_HEAD.size :]
    if zlib.crc32(body) != checksum:
        raise CodeError(CodeFlaw.MISTYPED)
    return body


def _decoded(letters: str, size: int) -> bytes:
    count = -(-size * 8 // 5)
    if len(letters) < count:
        raise CodeError(CodeFlaw.CUT_SHORT)
    try:
        return b32decode(letters[:count] + "=" * (-count % 8))
    except ValueError as error:
        raise CodeError(CodeFlaw.MISTYPED) from error


def _checked(body: bytes) -> Challenge:
    try:
        packed = zlib.decompressobj(_RAW).decompress(body, _LONGEST)
        challenge = msgspec.msgpack.decode(packed, type=Challenge)
        challenge.match("")
    except UnreadableError as error:
        raise CodeError(CodeFlaw.NEWER, str(error)) from error
    except (CardakError, zlib.error, msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise CodeError(CodeFlaw.IMPOSSIBLE, str(error)) from error
    return challenge

"""Messages as lines of JSON, and the limits that a link is held to."""

import re
from dataclasses import dataclass
from enum import StrEnum
from itertools import accumulate
from typing import TypeVar

import msgspec

from cardak.engine.errors import CardakError
from cardak.session.protocol.messages import Message, News, Request
from cardak.session.protocol.plan import Hex, Name, Word

T = TypeVar("T")
#: Goes up with any change to a message, or to a rule by which a game is played. A new game or house
#: rule is no such change, since a guest leaves a table whose plan it does not know.
VERSION = 1
DEEPEST = 12
_STRINGS = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_BRACKETS = re.compile(rb"[][{}]")


@dataclass(frozen=True, slots=True)
class Limits:
    #: The bytes of one message from a guest, and of one from the host.
    request: int = 4096
    news: int = 1024 * 1024
    unsent: int = 4 * 1024 * 1024
    #: A guest's messages at once, and then in each second.
    burst: int = 120
    a_second: float = 30
    #: Connections from one address at once, and then in each second.
    calls: int = 40
    calls_a_second: float = 4
    #: Wrong codes in a minute from one address, and from all.
    wrong_codes: int = 5
    all_wrong_codes: int = 30
    #: Connections that have not said who they are, and the seconds that each may take.
    waiting: int = 16
    hello_s: float = 5
    #: Requests for the page's files from one address at once, and then in each second.
    files: int = 300
    files_a_second: float = 30
    #: Open connections to the page's port that are no WebSocket, and the bytes of one's request.
    fetching: int = 128
    head: int = 16 * 1024
    ping_s: float = 2
    silence_s: float = 7


class Cause(StrEnum):
    """Why there is no link. The host says those down to `CLOSED`; the guest finds the others."""

    WRONG_CODE = "wrong_code"
    TOO_MANY_TRIES = "too_many_tries"
    VERSION = "version"
    FULL = "full"
    STARTED = "started"
    REMOVED = "removed"
    RESIGNED = "resigned"
    REPLACED = "replaced"
    GARBLED = "garbled"
    TOO_FAST = "too_fast"
    CLOSED = "closed"
    NOBODY_THERE = "nobody_there"
    UNKNOWN_NAME = "unknown_name"
    UNREACHABLE = "unreachable"
    LOST = "lost"
    #: The table plays a game, a rule or a value of a rule that this program lacks.
    OUTDATED = "outdated"
    #: Over the internet: either server does not answer, the invitation's key is wrong, no host
    #: waits for it, or the process that makes the link has died.
    NO_MAILBOX = "no_mailbox"
    NO_RELAY = "no_relay"
    WRONG_KEY = "wrong_key"
    USED = "used"
    NO_TUNNEL = "no_tunnel"


class Hello(Message, frozen=True):
    version: int
    code: Word
    name: Name
    portrait: Word
    token: Hex | None = None


class Watch(Message, frozen=True):
    """In place of `Hello`, from somebody who wants no seat."""

    version: int
    code: Word


class Welcome(Message, frozen=True):
    version: int
    token: Hex


class Goodbye(Message, frozen=True):
    """The host's last message, with its cause. It keeps this shape in every version."""

    version: int
    cause: Cause


class Leave(Message, frozen=True):
    """A guest gives up their seat in the lobby."""


class Resign(Message, frozen=True):
    """A guest gives up their seat for good, in mid-game too."""


class Ping(Message, frozen=True):
    """Keeps a link alive. Before `Hello` it says that the guest checks the plan for itself.

    A guest of the first release sends none there, and a host of that release ignores it.
    """


class _Versioned(msgspec.Struct):
    version: int | None = None


class OtherVersionError(CardakError):
    pass


FromGuest = Hello | Watch | Leave | Resign | Ping | Request
FromHost = Welcome | Goodbye | Ping | News
_FROM_GUEST: msgspec.json.Decoder[FromGuest] = msgspec.json.Decoder(FromGuest)
_FROM_HOST: msgspec.json.Decoder[FromHost] = msgspec.json.Decoder(FromHost)
_VERSIONED = msgspec.json.Decoder(_Versioned)


def line_of(message: Message) -> bytes:
    return msgspec.json.encode(message) + b"\n"


def read_from_guest(line: bytes) -> FromGuest:
    """Decodes one line from a guest. Raises `CardakError`."""
    return read_line(line, _FROM_GUEST)


def read_from_host(line: bytes) -> FromHost:
    """Decodes one line from the host. Raises `CardakError`."""
    return read_line(line, _FROM_HOST)


def read_line(line: bytes, decoder: msgspec.json.Decoder[T]) -> T:
    """Decodes one message of this version. Raises `CardakError`."""
    brackets = _BRACKETS.findall(_STRINGS.sub(b"", line))
    if max(accumulate(1 if one in b"[{" else -1 for one in brackets), default=0) > DEEPEST:
        raise CardakError(f"the message is nested deeper than {DEEPEST}")
    try:
        # The version comes first, since another one's message may have any shape.
        if (version := _VERSIONED.decode(line).version) not in (None, VERSION):
            raise OtherVersionError(f"it is of version {version}, not {VERSION}")
        return decoder.decode(line)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise CardakError(f"the message cannot be read: {error}") from error

"""The servers that carry a game over the internet, and what is said to the process that calls them.

The *mailbox* server is where two programs meet, and the *relay* passes their encrypted bytes on.
"""

import os
import re

import msgspec

from cardak.engine.errors import CardakError
from cardak.net.wire import Cause

VARIABLES = {"mailbox": "CARDAK_MAILBOX", "relay": "CARDAK_RELAY"}
_USUAL_PORTS = {"mailbox": 4000, "relay": 4001}
_SCHEMES = {"mailbox": r"ws://", "relay": r"tcp:(?://)?"}
_LABEL = r"[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?"
_PLACE = rf"(?P<host>(?:{_LABEL}\.)*{_LABEL}|\[[0-9a-f:]+\])(?::(?P<port>[0-9]{{1,5}}))?"
_PATH = r"(?P<path>/[a-z0-9/._-]*)?"


class ServerNameError(CardakError):
    """`text` does not name a server. `kind` is a key of `VARIABLES`."""

    def __init__(self, kind: str, text: str) -> None:
        super().__init__(f"{text!r} does not name a {kind} server")
        self.kind, self.text = kind, text


class Endpoint(msgspec.Struct, frozen=True):
    host: str
    port: int
    path: str = ""

    def __str__(self) -> str:
        return f"{self.host}:{self.port}{self.path}"


class Servers(msgspec.Struct, frozen=True):
    mailbox: Endpoint
    relay: Endpoint


#: Those of the Magic Wormhole project, which lets other applications use them.
PUBLIC = Servers(
    Endpoint("relay.magic-wormhole.io", 4000, "/v1"), Endpoint("transit.magic-wormhole.io", 4001)
)


def read_server(kind: str, text: str) -> Endpoint:
    """Reads a server's name, as Magic Wormhole writes it or shorter. Raises `ServerNameError`.

    >>> print(read_server("mailbox", " Example.org "), read_server("relay", "tcp:example.org:81"))
    example.org:4000/v1 example.org:81
    """
    found = re.fullmatch(f"(?:{_SCHEMES[kind]})?{_PLACE}{_PATH}", text.strip().lower())
    port = int(found["port"] or _USUAL_PORTS[kind]) if found else 0
    path = (found["path"] or "").rstrip("/") if found else ""
    if not (found and 0 < port < 2**16) or (path and kind == "relay"):
        raise ServerNameError(kind, text)
    return Endpoint(found["host"], port, path or ("/v1" if kind == "mailbox" else ""))


def chosen_servers(mailbox: str = "", relay: str = "") -> Servers:
    """Those of the environment, else these settings, else the public ones.

    Raises `ServerNameError`, since a mistyped server must not lead to the public one.
    """

    def choose(kind: str, setting: str) -> Endpoint:
        text = os.environ.get(VARIABLES[kind], "").strip() or setting.strip()
        return read_server(kind, text) if text else getattr(PUBLIC, kind)

    return Servers(choose("mailbox", mailbox), choose("relay", relay))


class Waits(msgspec.Struct, frozen=True):
    """How long the tunnel's process waits, in seconds."""

    #: For a server to answer.
    server: float = 12
    #: For the host to be at a door, on top of twice the time that the mailbox server took.
    host: float = 1.5
    #: For a guest, before the host opens its door anew.
    guest: float = 45
    #: For the other side to answer, once it has been seen.
    peer: float = 6
    #: For last words to be delivered.
    parting: float = 2
    #: After a failure. It doubles with each further one, up to 16 times this.
    pause: float = 1


class Order(msgspec.Struct, frozen=True):
    """A line to the process: be the host of the `table` here, or without one, call the host."""

    servers: Servers
    key: str
    waits: Waits
    table: Endpoint | None = None


class Report(msgspec.Struct, frozen=True):
    """A line from the process. Without trouble, guests can come, or the host is at this `port`."""

    trouble: Cause | None = None
    port: int = 0

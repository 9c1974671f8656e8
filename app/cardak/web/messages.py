"""What a page and its server say to each other. docs/phones.md describes it."""

from typing import Annotated, Any

import msgspec

from cardak.net.wire import Leave, Ping, read_line
from cardak.present.drops import Place
from cardak.session.protocol.messages import Message, Say
from cardak.session.protocol.plan import Hex, Name, Word

Serial = Annotated[int, msgspec.Meta(ge=0, le=2**31)]
#: No hand or rack holds more pieces.
_MOST_PIECES = 32


class Join(Message, frozen=True):
    """A page's `Hello`. `build` names the files that it was loaded from."""

    build: Word
    code: Word
    name: Name
    portrait: Word
    language: Word
    token: Hex | None = None
    watch: bool = False


class Press(Message, frozen=True):
    """`serial` counts the page's presses and drops, and `stamp` is from the screen that it saw."""

    serial: Serial
    stamp: Word
    name: Word


class Drop(Message, frozen=True):
    serial: Serial
    stamp: Word
    ids: Annotated[tuple[Serial, ...], msgspec.Meta(min_length=1, max_length=_MOST_PIECES)]
    to: Place


class Screen(Message, frozen=True):
    """All that the page shows, after its presses and drops up to `serial`."""

    serial: int
    shown: dict[str, Any]


FromPage = Join | Press | Drop | Say | Leave | Ping
_FROM_PAGE: msgspec.json.Decoder[FromPage] = msgspec.json.Decoder(FromPage)


def read_from_page(line: bytes) -> FromPage:
    """Decodes one message from a page. Raises `CardakError`."""
    return read_line(line, _FROM_PAGE)

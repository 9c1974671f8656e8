"""The files of the page. A path is only ever looked up in their list, and never on the disk."""

import gzip
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import fontpkg_nunito
import msgspec

from cardak.assets import resource
from cardak.present.language import LANGUAGES
from cardak.present.page_seat.words import page_words
from cardak.present.sayings import sayings
from cardak.session.names import LONGEST_NAME
from cardak.session.protocol.messages import LONGEST_CHAT
from cardak.storage.profile import PORTRAITS
from cardak.web.languages import in_language

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
    ".ttf": "font/ttf",
    ".wav": "audio/wav",
}


class File(NamedTuple):
    kind: str
    body: bytes
    #: The body in gzip, unless that is no smaller.
    packed: bytes | None
    tag: str

    @classmethod
    def of(cls, kind: str, body: bytes) -> "File":
        packed, tag = gzip.compress(body, 6, mtime=0), f'"{sha256(body).hexdigest()[:16]}"'
        return cls(kind, body, packed if len(packed) < 0.9 * len(body) else None, tag)


@cache
def paths() -> dict[str, Path]:
    page = Path(__file__).with_name("page")
    folders = {"/": page, "/art/": resource("page"), "/portraits/": resource("art", "portraits")}
    folders["/props/"] = resource("art", "props")
    found = {
        prefix + path.name: path
        for prefix, folder in folders.items()
        for path in sorted(folder.iterdir())
        if path.suffix in _TYPES
    }
    return found | {
        "/": page / "index.html",
        "/icon.svg": resource("art", "icon.svg"),
        "/turn.wav": resource("sounds", "turn.wav"),
        "/nunito.ttf": fontpkg_nunito.ROOT / "files" / "Nunito[wght].ttf",
    }


@cache
def read(path: Path) -> File:
    return File.of(_TYPES[path.suffix], path.read_bytes())


@cache
def build() -> str:
    """Names this version of the page, so that one left open over an update loads itself again."""
    code = (read(path).tag for path in paths().values() if path.suffix in (".js", ".css", ".html"))
    return sha256("".join(code).encode()).hexdigest()[:16]


@cache
def setup(language: str) -> File:
    """What the page needs to know before it joins."""
    with in_language(language):
        words, phrases = page_words(), [saying.text for saying in sayings().values()]
    facts = {"build": build(), "language": language, "languages": LANGUAGES, "words": words}
    limits = {"portraits": PORTRAITS, "longestName": LONGEST_NAME, "longestChat": LONGEST_CHAT}
    return File.of("application/json", msgspec.json.encode(facts | limits | {"sayings": phrases}))

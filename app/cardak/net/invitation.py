"""An address and a code, as they are shown, and as people type and paste them."""

import re
import secrets
import unicodedata
from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import partial
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import NamedTuple

from cardak.engine.errors import CardakError

USUAL_PORT = 47101
#: No I, L, O or U, which are too easily taken for others.
_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_HALF = 3
_LONGEST = 2000
_LOOK_ALIKES = str.maketrans("OILİАВЕКМНОРСТУХЗ", "0111ABEKMH0PCTYX3")
_DASHES = str.maketrans("‐‑‒–—―−_。", "--------.")
#: A date with the time that may follow it, or a time alone, as chat apps put them around a message.
_STAMP = re.compile(
    r"(?<![\w.:])(?<!\d,)(?:"
    r"(?:\d{4}|\d\d?)([./-])\d\d?\1(?:\d{4}|\d\d)(?:,? ?\d\d?(?:[:.]\d\d){1,2}(?![.,]?\d))?"
    r"|\d\d?(?::\d\d){1,2}(?: ?[ap]m)?"
    r")(?![.,:]?\d|:?[a-f]|::)",
    re.IGNORECASE,
)
#: The address of a table's page, whose port is the one after the app's.
_PAGE = re.compile(r"http://([^\s/]+):(\d{1,5})/#")
#: What stands for the address in an invitation over the internet. It is never a computer's name.
_KEY = re.compile(
    r"(?<![\w.])N[EЕ][TТ] ?- ?(\w{5})[ -]{0,3}(\w{5})[ -]{0,3}(\w{5})(?!\w|\.\w)", re.IGNORECASE
)
_KEY_START = re.compile(r"(?<![\w.-])NET-\w+-\w+(?![\w-]*\.\w)", re.IGNORECASE)
_PORT = r"(?:(?: ?: ?|[ ,;]+(?:port|порт)\W{0,3})(?P<port>\d+)(?!-?\w|\.\d))?"
#: The ways of writing an address. What one of them has found is hidden from the later ones.
_ADDRESSES = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"(?<!\d)(?<!\d\.)(?P<exact>\d+(?:\.\d+){3})(?!\.?\d)" + _PORT,
        r"(?<!\d)(?<!\d[.,])(?P<exact>\d+(?:,\d+){3})(?![.,]?\d)" + _PORT,
        r"\[(?P<exact>[0-9a-f]*:[0-9a-f]*:[0-9a-f:]*[0-9a-f])\]" + _PORT,
        r"(?<!\d)(?<!\d\.)(?P<loose>\d+(?:[.,] ?\d+){3})(?!\.?\d)" + _PORT,
        r"\b(?P<name>localhost|(?:[a-z0-9-]+\.)+[a-z][a-z0-9-]+)\b" + _PORT,
        r"^(?P<name>[a-z][a-z0-9-]*)" + _PORT + r"(?= \w{3}-\w{3}$)",
    )
)
#: From the surest way of writing a code to the least sure.
_CODES = tuple(
    re.compile(rf"(?<!\w)(?<!\w-)(?=(\w{{3}}){gap}(\w{{3}})(?!-?\w))") for gap in (" ?- ?", "", " ")
)
#: What may stand between an address and the code that follows it.
_JOINT = re.compile(r"[^\w|]*(?:(?:code|kodu?|код)[^\w|]+)?", re.IGNORECASE)


class InvitationFlaw(StrEnum):
    NO_ADDRESS = "no_address"
    BAD_ADDRESS = "bad_address"
    BAD_PORT = "bad_port"
    BAD_KEY = "bad_key"
    NO_CODE = "no_code"
    UNSURE = "unsure"


class InvitationError(CardakError):
    """An unreadable invitation. If it is ambiguous, `choices` has the likeliest first."""

    def __init__(self, flaw: InvitationFlaw, choices: Sequence["Invitation"] = ()) -> None:
        super().__init__(flaw.value.replace("_", " "))
        self.flaw, self.choices = flaw, choices


class Invitation(NamedTuple):
    """Over the internet, the address is a key from `new_key`, and the port is 0."""

    address: str
    port: int
    code: str

    @property
    def over_internet(self) -> bool:
        return not self.port

    @property
    def place(self) -> str:
        if self.over_internet:
            return self.address
        address = f"[{self.address}]" if ":" in self.address else self.address
        return address if self.port == USUAL_PORT else f"{address}:{self.port}"

    @property
    def spaced_code(self) -> str:
        return f"{self.code[:_HALF]}-{self.code[_HALF:]}"

    def page(self, port: int) -> str:
        """The address of the table's page. A browser does not send what follows the `#`."""
        address = f"[{self.address}]" if ":" in self.address else self.address
        return f"http://{address}:{port}/#{self.spaced_code}"

    def __str__(self) -> str:
        return f"{self.place} {self.spaced_code}"


def new_code(length: int = 2 * _HALF) -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(length))


def new_key() -> str:
    """A table's address on the internet: one group names it, and two are its password."""
    return "-".join(["NET", new_code(5), new_code(5), new_code(5)])


def typed_code(text: str) -> str:
    """A code as it was typed by itself, without its dashes, spaces and look-alikes.

    >>> typed_code(" k7m–4оx")
    'K7M40X'
    """
    return "".join(filter(str.isalnum, text.upper().translate(_LOOK_ALIKES)))


class _Code(NamedTuple):
    """Six characters that could be a code. `rank` is their pattern's place in `_CODES`."""

    text: str
    start: int
    end: int
    rank: int
    #: Letters only and not in capitals, so it may be an ordinary word.
    wordlike: bool


class _Reading(NamedTuple):
    """An address in the text, with the code that goes best with it."""

    invitation: Invitation | InvitationFlaw
    #: The code stands right next to the address.
    beside: bool
    #: Nothing was guessed, so it may be called if the text has no other reading.
    sure: bool
    #: It is a dotted word away from the code, such as a sender's name or a link.
    stray: bool


def read_invitation(text: str) -> Invitation:
    """Finds the address and the code among whatever else was pasted.

    Raises `InvitationError`, with `InvitationFlaw.UNSURE` where the answer would be a guess.

    >>> print(read_invitation("Come and play! “192.168.1.20 : 5000”, code k7m–4qo."))
    192.168.1.20:5000 K7M-4Q0
    >>> print(read_invitation("http://192.168.1.20:47102/#K7M-4QX"))
    192.168.1.20 K7M-4QX
    >>> print(read_invitation("Gel! net-h7q2m-9xw4t-b3d8o, kod k7m-4qx"))
    NET-H7Q2M-9XW4T-B3D80 K7M-4QX
    """
    plain = unicodedata.normalize("NFKC", text[:_LONGEST]).translate(_DASHES)
    plain = "".join(c for c in plain if unicodedata.category(c) != "Cf")
    plain = " ".join(re.sub(r"(?i)[çc]ardak(?![\w.-])(://)?", " ", plain).split())
    plain = _PAGE.sub(lambda page: f"{page[1]}:{int(page[2]) - 1} ", plain)
    plain = _STAMP.sub("|", plain)
    readings = [*_key_readings(plain), *_readings(_KEY.sub("|", plain))]
    if not any(one.sure for one in readings) and _KEY_START.search(_KEY.sub("|", plain)):
        raise InvitationError(InvitationFlaw.BAD_KEY)
    if not readings:
        raise InvitationError(InvitationFlaw.NO_ADDRESS)
    likely = (
        [one for one in readings if one.beside and one.sure]
        or [one for one in readings if not one.stray]
        or readings
    )
    likely.sort(key=lambda one: not one.beside)
    if isinstance(first := likely[0].invitation, InvitationFlaw):
        raise InvitationError(first)
    meanings = dict.fromkeys(one.invitation for one in likely)
    if len(meanings) == 1 and likely[0].sure and len(text) <= _LONGEST:
        return first
    raise InvitationError(
        InvitationFlaw.UNSURE, [one for one in meanings if isinstance(one, Invitation)]
    )


def _key_readings(text: str) -> Iterator[_Reading]:
    codes = list(_codes(_KEY.sub(lambda found: "|" * len(found[0]), text)))
    for found in _KEY.finditer(text):
        groups = [typed_code(group) for group in found.groups()]
        best = min(codes, key=partial(_unlikeliness, text, found), default=None)
        if len(letters := "".join(groups)) != 15 or not set(letters) <= set(_LETTERS):
            yield _Reading(InvitationFlaw.BAD_KEY, beside=False, sure=False, stray=False)
        elif best is None:
            yield _Reading(InvitationFlaw.NO_CODE, beside=False, sure=False, stray=False)
        else:
            invitation = Invitation("-".join(["NET", *groups]), 0, best.text)
            yield _Reading(invitation, _is_beside(text, found, best), sure=True, stray=False)


def _readings(text: str) -> Iterator[_Reading]:
    addresses: list[re.Match[str]] = []
    rest = text
    for pattern in _ADDRESSES:
        addresses += pattern.finditer(rest)
        rest = pattern.sub(lambda found: "|" * len(found[0]), rest)
    codes = list(_codes(rest))
    for address in addresses:
        name = address.groupdict().get("name")
        if not codes:
            yield _Reading(InvitationFlaw.NO_CODE, beside=False, sure=False, stray=bool(name))
            continue
        best = min(codes, key=partial(_unlikeliness, text, address))
        beside, invitation = _is_beside(text, address, best), _invitation(address, best)
        sure = _is_sure(text, address, best)
        # Another unmistakable code may be the newer one, unless it has an address of its own.
        others = [
            _invitation(address, code)
            for code in codes
            if not (code.rank or code.wordlike or code.text.isdigit())
            and not any(_is_beside(text, one, code) for one in addresses)
        ]
        for one in (invitation, *others):
            yield _Reading(one, beside, sure, stray=bool(name) and not beside)


def _codes(text: str) -> Iterator[_Code]:
    for rank, pattern in enumerate(_CODES):
        for match in pattern.finditer(text):
            typed = match[1] + match[2]
            code = typed.upper().translate(_LOOK_ALIKES)
            if len(code) == 2 * _HALF and set(code) <= set(_LETTERS):
                wordlike = typed.isalpha() and not typed.isupper()
                yield _Code(code, match.start(), match.end(2), rank, wordlike)


def _unlikeliness(text: str, address: re.Match[str], code: _Code) -> tuple[int, ...]:
    """A sort key: first a code beside the address, then one that is no word or phone number."""
    before = code.start < address.start()
    number = code.text.isdigit() and code.rank > 0 and before
    apart = not _is_beside(text, address, code) or (code.wordlike and code.rank > 0)
    return apart, number, code.wordlike, code.rank, before, abs(code.start - address.end())


def _gap(text: str, address: re.Match[str], code: _Code) -> str:
    return text[address.end() : code.start] or text[code.end : address.start()]


def _is_beside(text: str, address: re.Match[str], code: _Code) -> bool:
    """Whether only punctuation lies between them. Text before a colon may be a sender."""
    gap = _gap(text, address, code)
    if code.start < address.start():
        return gap in (" ", ", ") and not (code.rank and (code.wordlike or code.text.isdigit()))
    return bool(_JOINT.fullmatch(gap)) and not gap.startswith(":")


def _is_sure(text: str, address: re.Match[str], code: _Code) -> bool:
    parts, beside = address.groupdict(), _is_beside(text, address, code)
    if name := parts.get("name", "").lower():
        alone = text == f"{address[0]} {text[code.start : code.end]}"
        local = name == "localhost" or name.endswith(".local")
        return beside and (local or (alone and ("." in name or bool(parts["port"]))))
    if "loose" in parts:
        return False
    if beside:
        return not (code.wordlike and code.rank) or _is_private(parts["exact"])
    return _is_private(parts["exact"]) and not re.search(r"\d", _gap(text, address, code))


def _is_private(text: str) -> bool:
    ip = _numeric(text)
    return ip is not None and not ip.is_global


def _invitation(address: re.Match[str], code: _Code) -> Invitation | InvitationFlaw:
    host = address[1].lower() if "name" in address.groupdict() else _numeric(address[1])
    port = int(address["port"] or USUAL_PORT)
    if host is None:
        return InvitationFlaw.BAD_ADDRESS
    return Invitation(str(host), port, code.text) if 0 < port < 2**16 else InvitationFlaw.BAD_PORT


def _numeric(text: str) -> IPv4Address | IPv6Address | None:
    try:
        if ":" not in text:
            text = ".".join(str(int(part)) for part in re.split(r"[.,]", text))
        return ip_address(text)
    except ValueError:
        return None

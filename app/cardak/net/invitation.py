"""An address and a code, as they are shown, and as people type and paste them."""

import re
import secrets
import unicodedata
from enum import StrEnum
from ipaddress import ip_address
from typing import NamedTuple

from cardak.engine.errors import CardakError

USUAL_PORT = 47101
#: No I, L, O or U, which are too easily taken for others.
_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_HALF = 3
_LONGEST = 2000
_LOOK_ALIKES = str.maketrans("OILİАВЕКМНОРСТУХЗ", "0111ABEKMH0PCTYX3")
_DASHES = str.maketrans("‐‑‒–—―−_。", "--------.")
_PORT = r"(?:(?:\s*:\s*|[\s,;]+port\W{0,3})(?P<port>\d+)(?![\w-]))?"
_ADDRESSES = (
    re.compile(r"(?<![\d.])(?P<ip>\d+(?:[.,] ?\d+){3})(?!\.?\d)" + _PORT, re.IGNORECASE),
    re.compile(
        r"\[(?P<ip>[0-9a-f]*:[0-9a-f]*:[0-9a-f:]*[0-9a-f])(?<![^:]\d:\d\d:\d\d)\]" + _PORT,
        re.IGNORECASE,
    ),
    re.compile(r"\b(?P<name>localhost|(?:[a-z0-9-]+\.)+[a-z][a-z0-9-]+)\b" + _PORT, re.IGNORECASE),
    re.compile(r"^\s*(?P<name>[a-z][a-z0-9-]*)" + _PORT + r"(?=\s+\w{3}-\w{3}\s*$)", re.IGNORECASE),
)
#: From the surest way of writing a code to the least sure.
_CODES = tuple(
    re.compile(rf"(?<![\w-])(?=(\w{{3}}){gap}(\w{{3}})(?![\w-]))") for gap in (" ?- ?", "", " ")
)


class Flaw(StrEnum):
    NO_ADDRESS = "no_address"
    BAD_ADDRESS = "bad_address"
    BAD_PORT = "bad_port"
    NO_CODE = "no_code"


class InvitationError(CardakError):
    def __init__(self, flaw: Flaw) -> None:
        super().__init__(flaw.value.replace("_", " "))
        self.flaw = flaw


class Invitation(NamedTuple):
    address: str
    port: int
    code: str

    @property
    def place(self) -> str:
        address = f"[{self.address}]" if ":" in self.address else self.address
        return address if self.port == USUAL_PORT else f"{address}:{self.port}"

    @property
    def spaced_code(self) -> str:
        return f"{self.code[:_HALF]}-{self.code[_HALF:]}"

    def __str__(self) -> str:
        return f"{self.place} {self.spaced_code}"


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(2 * _HALF))


def read_invitation(text: str) -> Invitation:
    """Finds the address and the code among whatever else was pasted. Raises `InvitationError`.

    >>> print(read_invitation("Come and play! “192.168.1.20 : 5000”, code k7m–4qo."))
    192.168.1.20:5000 K7M-4Q0
    """
    plain = unicodedata.normalize("NFKC", text[:_LONGEST]).translate(_DASHES)
    plain = "".join(c for c in plain if unicodedata.category(c) != "Cf")
    plain = re.sub(r"(?i)[çc]ardak(?![\w.-])(://)?", " ", " ".join(plain.split()))
    found = next(filter(None, (pattern.search(plain) for pattern in _ADDRESSES)), None)
    if found is None:
        raise InvitationError(Flaw.NO_ADDRESS)
    parts = found.groupdict()
    address = parts["name"].lower() if "name" in parts else _numeric(parts["ip"])
    port = int(parts["port"] or USUAL_PORT)
    if not 0 < port < 2**16:
        raise InvitationError(Flaw.BAD_PORT)
    return Invitation(address, port, _code(f"{plain[found.end() :]} | {plain[: found.start()]}"))


def _numeric(text: str) -> str:
    if ":" not in text:
        text = ".".join(str(int(part)) for part in re.split(r"[.,]", text))
    try:
        return str(ip_address(text))
    except ValueError as error:
        raise InvitationError(Flaw.BAD_ADDRESS) from error


def _code(text: str) -> str:
    """Of the words that could be a code, one with a digit or in capitals is the likelier."""
    found = []
    for rank, pattern in enumerate(_CODES):
        for match in pattern.finditer(text):
            typed = match[1] + match[2]
            code = typed.upper().translate(_LOOK_ALIKES)
            if len(code) == 2 * _HALF and set(code) <= set(_LETTERS):
                wordlike = typed.isalpha() and not typed.isupper()
                found.append((wordlike, rank, match.start(), code))
    if not found:
        raise InvitationError(Flaw.NO_CODE)
    return min(found)[-1]

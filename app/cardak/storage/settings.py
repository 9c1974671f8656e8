"""The settings, and a reader that forgives what a person typed into their file."""

import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from cardak.storage.files import MEGABYTE, Fault, FileError, Format, read_json, unused_name
from cardak.storage.slot import SetAside, Slot
from cardak.storage.text import encoding_of

#: A profile's id names its folder, so it is held to harmless characters.
ProfileId = Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-z]{1,32}\Z")]
_Pixels = Annotated[int, msgspec.Meta(ge=-100_000, le=100_000)]

_QUOTES = str.maketrans("'“”„‘’«»", '"' * 8)
_COMMENT = re.compile(r"(?://|#)[^\r\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_ENTRY = re.compile(
    r'(\w{1,40})"?[ \t]*[:=]\s*'
    # Text in quotes, a list, or a bare value, in which a comma may be a decimal one.
    r'("[^",\r\n]*"?|\[[^\[\]]*\]|(?:[^,}"\r\n]|(?<=\d),(?=\d))*)'
)


class Settings(msgspec.Struct, frozen=True):
    language: Literal["system", "en", "tr", "ru", "pl"] = "system"
    sound: bool = True
    ambience: bool = True
    volume: Annotated[int, msgspec.Meta(ge=0, le=100)] = 60
    #: "system" is "none" where the system asks for reduced motion, and else "normal".
    animation: Literal["system", "none", "fast", "normal", "slow"] = "system"
    pace: Literal["quick", "normal", "relaxed"] = "normal"
    teal_dots: bool = True
    table_talk: bool = True
    cloth: Literal["green", "blue", "wine", "slate"] = "green"
    back: Literal["vine", "waves", "star"] = "vine"
    large_pieces: bool = False
    four_colours: bool = False
    full_screen: bool = False
    maximized: bool = False
    #: Left, top, width and height.
    window: tuple[_Pixels, _Pixels, _Pixels, _Pixels] | None = None
    profile: ProfileId = "default"


SETTINGS = Format("cardak.settings", 1, Settings, limit=MEGABYTE)
_HEADER: dict[str, Any] = {
    "format": Literal["cardak.settings"],
    "version": Annotated[int, msgspec.Meta(ge=1)],
}


@dataclass(frozen=True, slots=True)
class Mistake:
    """An entry that was left out: its key is unknown, or its value is not one that it takes."""

    key: str
    value: str
    known: bool


class SettingsFile:
    def __init__(self, folder: Path) -> None:
        self.slot = Slot(folder / "settings.json", self._read, SETTINGS.encode)
        self.mistakes: list[Mistake] = []

    def load(self) -> tuple[Settings, SetAside | None]:
        settings, trouble = self.slot.load()
        if settings and self.mistakes:
            # The person's own version is kept, and the mistakes are named only this once.
            with suppress(OSError):
                path = self.slot.path
                unused_name(path, "edited").write_bytes(path.read_bytes())
                self.slot.save(settings)
        return settings or Settings(), trouble

    def _read(self, path: Path) -> Settings:
        try:
            entries = read_json(path, SETTINGS.limit)
        except FileError as error:
            entries = _salvage(path) if error.fault is Fault.DAMAGED else {}
            if not entries.keys() & set(Settings.__struct_fields__):
                raise
        entries = {key.strip().lower(): value for key, value in entries.items()}
        types = {field.name: field.type for field in msgspec.structs.fields(Settings)} | _HEADER
        good, mistakes = {}, []
        for key, value in entries.items():
            try:
                plain = value.strip().lower() if isinstance(value, str) else value
                good[key] = msgspec.convert(plain, types[key], strict=False)
            except (KeyError, msgspec.ValidationError):
                mistakes.append(Mistake(key[:40], str(value)[:40], key in types))
        good.pop("format", None)
        SETTINGS.check_header({"format": SETTINGS.name, "version": good.pop("version", 1)})
        self.mistakes = mistakes
        return Settings(**good)


def _salvage(path: Path) -> dict[str, Any]:
    """The entries of a file that is no longer JSON, as after a lost comma or quote."""
    try:
        raw = path.read_bytes()
    except OSError:
        return {}
    # Keys and values are all ASCII, so a letter in an old code page spoils only its own entry.
    text = _COMMENT.sub("", raw.decode(encoding_of(raw), "replace").translate(_QUOTES))
    entries = {}
    for key, value in _ENTRY.findall(text):
        try:
            entries[key] = msgspec.json.decode(value)
        except (msgspec.DecodeError, RecursionError):
            entries[key] = value.strip(' \t"')
    return entries

"""The settings, and a reader that forgives what a person typed into their file."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from cardak.storage.files import MEGABYTE, Fault, FileError, Format, read_bytes, unused_name
from cardak.storage.slot import SetAside, Slot

#: A profile's id names its folder, so it is held to harmless characters.
ProfileId = Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-z]{1,32}\Z")]
_Pixels = Annotated[int, msgspec.Meta(ge=-100_000, le=100_000)]


class Settings(msgspec.Struct, frozen=True):
    language: Literal["system", "en", "tr", "ru", "pl"] = "system"
    sound: bool = True
    ambience: bool = True
    volume: Annotated[int, msgspec.Meta(ge=0, le=100)] = 60
    #: "system" is "none" where the system asks for reduced motion, and else "normal".
    animation: Literal["system", "none", "fast", "normal", "slow"] = "system"
    pace: Literal["quick", "normal", "relaxed"] = "normal"
    teal_dots: bool = True
    place_drawn: bool = False
    table_talk: bool = True
    cloth: Literal["green", "blue", "wine", "slate", "vineyard", "kilim", "iznik", "stars"] = (
        "green"
    )
    back: Literal["vine", "waves", "star"] = "vine"
    tiles: Literal["shapes", "traditional"] = "shapes"
    tile_set: Literal["ivory", "wood", "porcelain", "pearl"] = "ivory"
    view: Literal["dusk", "noon", "harvest", "starfall"] = "dusk"
    large_pieces: bool = False
    four_colours: bool = False
    full_screen: bool = False
    maximized: bool = False
    #: Left, top, width and height.
    window: tuple[_Pixels, _Pixels, _Pixels, _Pixels] | None = None
    profile: ProfileId = "default"
    #: The servers for games over the internet, or nothing for the public ones.
    mailbox: str = ""
    relay: str = ""


SETTINGS = Format("cardak.settings", 1, Settings, limit=MEGABYTE)
_HEADER: dict[str, Any] = {
    "format": Literal["cardak.settings"],
    "version": Annotated[int, msgspec.Meta(ge=1)],
}


class Mistake(msgspec.Struct, frozen=True):
    """An entry that was left out: its key is unknown, or its value is not one that it takes."""

    key: str
    value: str
    known: bool


class _SettingsSlot(Slot[Settings]):
    """Keeps the last good copy on the same profile as the file, so that it opens no other."""

    def save(self, value: Settings) -> None:
        super().save(value)
        try:
            in_copy = SETTINGS.read(self.paths[1]).profile
        except (FileError, FileNotFoundError):
            in_copy = Settings().profile
        if in_copy != value.profile:
            super().save(value)


class SettingsFile:
    def __init__(self, folder: Path) -> None:
        self.slot = _SettingsSlot(folder / "settings.json", self._read, SETTINGS.encode)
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
        typed = _entries(read_bytes(path, SETTINGS.limit))
        entries = {key.strip().lower(): value for key, value in typed.items()}
        types = {field.name: field.type for field in msgspec.structs.fields(Settings)} | _HEADER
        good, mistakes = {}, []
        for key, value in entries.items():
            try:
                plain = value.strip().lower() if isinstance(value, str) else value
                good[key] = msgspec.convert(plain, types[key], strict=False)
            except (KeyError, ValueError):
                mistakes.append(Mistake(key[:40], str(value)[:40], key in types))
        good.pop("format", None)
        SETTINGS.check_header({"format": SETTINGS.name, "version": good.pop("version", 1)})
        self.mistakes = mistakes
        return Settings(**good)


def _entries(raw: bytes) -> dict[str, Any]:
    """Parses the file as JSON, or else as JSON5. Raises `FileError`."""
    # Keys and values are all ASCII, so a comment in an old code page does no harm.
    text = raw.decode(json.detect_encoding(raw), "replace")
    with suppress(msgspec.DecodeError, RecursionError):
        return msgspec.json.decode(text, type=dict[str, Any])
    # Only a file that was edited or damaged pays for this import.
    import json5

    try:
        return msgspec.convert(json5.loads(text), dict[str, Any])
    except (ValueError, RecursionError) as error:
        cause = str(error).replace("<string>:", "line ")
        raise FileError(Fault.DAMAGED, f"it is not JSON: {cause}") from error

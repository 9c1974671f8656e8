"""Named sets of house rules. A stored preset and a shared one are the same kind of file."""

import json
from dataclasses import fields
from difflib import get_close_matches
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from cardak.engine.errors import CardakError, quoted
from cardak.engine.games import find_game
from cardak.session.names import tidied
from cardak.storage import pending
from cardak.storage.files import (
    MEGABYTE,
    Fault,
    FileError,
    Format,
    read_bytes,
    write_atomically,
    writing,
)
from cardak.storage.names import file_name, folded
from cardak.storage.pending import Write

LONGEST_NAME = 40
#: The system opens files of this kind with Çardak.
SUFFIX = ".cardak"


class Preset(msgspec.Struct, frozen=True):
    game: str
    name: str
    #: The options that differ from the game's default rules.
    rules: dict[str, Any]

    @property
    def file_name(self) -> str:
        return file_name(self.game, self.name).removesuffix(".json") + SUFFIX


RULES = Format("cardak.rules", 1, Preset, limit=MEGABYTE)


def holds_rules(path: Path) -> bool:
    """Whether a file is meant to be a preset, even if a slip of the hand has broken it."""
    try:
        raw = read_bytes(path, RULES.limit) if path.is_file() else b""
    except (FileError, OSError):
        return False
    try:
        return _object_in(raw).get("format") == RULES.name
    except FileError:
        return RULES.name in raw.decode(json.detect_encoding(raw), errors="replace")


def read_preset(path: Path) -> Preset:
    """Reads and checks a preset. Raises `CardakError`, or `FileNotFoundError` for no file."""
    data = _object_in(read_bytes(path, RULES.limit))
    preset = RULES.convert(data)
    game = find_game(preset.game)
    known = [field.name for field in fields(game.rules({}))]
    for key in data:
        if key in known:
            raise CardakError(f'the rule {key} belongs inside "rules"')
    for key in preset.rules:
        if key not in known and (near := get_close_matches(key.lower(), known, 1)):
            raise CardakError(f"unknown rule {quoted(key)}: did you mean {near[0]}?")
    game.rules(preset.rules)
    if not (name := tidied(preset.name, LONGEST_NAME)):
        raise CardakError("its name is empty")
    return Preset(game.name, name, preset.rules)


def write_preset(path: Path, preset: Preset) -> None:
    """Writes a preset's file. Raises `OSError`."""
    write_atomically(path, RULES.encode(preset))


class StoredPreset(NamedTuple):
    path: Path
    preset: Preset


class PresetStore:
    """The presets on this computer, a file each. All its players share them."""

    def __init__(self, data: Path) -> None:
        self.path = data / "presets"

    def read(self) -> tuple[list[StoredPreset], dict[Path, CardakError]]:
        """The presets by name, and why each other file is of no use. Those stay as they are."""
        found, faulty = [], {}
        for path in sorted(
            pending.glob(self.path, f"*{SUFFIX}") + pending.glob(self.path, "*.json")
        ):
            try:
                found.append(StoredPreset(path, read_preset(path)))
            except CardakError as error:
                faulty[path] = error
            except FileNotFoundError:
                continue
        return sorted(found, key=lambda one: folded(one.preset.name)), faulty

    def saving(self, preset: Preset, path: Path | None = None) -> Write:
        """The write that stores a preset in this file, or else in a new one."""
        return writing(path or self._free_path(preset), partial(RULES.encode, preset))

    def _free_path(self, preset: Preset) -> Path:
        path = first = self.path / preset.file_name
        numbers = count(2)
        while pending.exists(path):
            path = first.with_stem(f"{first.stem}-{next(numbers)}")
        return path


def _object_in(raw: bytes) -> dict[str, Any]:
    """Parses hand-edited JSON: an error names its line, and duplicate keys are refused."""
    try:
        data = json.loads(raw.decode(json.detect_encoding(raw)), object_pairs_hook=_once_each)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise FileError(Fault.DAMAGED, f"it is not JSON at {where}: {error.msg}") from error
    except UnicodeError as error:
        raise FileError(Fault.DAMAGED, "its encoding is unknown: save it as UTF-8") from error
    except (ValueError, RecursionError) as error:
        raise FileError(Fault.DAMAGED, str(error)) from error
    if not isinstance(data, dict):
        raise FileError(Fault.DAMAGED, "it holds no JSON object")
    return data


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(f"{quoted(key)} stands in it twice")
        found[key] = value
    return found

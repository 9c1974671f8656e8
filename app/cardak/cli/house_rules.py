"""House rules as they are typed after `--rules`."""

from pathlib import Path

import msgspec

from cardak.engine.errors import CardakError, UnreadableError, quoted
from cardak.storage.presets import SUFFIX, read_preset


def read_options(game: str, text: str, *, whole: bool = False) -> dict[str, object]:
    """A preset's file, a JSON object, or a list of keys in which a bare one is switched on.

    A preset's length of a game counts only where `whole` games are played.

    >>> read_options("okey", "partners, swaps=off")
    {'partners': True, 'swaps': 'off'}
    """
    if text.lower().endswith((SUFFIX, ".json")):
        rules = _from_preset(game, Path(text))
        return {key: value for key, value in rules.items() if whole or key != "deals"}
    if text.lstrip().startswith("{"):
        try:
            return msgspec.json.decode(text, type=dict[str, object])
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise UnreadableError(f"--rules {quoted(text)} is no JSON object: {error}") from error
    entries = (entry.lower().partition("=") for entry in text.split(",") if entry.strip())
    return {key.strip(): _value(value.strip()) if has else True for key, has, value in entries}


def _from_preset(game: str, path: Path) -> dict[str, object]:
    try:
        preset = read_preset(path)
    except FileNotFoundError as error:
        raise CardakError(f"there is no file {path}") from error
    except CardakError as error:
        raise CardakError(f"{path}: {error}") from error
    if preset.game != game:
        raise CardakError(f"{path} holds rules of {preset.game}, not of {game}")
    return dict(preset.rules)


def _value(text: str) -> object:
    if text.isascii() and text.isdigit() and len(text) < 19:
        return int(text)
    return {"true": True, "false": False}.get(text, text)

"""House rules as they are typed after `--rules`."""

import msgspec

from cardak.engine.errors import UnreadableError, quoted


def read_options(text: str) -> dict[str, object]:
    """A JSON object, or a list of keys in which a bare one is switched on.

    >>> read_options("partners, swaps=off") == read_options('{"partners": true, "swaps": "off"}')
    True
    """
    if text.lstrip().startswith("{"):
        try:
            return msgspec.json.decode(text, type=dict[str, object])
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise UnreadableError(f"--rules {quoted(text)} is no JSON object: {error}") from error
    entries = (entry.lower().partition("=") for entry in text.split(",") if entry.strip())
    return {key.strip(): _value(value.strip()) if has else True for key, has, value in entries}


def _value(text: str) -> object:
    if text.isascii() and text.isdigit() and len(text) < 19:
        return int(text)
    return {"true": True, "false": False}.get(text, text)

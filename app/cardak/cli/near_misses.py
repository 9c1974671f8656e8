"""Warnings about the fields of a question that are ignored, but were probably meant to count."""

import dataclasses
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache, lru_cache
from typing import get_args

import msgspec

from cardak.engine.errors import quoted
from cardak.engine.games import find_game
from cardak.engine.notation import in_latin

#: Two letters exchanged in a word of four are just this alike.
_ALIKE = 0.75

_Kind = type[msgspec.Struct]


def warnings(line: str, kind: _Kind, game: str) -> list[str]:
    """A sentence for each unknown field that is nearly a known one, or is in the wrong place."""
    return list(_check(line, kind, "", kind, game))


def _check(
    text: str | msgspec.Raw, kind: _Kind, path: str, root: _Kind, game: str
) -> Iterator[str]:
    try:
        given = msgspec.json.decode(text, type=dict[str, msgspec.Raw])
        for name, value in given.items():
            if inner := _nested(kind).get(name):
                for place, item in enumerate(msgspec.json.decode(value, type=list[msgspec.Raw])):
                    yield from _check(item, inner, f"{path}{name}[{place}].", root, game)
            elif name not in kind.__struct_fields__ and (meant := _meant(name, kind, root, game)):
                yield f"{quoted(path + name)} is ignored: did you mean {meant}?"
    except (msgspec.DecodeError, UnicodeError):
        return  # The answer's error says what is malformed.


@cache
def _nested(kind: _Kind) -> dict[str, _Kind]:
    """The fields that hold a list of objects, and the type of those."""
    return {
        field.name: inner
        for field in msgspec.structs.fields(kind)
        for inner in get_args(field.type)
        if isinstance(inner, type) and issubclass(inner, msgspec.Struct)
    }


@lru_cache(maxsize=256)
def _meant(name: str, kind: _Kind, root: _Kind, game: str) -> str | None:
    """The nearest known field or rule key, and where it belongs if that is elsewhere."""
    rules = ("deals", *(field.name for field in dataclasses.fields(find_game(game).rules({}))))
    places = dict.fromkeys(rules, " inside 'rules'")
    for field, inner in _nested(root).items():
        places |= dict.fromkeys(inner.__struct_fields__, f" inside one of '{field}'")
    places |= dict.fromkeys(root.__struct_fields__, " at the top of the question")
    places |= dict.fromkeys(kind.__struct_fields__, "")
    close = get_close_matches(in_latin(name).strip().lower(), places, 1, _ALIKE)
    return f"'{close[0]}'{places[close[0]]}" if close else None

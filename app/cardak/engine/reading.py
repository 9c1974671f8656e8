"""Reads the question of any game from its JSON text."""

from typing import Any, TypeVar, cast

import msgspec

from cardak.engine.errors import UnreadableError, quoted
from cardak.engine.games import GAMES, parts_of
from cardak.engine.notation import in_latin
from cardak.engine.questions import Question

_T = TypeVar("_T")

QUESTIONS = {ask: kind for game in GAMES for ask, kind in parts_of(game).questions.items()}


class _Heading(msgspec.Struct):
    ask: str


def read_ask(line: str) -> str:
    """The question's key in `QUESTIONS`. Raises `UnreadableError`."""
    ask = _decoded(line, _Heading).ask
    if (known := ask.strip().lower()) not in QUESTIONS:
        raise UnreadableError(f"unknown ask {quoted(ask)}: there are {', '.join(QUESTIONS)}")
    return known


def read_question(line: str, ask: str) -> Question:
    """The question, with its fields' types checked. Raises `UnreadableError`."""
    return _in_latin(_decoded(line, QUESTIONS[ask]))


def _in_latin(value: _T) -> _T:
    """A question with Cyrillic look-alikes replaced in all its text but the rules."""
    changed: Any = value
    if isinstance(value, str) and not value.isascii():
        changed = in_latin(value)
    elif isinstance(value, list):
        changed = [_in_latin(item) for item in value]
    elif isinstance(value, msgspec.Struct):
        fields = msgspec.structs.asdict(value)
        changed = type(value)(**{name: _in_latin(item) for name, item in fields.items()})
    return cast(_T, changed)


def _decoded(line: str, kind: type[_T]) -> _T:
    try:
        return msgspec.json.decode(line, type=kind)
    except msgspec.ValidationError as error:
        raise UnreadableError(_in_plain_words(error)) from error
    except msgspec.DecodeError as error:
        cause = str(error).removeprefix("JSON is malformed: ")
        raise UnreadableError(f"the line is not one JSON object: {cause}") from error
    except RecursionError as error:
        raise UnreadableError("the line is nested too deeply") from error


def _in_plain_words(error: msgspec.ValidationError) -> str:
    cause, _, place = str(error).replace("`", "").partition(" - at $.")
    cause = cause.replace("Object missing required field", "missing field")
    cause = cause[0].lower() + cause[1:]
    return f"{place}: {cause}" if place else cause

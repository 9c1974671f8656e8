"""`cardak solve`: one question a line in, one answer a line out."""

import secrets
import sys
from io import FileIO
from typing import Any, TypeVar, cast

import msgspec

from cardak.bots.levels import Level, read_bot
from cardak.bots.players import choose, rank
from cardak.cli import output
from cardak.cli.arguments import WrongCallError
from cardak.cli.lines import read_lines
from cardak.cli.near_misses import warnings
from cardak.engine.errors import CardakError, UnreadableError, quoted
from cardak.engine.games import GAMES, parts_of
from cardak.engine.notation import in_latin
from cardak.engine.questions import Answer, MoveQuestion, Question

_T = TypeVar("_T")

QUESTIONS = {ask: kind for game in GAMES for ask, kind in parts_of(game).questions.items()}


class _Heading(msgspec.Struct):
    ask: str


def run(file: str) -> int:
    failed = False
    with _open(file) as source:
        for line in read_lines(source.read):
            reply = {"error": "the line is longer than 1 MB"} if line is None else answer(line)
            failed = failed or "error" in reply
            output.say_json(reply)
    return int(failed)


def answer(line: str) -> Answer:
    """The answer to one line, or an `error` that names what is wrong with it.

    >>> answer('{"ask": "okey.fits", "indicator": "Y1", "meld": "R7 K7 B7", "tile": "Y7"}')
    {'add': True, 'swap': False}
    """
    noted: list[str] = []
    try:
        ask = _decoded(line, _Heading).ask
        known = ask.strip().lower()
        if known not in QUESTIONS:
            raise UnreadableError(f"unknown ask {quoted(ask)}: there are {', '.join(QUESTIONS)}")
        game = known.partition(".")[0]
        noted = warnings(line, QUESTIONS[known], game)
        reply = _reply(game, _in_latin(_decoded(line, QUESTIONS[known])))
    except CardakError as error:
        note = " (the line has bytes that are not UTF-8 or UTF-16)" if "\ufffd" in line else ""
        reply = {"error": f"{error}{note}"}
    return {**reply, "warnings": noted} if noted else reply


def _reply(game: str, question: Question) -> Answer:
    if not isinstance(question, MoveQuestion):
        return question.answer()
    seed = secrets.randbits(63) if question.seed is None else question.seed
    view, standings = question.position()
    if question.options and read_bot(question.level).level is not Level.MASTER:
        raise CardakError(f"options needs the level master, not {quoted(question.level)}")
    move = choose(game, question.level, view, standings, seed)
    if not question.options:
        return {"move": move}
    options = [
        {"moves": list(moves), "value": value, "noise": noise, **msgspec.to_builtins(outlook)}
        for moves, value, noise, outlook in rank(game, view, question.options, seed)
    ]
    return {"move": move, "options": options}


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


def _open(file: str) -> FileIO:
    if file == "-" and sys.stdin is None:
        raise WrongCallError("there is no standard input: name a file")
    try:
        return FileIO(sys.stdin.fileno(), closefd=False) if file == "-" else FileIO(file)
    except OSError as error:
        raise WrongCallError(f"cannot read {output.trouble(error)}") from error

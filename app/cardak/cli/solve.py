"""`cardak solve`: one question a line in, one answer a line out."""

import secrets
import sys
from io import FileIO

import msgspec

from cardak.bots.levels import Level, read_bot
from cardak.bots.players import choose, rank
from cardak.cli import output
from cardak.cli.arguments import WrongCallError
from cardak.cli.lines import read_lines
from cardak.cli.near_misses import warnings
from cardak.engine.errors import CardakError, quoted
from cardak.engine.questions import Answer, MoveQuestion, Question
from cardak.engine.reading import QUESTIONS, read_ask, read_question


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
        known = read_ask(line)
        game = known.partition(".")[0]
        noted = warnings(line, QUESTIONS[known], game)
        reply = _reply(game, read_question(line, known))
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
        for moves, value, noise, outlook, _ in rank(game, view, question.options, seed)
    ]
    return {"move": move, "options": options}


def _open(file: str) -> FileIO:
    if file == "-" and sys.stdin is None:
        raise WrongCallError("there is no standard input: name a file")
    try:
        return FileIO(sys.stdin.fileno(), closefd=False) if file == "-" else FileIO(file)
    except OSError as error:
        raise WrongCallError(f"cannot read {output.trouble(error)}") from error

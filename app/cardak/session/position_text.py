"""Reads a position from pasted text, and says what kind of flaw a bad text has."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from enum import StrEnum, auto

import msgspec

from cardak.engine.errors import CardakError, HistoryError, UnknownPieceError
from cardak.engine.games import find_editor, find_game
from cardak.engine.notation import words
from cardak.engine.questions import MoveQuestion, Question
from cardak.engine.reading import read_ask, read_question
from cardak.engine.setups import HAND, INDICATOR, LEVEL
from cardak.session.position import Position

_LONGEST_TEXT = 100_000
#: The board needs no `level`, so a question gets one before its own fields.
_ANY_LEVEL = f'{{"level": "{LEVEL}", '
#: What chats and word processors make of quotation marks.
_QUOTES = str.maketrans(dict.fromkeys("“”„«»", '"'))


class TextFlaw(StrEnum):
    NO_POSITION = auto()
    #: It begins like a position, and is no whole JSON object with a known `ask`.
    BROKEN = auto()
    FIELD = auto()
    RULES = auto()
    PIECE = auto()
    MOVE = auto()
    MISFIT = auto()


class TextError(CardakError):
    """Its message and its `cause` are those of `cardak solve`. `game` is empty if it is unknown."""

    def __init__(self, flaw: TextFlaw, cause: CardakError, game: str = "") -> None:
        super().__init__(str(cause))
        self.flaw, self.cause, self.game = flaw, cause, game


def read_position(text: str) -> Position:
    """Finds a question of `cardak solve` that has a hand in a message. Raises `TextError`."""
    start, end = text.find("{"), text.rfind("}") + 1
    if start < 0 or len(text) > _LONGEST_TEXT:
        raise TextError(TextFlaw.NO_POSITION, CardakError("the text holds no position"))
    line = re.sub(r"\s+", " ", text[start : end or None]).translate(_QUOTES)
    with _failing_as(TextFlaw.BROKEN):
        ask = read_ask(line)
    game = ask.partition(".")[0]
    with _failing_as(TextFlaw.FIELD, game):
        question = read_question(_ANY_LEVEL + line[1:], ask)
    with _failing_as(TextFlaw.RULES, game):
        find_game(game).rules(question.rules or {})
    if not (isinstance(question, MoveQuestion) or hasattr(question, "hand")):
        cause = CardakError(f"{ask} holds no position: write {find_editor(game).ASK}")
        raise TextError(TextFlaw.NO_POSITION, cause)
    with _failing_as(TextFlaw.MISFIT, game):
        return _position_of(game, question)


def _position_of(game: str, question: Question) -> Position:
    options = question.rules or {}
    if isinstance(question, MoveQuestion):
        return Position.of_view(game, question.position()[0], options)
    fields, empty = msgspec.structs.asdict(question), Position.empty(game)
    setup = replace(empty.setup, options=options)
    for area in (INDICATOR, HAND):
        named = words(fields.get(area.kind, ""))
        if len(named) > len(find_game(game).pieces) // 2:
            raise CardakError(f"{area.kind} has more pieces than fit on the board")
        setup = setup.holding(area, [str(empty.editor.piece(setup, one)) for one in named])
    return empty.edited(setup)


@contextmanager
def _failing_as(flaw: TextFlaw, game: str = "") -> Iterator[None]:
    try:
        yield
    except UnknownPieceError as error:
        raise TextError(TextFlaw.PIECE, error, game) from error
    except HistoryError as error:
        raise TextError(TextFlaw.MOVE, error, game) from error
    except CardakError as error:
        raise TextError(flaw, error, game) from error

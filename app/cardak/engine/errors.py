"""The errors for bad input."""

from enum import StrEnum
from typing import Self


class CardakError(ValueError):
    """Input that the game cannot accept. The message names the cause."""


class UnreadableError(CardakError):
    """Text that is no piece, move or rule at all."""


class UnknownPieceError(UnreadableError):
    """A `word` that names no tile or card."""

    def __init__(self, message: str, word: str = "") -> None:
        super().__init__(message)
        self.word = word


class HistoryError(CardakError):
    """A move of a history, counted from 1, that cannot be played. Its `__cause__` says why."""

    def __init__(self, message: str, count: int = 0, line: str = "") -> None:
        super().__init__(message)
        self.count, self.line = count, line


class IllegalMoveError(CardakError):
    """A readable move that the rules forbid now.

    `reason` is a stable code and `facts` holds what a sentence about it needs.
    """

    def __init__(self, reason: str, message: str, **facts: object) -> None:
        super().__init__(message)
        self.reason = reason
        self.facts = facts


def quoted(text: object, limit: int = 40) -> str:
    """Quotes and shortens user input for a one-line message.

    >>> print(quoted("R14"), quoted("x" * 50, limit=5))
    'R14' 'xxxxx…'
    """
    text = str(text)
    return repr(text if len(text) <= limit else text[:limit] + "…")


class RefusalReason(StrEnum):
    """The base of a game's reasons for an illegal move. A member is `auto()` and its message."""

    message: str

    def __new__(cls, code: str, message: str = "") -> Self:
        reason = str.__new__(cls, code)
        reason._value_, reason.message = code, message
        return reason


def refusal(reason: RefusalReason, **facts: object) -> IllegalMoveError:
    """Makes the error for a reason. `facts` fill the braces in its message."""
    return IllegalMoveError(reason, reason.message.format(**facts), **facts)

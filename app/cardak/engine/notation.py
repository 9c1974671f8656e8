"""Reading text as people type it, for all games."""

import re
from collections.abc import Callable, Iterable
from typing import TypeVar

from cardak.engine.errors import CardakError, HistoryError, UnreadableError, quoted

T = TypeVar("T")

_SEPARATORS = re.compile(r"[\s,\ufeff]+")
_LED_BY_SEAT = re.compile(r"\s*([0-9]{1,3})\s+(\S.*)", re.DOTALL)
_CYRILLIC, _LATIN = "АВСԀЕНҺІЈКМОРԚЅТХУҮ", "ABCDEHHIJKMOPQSTXYY"
_LOOK_ALIKES = str.maketrans(_CYRILLIC + _CYRILLIC.lower(), _LATIN + _LATIN.lower())


def in_latin(text: str) -> str:
    """Replaces Cyrillic letters with the Latin ones that they look like.

    A word that has other Cyrillic letters too stays as it is, so that an error can quote it.

    >>> in_latin("К10 7с, дама") == "K10 7c, дама"
    True
    """

    def latin(word: re.Match[str]) -> str:
        replaced = word[0].translate(_LOOK_ALIKES)
        return replaced if replaced.isascii() else word[0]

    return re.sub(r"\w+", latin, text)


def words(text: str) -> list[str]:
    """The pieces of a hand, whatever stands between them.

    >>> words(" r11,R12 ,  f ")
    ['r11', 'R12', 'f']
    """
    return [word for word in _SEPARATORS.split(text) if word]


def play_history(start: T, history: Iterable[str], after: Callable[[T, int, str], T]) -> T:
    """The state after these moves, each led by its seat. An error names the move."""
    for count, line in enumerate(history, 1):
        try:
            start = after(start, *history_line(line))
        except CardakError as error:
            message = f"history move {count}, {quoted(line)}: {error}"
            raise HistoryError(message, count, line) from error
    return start


def history_line(line: str) -> tuple[int, str]:
    """The seat and the move of one line of a history.

    >>> history_line("2 discard Y1")
    (2, 'discard Y1')
    """
    match = _LED_BY_SEAT.fullmatch(line)
    if not match:
        raise UnreadableError(f"{quoted(line)} is not a seat's number followed by a move")
    return int(match[1]), match[2]

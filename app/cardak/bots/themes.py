"""What a game supplies for a drill. Importing it loads neither NumPy nor the search."""

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

from cardak.bots.grades import MistakeKind

Moves = tuple[str, ...]

TAKING = MistakeKind.BAD_TAKE, MistakeKind.MISSED_TAKE
DISCARDING = MistakeKind.DISCARD, MistakeKind.FEWER_CHANCES, MistakeKind.KEPT_HIGH


class Theme(NamedTuple):
    """A kind of decision to drill. Its functions take the game's own view."""

    #: How many sit at the table.
    seats: int
    #: A quick test of whether the decision is of this kind.
    arises: Callable[[Any], bool]
    #: What moves answer to the theme's question. The best must be clearly ahead of other answers.
    answer: Callable[[Any, Moves], Hashable] = lambda view, moves: moves
    #: Whether the best moves suit the theme.
    suits: Callable[[Any, Moves], bool] = lambda view, moves: True
    #: The code of the reason that the Master must give for them, if any.
    reason: str = ""
    #: The answers of a question that has only a few. Each is then the right one equally often.
    answers: tuple[Hashable, ...] = ()
    #: The kinds of mistake that it is practice against.
    mistakes: tuple[MistakeKind, ...] = ()


def takes(view: object, moves: Moves) -> bool:
    """The answer to whether a discard is worth taking."""
    return moves[0] == "take"

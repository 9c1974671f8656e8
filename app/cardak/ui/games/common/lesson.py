"""The data types of a lesson. Each game's `lesson` module is a `Script`."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from cardak.session.scripted_deal import ScriptedDeal
from cardak.ui.views.guide import Route

#: The reason of a refusal that is the lesson's and not the rules'. Its message is for the player.
SLIP = "slip"

#: Finds on a game's table what a step points at.
Pointer = Callable[[Any], Sequence[Route]]


class Exercise(NamedTuple):
    """Something to try that is no move, such as arranging pieces. Both are given the table."""

    done: Callable[[Any], bool]
    #: Does it for the player.
    show: Callable[[Any], object]


@dataclass(frozen=True, slots=True)
class Step:
    """One step of a lesson. Without `moves` or an `exercise` it is only read.

    `text` and `task` may name any of the script's `facts` in braces.
    """

    text: str
    #: Without it, the table draws the `moves` as it draws a hint.
    points: Pointer | None = None
    #: What to do and how, in one line.
    task: str = ""
    #: What the player is to play, in any order.
    moves: tuple[str, ...] = ()
    #: Says from a view and a legal move whether that will do as well as the step's one move.
    allows: Callable[[Any, str], bool] | None = None
    exercise: Exercise | None = None
    #: Whether it is told at the showdown. The next step that is not begins the next deal.
    showdown: bool = False

    @property
    def is_look(self) -> bool:
        return not (self.moves or self.exercise)


class Script(Protocol):
    """What a game's `lesson` module holds. The moves that it is asked about are legal."""

    OPTIONS: Mapping[str, object]
    #: How the player's pieces lie at first, as the table saves it.
    ARRANGEMENT: dict[str, Any]

    @property
    def NEIGHBOURS(self) -> tuple[str, ...]:
        """The keys of the neighbours, in turn order after the player."""

    @property
    def DEALS(self) -> tuple[ScriptedDeal, ...]: ...

    def topics(self) -> str:
        """What the lesson teaches, in one sentence."""

    def steps(self) -> Sequence[Step]: ...

    def facts(self, view: Any) -> Mapping[str, object]:
        """The figures for the texts, from the engine."""

    def normalize(self, view: Any, move: str) -> Hashable:
        """Returns a key that is equal for moves which come to the same."""

    def explain_mistake(self, view: Any, move: str, wanted: str | None) -> str:
        """Says why this move is not wanted. `wanted` is None during an exercise."""


def at(*places: QRectF | QWidget) -> list[Route]:
    """Points at places on a table, or at its widgets."""
    rects = [QRectF(one.geometry()) if isinstance(one, QWidget) else one for one in places]
    return [Route([rects], None)]

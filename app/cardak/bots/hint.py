"""A hint from the Master, as data that the window puts into words."""

from collections.abc import Mapping
from dataclasses import dataclass, field

#: A reason's code, and its facts.
Reason = tuple[str, dict[str, object]]


@dataclass(frozen=True, slots=True)
class Alternative:
    """Another way to play the turn, its cost in points, and that cost's 95% interval."""

    moves: tuple[str, ...]
    cost: float
    noise: float


@dataclass(frozen=True, slots=True)
class Hint:
    """The move to make now, a code for the reason, and the facts that its sentence needs."""

    move: str
    reason: str
    facts: Mapping[str, object] = field(default_factory=dict)
    #: The rest of the turn after `move`. Nothing follows a draw, whose piece is not known yet.
    then: tuple[str, ...] = ()
    #: The next best choices, the better first.
    others: tuple[Alternative, ...] = ()
    #: Whether the standings, and not the points of this deal, have chosen the move.
    for_the_game: bool = False

    @property
    def turn(self) -> tuple[str, ...]:
        return (self.move, *self.then)

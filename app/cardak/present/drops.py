"""Where pieces may go, in terms of zones and cells rather than points on a screen."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple, Protocol


class Place(NamedTuple):
    """A cell in a zone of the table, such as a rack or a pile. -1 is a whole row or zone."""

    zone: str
    row: int = -1
    column: int = -1


class Grip(NamedTuple):
    """The pieces that the player has picked up, by their keys in a zone."""

    zone: str
    keys: tuple[Hashable, ...]


class Target(NamedTuple):
    """A place at which a grip makes a legal move. A `quiet` one shows only while it is aimed at."""

    place: Place
    label: str
    quiet: bool = False


class Refusal(NamedTuple):
    """Why a drop means nothing, in a sentence for the player."""

    text: str


class DropRules(Protocol):
    """What a game says about picking pieces up and putting them down."""

    def lifts(self, place: Place, whole: bool) -> Sequence[int]:
        """Lists the columns picked up with a piece: with `whole`, all its meld or box."""

    def targets(self, grip: Grip) -> Sequence[Target]:
        """Lists the legal moves with this grip, in the order in which Tab visits them."""

    def accepts(self, grip: Grip, place: Place) -> bool:
        """Whether this drop is a legal move or a rearrangement."""

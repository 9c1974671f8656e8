"""A seat's view as text, and what can be told from a view alone. Each game has a module `sight`."""

from dataclasses import dataclass
from importlib import import_module
from typing import Any, NamedTuple, Protocol, cast

from cardak.engine.core import Game, View


@dataclass(frozen=True, slots=True)
class Sight:
    """One seat's view of a deal that is still on. It is written from the view, never the deal."""

    #: What was turned up for all to see.
    shown: str
    #: Moves, led by their seats, that give the public table.
    moves: tuple[str, ...]
    hand: str
    #: What the seat has discarded face down.
    discards: str = ""


class Foreseen(NamedTuple):
    """A seat's view after its own move, as far as it can know that by itself."""

    view: View
    #: False if the move's whole point is a hidden piece, so that there is nothing to show yet.
    shows: bool = True
    #: False if the move uncovers something, which must be heard of before the next move.
    whole: bool = True


class Sights(Protocol):
    """What a game's `sight` module holds. The views are the game's own."""

    #: Whether every move is a whole turn, even if the same seat moves next.
    ONE_MOVE_TURNS: bool

    def write(self, view: Any) -> Sight: ...

    def read(self, blank: Any, sight: Sight) -> View:
        """`blank` is the seat's view of this deal under any shuffle. Raises `CardakError`."""

    def to_move(self, view: Any) -> tuple[int, ...]: ...

    def foresee(self, view: Any, move: str) -> Foreseen:
        """Raises `UnreadableError` or `IllegalMoveError`, just as the deal would."""

    def when_late(self, view: Any, unconfirmed: str | None = None) -> str | None:
        """The move that the rules make for a seat out of time; None leaves it to a bot.

        It completes `unconfirmed`, the part of a move that the player has laid out so far. Raises
        `CardakError` if no legal move does.
        """


def sights_of(game: Game) -> Sights:
    return cast(Sights, import_module(f"cardak.engine.{game.name}.sight"))

"""What is measured in each game. A game says so as `SUITE` in `benchmarks/GAME/__init__.py`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from importlib import import_module
from typing import NamedTuple

from cardak.engine.games import GAMES

#: Nothing was tuned on these seeds.
SEED, MASTER_SEED = 2026, 7001


class MatchUp(NamedTuple):
    """One table of the arena. `players` are listed with commas, the stronger first.

    Equal players sit side by side: seated in turn, half of the rotations would repeat the others.
    """

    group: str
    players: str
    deals: int
    rules: str = ""

    @property
    def seed(self) -> int:
        return MASTER_SEED if self.group == "master" else SEED


class TimedTable(NamedTuple):
    """Games in which the Master is timed, with rules under which the standings come to matter."""

    seats: int
    rules: Mapping[str, object]
    games: int
    #: Rollouts start after so many moves for each seat.
    opening_moves: int = 2


class ReviewSize(NamedTuple):
    """The seats, the deals that are graded, and the deals whose luck is added up."""

    seats: int
    graded: int
    luck: int


def with_stock_reshuffled(deal, rng):
    return replace(deal, stock=tuple(rng.sample(deal.stock, len(deal.stock))))


class Suite(NamedTuple):
    match_ups: Sequence[MatchUp]
    #: The modules of the game's folder that time it beside a peer.
    speed: Sequence[str] = ()
    #: These two are for a game that has a Master.
    timed: Sequence[TimedTable] = ()
    review: ReviewSize | None = None
    #: Whether the player has pieces to drag only on their own turn.
    drags_on_own_turn: bool = False
    #: Shuffles what nobody has been dealt yet in a deal, with a `Random`.
    reshuffled: Callable = with_stock_reshuffled


def suites() -> dict[str, Suite]:
    return {game: import_module(f"benchmarks.{game}").SUITE for game in GAMES}

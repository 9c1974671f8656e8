"""The Master: one search for the moves, the hints and the reviews of every game.

Each game has the modules `position`, with a `Position` of its name, and `advice`.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from importlib import import_module
from typing import Protocol, cast

from cardak.bots.hint import Hint, Reason
from cardak.bots.levels import Leaning
from cardak.bots.search.judging import judged, next_best
from cardak.bots.search.position import Moves, Option, Position
from cardak.bots.search.race import race
from cardak.bots.slips import Judgement, Slip
from cardak.engine.core import Standings, View


class _Advice(Protocol):
    #: What was wrong with a discard, by the reason for the better one.
    SLIPS: Mapping[str, Slip]

    def explain(self, position: Position, best: Option, others: Sequence[Moves]) -> Reason:
        """The reason for the best option, beside the next best ones."""

    def contrast(self, position: Position, best: Option, played: Moves) -> Reason:
        """The reason why it is better than what was played."""


def position_type(game: str) -> type[Position]:
    module = import_module(f"cardak.bots.{game}.position")
    return cast(type[Position], getattr(module, f"{game.capitalize()}Position"))


def choose(game: str, view: View, standings: Standings, seed: int, leaning: Leaning | None) -> str:
    """A turn of several moves is planned at its start, and carried through."""
    start, made = position_type(game).rewound(view)
    planned = _best(game, start, standings, seed, leaning)[1].moves
    if made and planned[: len(made)] != made:
        return _best(game, view, standings, seed, leaning)[1].moves[0]
    return planned[len(made)]


def advise(game: str, view: View, standings: Standings, seed: int) -> Hint:
    position, best = _best(game, view, standings, seed, None)
    others, for_the_game = next_best(position, best, position.chance(standings), seed)
    reason, facts = _advice(game).explain(position, best, [other.moves for other in others])
    return Hint(best.moves[0], reason, facts, best.moves[1:], others, for_the_game)


def judge(game: str, view: View, moves: Moves, standings: Standings, seed: int) -> Judgement | None:
    """The grade of a decision, or None if there was nothing to decide."""
    position = position_type(game)(view, seed)
    if position.is_forced:
        return None
    found = judged(position, moves, position.chance(standings), seed)
    if not found.slip:
        return found
    played = position.option(moves).moves
    reason, facts = _advice(game).contrast(position, position.option(found.best), played)
    named = {key: fact if type(fact) is int else str(fact) for key, fact in facts.items()}
    slip = (
        _advice(game).SLIPS.get(reason, Slip.DISCARD) if found.slip is Slip.DISCARD else found.slip
    )
    return found._replace(slip=slip, reason=str(reason), facts=named)


def _advice(game: str) -> _Advice:
    return cast(_Advice, import_module(f"cardak.bots.{game}.advice"))


@lru_cache(maxsize=2)
def _best(
    game: str, view: View, standings: Standings, seed: int, leaning: Leaning | None
) -> tuple[Position, Option]:
    position = position_type(game)(view, seed)
    liking = partial(position.liking, leaning)
    return position, race(position, position.chance(standings), seed, liking)

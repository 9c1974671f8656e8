"""The Master: one search for the moves, the hints and the reviews of every game.

Each game has the modules `position`, with a `Position` of its name, and `advice`.
"""

from functools import lru_cache, partial
from importlib import import_module
from typing import cast

from cardak.bots.hint import Hint
from cardak.bots.levels import Leaning
from cardak.bots.search.judging import costs_points, judged, next_best
from cardak.bots.search.position import Moves, Option, Position
from cardak.bots.search.race import race
from cardak.bots.slips import Judgement
from cardak.engine.core import Standings, View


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
    chance = position.chance(standings)
    others = next_best(position, best, chance, seed)
    explain = import_module(f"cardak.bots.{game}.advice").explain
    reason, facts = explain(position, best, others)
    for_the_game = bool(chance) and costs_points(position, best, seed)
    return Hint(best.moves[0], reason, facts, best.moves[1:], others, for_the_game)


def judge(game: str, view: View, moves: Moves, standings: Standings, seed: int) -> Judgement | None:
    """The grade of a decision, or None if there was nothing to decide."""
    position = position_type(game)(view, seed)
    if position.is_forced:
        return None
    return judged(position, moves, position.chance(standings), seed)


@lru_cache(maxsize=2)
def _best(
    game: str, view: View, standings: Standings, seed: int, leaning: Leaning | None
) -> tuple[Position, Option]:
    position = position_type(game)(view, seed)
    liking = partial(position.liking, leaning)
    return position, race(position, position.chance(standings), seed, liking)

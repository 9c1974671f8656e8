"""The Master: one Monte Carlo search for the moves, the hints and the grades of every game."""

from functools import lru_cache, partial
from typing import Any

from cardak.bots.games import GAME_BOTS
from cardak.bots.hint import Hint
from cardak.bots.levels import Leaning
from cardak.bots.search.judging import judged, next_best
from cardak.bots.search.position import Master, Moves, Option, Position
from cardak.bots.search.race import race
from cardak.bots.slips import Judgement, Slip
from cardak.engine.core import Standings, View
from cardak.engine.errors import CardakError


def master_of(game: str) -> Master[Any]:
    if (load := GAME_BOTS[game].master) is None:
        raise CardakError(f"{game} has no Master")
    return load()


def choose(game: str, view: View, standings: Standings, seed: int, leaning: Leaning | None) -> str:
    """A turn of several moves is planned at its start, and carried through."""
    start, made = master_of(game).position.rewound(view)
    planned = _best(game, start, standings, seed, leaning)[1].moves
    if made and planned[: len(made)] != made:
        return _best(game, view, standings, seed, leaning)[1].moves[0]
    return planned[len(made)]


def advise(game: str, view: View, standings: Standings, seed: int) -> Hint:
    position, best = _best(game, view, standings, seed, None)
    others, for_the_game = next_best(position, best, position.chance(standings), seed)
    reason, facts = master_of(game).explain(position, best, [other.moves for other in others])
    return Hint(best.moves[0], reason, facts, best.moves[1:], others, for_the_game)


def judge(game: str, view: View, moves: Moves, standings: Standings, seed: int) -> Judgement | None:
    """The grade of a decision, or None if there was nothing to decide."""
    master = master_of(game)
    position = master.position(view, seed)
    if position.is_forced:
        return None
    found = judged(position, moves, position.chance(standings), seed)
    if not found.slip:
        return found
    best, played = position.option(found.best), position.option(moves).moves
    reason, facts = (master.contrast or master.explain)(position, best, [played])
    named = {key: fact if type(fact) is int else str(fact) for key, fact in facts.items()}
    slip = (
        master.discard_slips.get(reason, found.slip) if found.slip is Slip.DISCARD else found.slip
    )
    return found._replace(slip=slip, reason=str(reason), facts=named)


@lru_cache(maxsize=2)
def _best(
    game: str, view: View, standings: Standings, seed: int, leaning: Leaning | None
) -> tuple[Position, Option]:
    position = master_of(game).position(view, seed)
    liking = partial(position.liking, leaning)
    return position, race(position, position.chance(standings), seed, liking)

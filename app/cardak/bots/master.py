"""The Master: one Monte Carlo search for the moves, the hints and the grades of every game."""

from functools import lru_cache, partial
from itertools import chain
from typing import Any

from cardak.bots.differences import Difference
from cardak.bots.games import GAME_BOTS
from cardak.bots.grades import Judgement, MistakeKind
from cardak.bots.hint import Hint
from cardak.bots.levels import Leaning
from cardak.bots.outlook import RankedOption
from cardak.bots.search.contrast import in_the_odds
from cardak.bots.search.grading import grade_moves, next_best
from cardak.bots.search.position import Candidate, Master, Moves, SearchRoot
from cardak.bots.search.ranking import OpenRanking, rank_options
from cardak.bots.search.selection import select_move
from cardak.engine.chance import number
from cardak.engine.core import Standings, View
from cardak.engine.errors import CardakError

#: What was wrong with a discard, by what sets the better one apart.
_DISCARD_MISTAKES: dict[str, MistakeKind] = {
    **dict.fromkeys((Difference.POINTS_LEFT, Difference.DEADWOOD), MistakeKind.KEPT_HIGH),
    **dict.fromkeys(
        (Difference.FEEDS, Difference.FEEDS_TAKEN, Difference.HIGH_DISCARD),
        MistakeKind.FEEDING,
    ),
    **dict.fromkeys((Difference.THROWN, Difference.REFUSED), MistakeKind.FEEDING),
    **dict.fromkeys(
        (
            *(Difference.FINISH_OUTS, Difference.OPENING_OUTS, Difference.TILE_OUTS),
            *(Difference.KNOCK_OUTS, Difference.CARD_OUTS, Difference.NEARER_OUTS),
            *(Difference.PAIRS, Difference.DISTANCE),
        ),
        MistakeKind.FEWER_CHANCES,
    ),
}


def master_of(game: str) -> Master[Any]:
    if (load := GAME_BOTS[game].master) is None:
        raise CardakError(f"{game} has no Master")
    return load()


def choose(game: str, view: View, standings: Standings, seed: int, leaning: Leaning | None) -> str:
    """Chooses the next move. A turn of several moves is searched once, from its start."""
    position: type[SearchRoot] = master_of(game).position
    return position.next_move(view, lambda at: _best(game, at, standings, seed, leaning)[1].moves)


def advise(game: str, view: View, standings: Standings, seed: int) -> Hint:
    position, best = _best(game, view, standings, seed, None)
    others, for_the_game = next_best(position, best, position.win_chance(standings), seed)
    reason, facts = master_of(game).explain(position, best, [other.moves for other in others])
    return Hint(best.moves[0], reason, facts, best.moves[1:], others, for_the_game)


def rank(game: str, view: View, count: int, seed: int, effort: int = 1) -> list[RankedOption]:
    """Lists at most `count` options, the best first. Four times the effort halves their noise."""
    position = master_of(game).position(view, seed)
    if back := position.way_back():
        options = rank(game, back[0], count, seed, effort)
        return [option._replace(moves=(*back[1], *option.moves)) for option in options]
    return rank_options(position, count, seed, effort)


def sharpen(game: str, view: View, count: int, played: Moves) -> tuple[list[RankedOption], int]:
    """Takes one more step in ranking this view's options. It also gives the worlds so far."""
    ranking, back = _open_ranking(game, view, count, played)
    options, worlds = ranking.step()
    return [option._replace(moves=(*back, *option.moves)) for option in options], worlds


@lru_cache(maxsize=4)
def _open_ranking(game: str, view: View, count: int, played: Moves) -> tuple[OpenRanking, Moves]:
    position = master_of(game).position(view, 0)
    if back := position.way_back():
        ranking, more = _open_ranking(game, back[0], count, ())
        return ranking, (*back[1], *more)
    return OpenRanking(position, count, 0, played), ()


def judge(game: str, view: View, moves: Moves, standings: Standings, seed: int) -> Judgement | None:
    """Grades the moves of one decision. Gives None if there was nothing to decide."""
    position = master_of(game).position(view, seed)
    if position.has_one_move:
        return None
    found = grade_moves(position, moves, position.win_chance(standings), seed)
    return explained(game, view, position, moves, found, seed) if found.slip else found


def explained(
    game: str, view: View, position: SearchRoot, moves: Moves, found: Judgement, seed: int
) -> Judgement:
    """Adds the reason for the better moves to a slip's grade, and what follows both."""
    best, played = position.candidate(found.best), position.candidate(moves)
    worlds, fresh = position.OUTLOOK_WORLDS, number(str(seed), "outlook")
    worse, better = position.outlooks([played, best], worlds, fresh)
    reasons = master_of(game).differences(view, found.best, moves, (better, worse))
    reason, facts = next(chain(reasons, in_the_odds(better, worse)), (Difference.SEARCH, {}))
    named = {key: fact if type(fact) is int else str(fact) for key, fact in facts.items()}
    if found.slip is MistakeKind.DISCARD:
        found = found._replace(slip=_DISCARD_MISTAKES.get(reason, found.slip))
    return found._replace(reason=str(reason), facts=named, outlooks=(worse, better))


@lru_cache(maxsize=2)
def _best(
    game: str, view: View, standings: Standings, seed: int, leaning: Leaning | None
) -> tuple[SearchRoot, Candidate]:
    position = master_of(game).position(view, seed)
    bonus = partial(position.leaning_bonus, leaning)
    return position, select_move(position, position.win_chance(standings), seed, bonus)

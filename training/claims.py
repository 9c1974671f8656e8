"""Holds the Master's reasons against the engine, as claims about his move and the played one.

Each game's `claims.measure` works a claim's figure out for one move, with none of the bots' code.
"""

from collections.abc import Iterator
from importlib import import_module

from cardak.bots.differences import Difference
from cardak.bots.grades import Judgement
from cardak.bots.master import master_of
from cardak.session.match import Match, Player
from cardak.session.play_out import played_out
from cardak.session.review.analysis import DealAnalysis
from cardak.session.review.jobs import GradeJob

#: The claims that are estimates, by the odds that they state.
SAMPLED = {
    Difference.FINISH_ODDS: "finish",
    Difference.WIN_ODDS: "win",
    Difference.UNDERCUT_ODDS: "undercut",
    Difference.FOUL_ODDS: "foul",
    Difference.FANTASY_ODDS: "fantasy",
    Difference.ROYALTY_ODDS: "royalties",
}
_LESS_IS_BETTER = {
    *("PENALTY", "POINTS_LEFT", "ROOM", "HIGH_DISCARD", "FEEDS", "FEEDS_TAKEN", "TILE_PARTNERS"),
    *("DISTANCE", "TAKE_DISTANCE", "DEADWOOD", "TAKE_DEADWOOD", "LAY_OFFS", "CARD_PARTNERS"),
    *("DEAD", "FOUL_ODDS", "UNDERCUT_ODDS"),
}


def graded(game: str, seats: int, seed: str) -> Iterator[tuple[GradeJob, Judgement]]:
    """Yields the graded decisions of an Easy player in one deal among Mediums."""
    players = [Player("A", "easy"), *[Player("B", "medium")] * (seats - 1)]
    match = played_out(Match.start(game, players, {"deals": 1}, seed))
    for job in DealAnalysis(match, 0, 0).jobs:
        if isinstance(job, GradeJob) and (found := job.answer()):
            yield job, found


def holds(job: GradeJob, found: Judgement) -> bool:
    """Whether a reason's figures are the engine's, and speak for the better move.

    An estimate holds if fresh samples put the two moves in the same order.
    """
    code, facts, view = Difference(found.reason), found.facts, job.view
    stated = int(facts["count"]), int(facts["other"])
    sign = -1 if code.name in _LESS_IS_BETTER else 1
    hand = view.dealt if hasattr(view, "dealt") else view.hand
    held = set(str(facts.get("held", "")).split())
    if sign * (stated[0] - stated[1]) <= 0 or not held <= set(map(str, hand)):
        return False
    turns = found.best, job.moves
    if code in SAMPLED:
        position = master_of(job.game).position(view, job.seed + 1)
        candidates = [position.candidate(moves) for moves in turns]
        best, played = position.outlooks(candidates, 2 * position.OUTLOOK_WORLDS, job.seed + 1)
        return sign * (best.odds[SAMPLED[code]] - played.odds[SAMPLED[code]]) > 0
    measure = import_module(f"training.{job.game}.claims").measure
    pairs = turns, turns[::-1]
    return stated == tuple(measure(code, facts, view, moves, other) for moves, other in pairs)

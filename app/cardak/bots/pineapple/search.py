"""Chooses the move of Medium or Hard in the five rounds, with a sampled lookahead for Hard."""

from typing import NamedTuple

import numpy as np

from cardak.bots.pineapple.agent import PineappleAgent
from cardak.bots.pineapple.lookahead import expand
from cardak.bots.pineapple.masks import BITS, Masks, boards_of
from cardak.bots.pineapple.outcomes import OutcomeColumn
from cardak.engine.pineapple.batch import subsets
from cardak.engine.pineapple.dead import certainly_dead
from cardak.engine.pineapple.moves import PlaceCards
from cardak.engine.pineapple.rules import LATER_CARDS, LATER_PLACED, ROUNDS
from cardak.engine.pineapple.solver import Values
from cardak.engine.pineapple.table import round_of

# A move so many points behind by prior value is beyond the network's usual error.
_MARGIN = 2.0
# The prior value has no sampling error, so it keeps this share beside the sampled one.
_PRIOR_WEIGHT = 0.3


class ScoredMove(NamedTuple):
    move: PlaceCards
    #: By `OutcomeColumn`.
    outcomes: Values


def best_move(agent: PineappleAgent) -> ScoredMove:
    """Chooses the best move. It is never certainly dead if another is not."""
    view, candidates = agent.view, agent.style.candidates
    moves = list(view.placements())
    boards = boards_of(view.board.plus(move.added) for move in moves)
    turns_left = ROUNDS - round_of(view.board)
    if turns_left == 1 and candidates:
        ranked = _ranked(moves, _expectimax(agent, boards))
    else:
        ranked = _ranked(moves, agent.evaluate(boards, agent.unseen_for(len(boards))))
    if turns_left > 1 and candidates:
        return _looked_ahead(agent, _not_dead(agent, ranked, candidates))[0]
    return _not_dead(agent, ranked, 1)[0]


def _ranked(moves: list[PlaceCards], outcomes: Values) -> list[ScoredMove]:
    order = np.argsort(-outcomes[:, OutcomeColumn.WORTH], kind="stable")
    return [ScoredMove(moves[at], outcomes[at]) for at in order]


def _not_dead(agent: PineappleAgent, ranked: list[ScoredMove], most: int) -> list[ScoredMove]:
    """Keeps the first so many moves that are not certainly dead, or the first if all are."""
    view, unseen, kept = agent.view, agent.view.unseen(), list[ScoredMove]()
    for one in ranked:
        if len(kept) < most and not certainly_dead(view.board.plus(one.move.added), unseen):
            kept.append(one)
    return kept or ranked[:1]


def _looked_ahead(agent: PineappleAgent, ranked: list[ScoredMove]) -> list[ScoredMove]:
    """Ranks the close moves again by their best replies to the same sampled deals."""
    least = ranked[0].outcomes[OutcomeColumn.WORTH] - _MARGIN
    close = [one for one in ranked if one.outcomes[OutcomeColumn.WORTH] >= least]
    if len(close) == 1:
        return close
    count = agent.style.deals
    boards = np.repeat(boards_of(agent.view.board.plus(one.move.added) for one in close), count, 0)
    dealt = np.tile(agent.samples(count, LATER_CARDS), (len(close), 1))
    found = expand(agent.evaluate, boards, dealt, agent.unseen_for(len(boards)), LATER_PLACED)
    sampled = found.outcomes[found.best()].reshape(len(close), count, -1).mean(axis=1)
    prior = np.array([one.outcomes for one in close])
    blended = _PRIOR_WEIGHT * prior + (1 - _PRIOR_WEIGHT) * sampled
    return _ranked([one.move for one in close], blended)


def _expectimax(agent: PineappleAgent, boards: Masks) -> Values:
    """Averages the outcomes of 11-card boards over all last deals, each placed at its best."""
    count = len(agent.unseen)
    pairs = subsets(count, LATER_PLACED)
    dealt = np.tile(BITS[list(agent.unseen)][pairs], (len(boards), 1))
    repeated = np.repeat(boards, len(pairs), axis=0)
    found = expand(agent.evaluate, repeated, dealt, agent.unseen_for(len(dealt)), LATER_PLACED)
    by_pair = found.outcomes[found.best()].reshape(len(boards), len(pairs), -1)
    number = np.zeros((count, count), np.intp)
    number[pairs[:, 0], pairs[:, 1]] = np.arange(len(pairs))
    a, b, c = subsets(count, LATER_CARDS).T
    held = number[a, b], number[a, c], number[b, c]
    return np.array([_mean_of_best(outcomes, held) for outcomes in by_pair])


def _mean_of_best(outcomes: Values, held: tuple[Masks, ...]) -> Values:
    """The mean outcomes when each deal keeps the best of the pairs that it holds."""
    order = np.argsort(outcomes[:, OutcomeColumn.WORTH], kind="stable")
    standing = np.argsort(order)
    best = np.maximum.reduce([standing[pair] for pair in held])
    times = np.bincount(best, minlength=len(order))
    mean: Values = (outcomes[order] * times[:, None]).sum(axis=0) / len(best)
    return mean

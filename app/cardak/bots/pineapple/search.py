"""Weighing the moves of the five rounds."""

from typing import NamedTuple

import numpy as np

from cardak.bots.pineapple.lookahead import options
from cardak.bots.pineapple.masks import BITS, Masks, boards_of
from cardak.bots.pineapple.mind import Mind
from cardak.bots.pineapple.outcomes import Outcome
from cardak.engine.pineapple.batch import subsets
from cardak.engine.pineapple.dead import certainly_dead
from cardak.engine.pineapple.moves import Place
from cardak.engine.pineapple.rules import LATER_CARDS, LATER_PLACED, ROUNDS
from cardak.engine.pineapple.solver import Values
from cardak.engine.pineapple.table import round_of

# A move so many points behind at first look is beyond the network's usual error.
_MARGIN = 2.0
# The first look has no sampling error, so it keeps this share beside the sampled one.
_FIRST_LOOK_SHARE = 0.3


class Weighed(NamedTuple):
    move: Place
    #: By `Outcome`.
    outcomes: Values


def weighed(mind: Mind) -> Weighed:
    """The chosen move. It is never certainly dead if another is not."""
    view, candidates = mind.view, mind.style.candidates
    moves = list(view.placements())
    boards = boards_of(view.board.plus(move.added) for move in moves)
    turns_left = ROUNDS - round_of(view.board)
    if turns_left == 1 and candidates:
        ranked = _ranked(moves, _over_every_deal(mind, boards))
    else:
        ranked = _ranked(moves, mind.judge(boards, mind.unseen_for(len(boards))))
    if turns_left > 1 and candidates:
        return _looked_ahead(mind, _hopeful(mind, ranked, candidates))[0]
    return _hopeful(mind, ranked, 1)[0]


def _ranked(moves: list[Place], outcomes: Values) -> list[Weighed]:
    order = np.argsort(-outcomes[:, Outcome.WORTH], kind="stable")
    return [Weighed(moves[at], outcomes[at]) for at in order]


def _hopeful(mind: Mind, ranked: list[Weighed], most: int) -> list[Weighed]:
    """The first so many moves that leave the hand a chance, or the very first if none does."""
    view, unseen, kept = mind.view, mind.view.unseen(), list[Weighed]()
    for one in ranked:
        if len(kept) < most and not certainly_dead(view.board.plus(one.move.added), unseen):
            kept.append(one)
    return kept or ranked[:1]


def _looked_ahead(mind: Mind, ranked: list[Weighed]) -> list[Weighed]:
    """The close moves, judged by the best replies to the same sampled deals."""
    least = ranked[0].outcomes[Outcome.WORTH] - _MARGIN
    close = [one for one in ranked if one.outcomes[Outcome.WORTH] >= least]
    if len(close) == 1:
        return close
    count = mind.style.deals
    boards = np.repeat(boards_of(mind.view.board.plus(one.move.added) for one in close), count, 0)
    dealt = np.tile(mind.samples(count, LATER_CARDS), (len(close), 1))
    found = options(mind.judge, boards, dealt, mind.unseen_for(len(boards)), LATER_PLACED)
    sampled = found.outcomes[found.best()].reshape(len(close), count, -1).mean(axis=1)
    first_look = np.array([one.outcomes for one in close])
    blended = _FIRST_LOOK_SHARE * first_look + (1 - _FIRST_LOOK_SHARE) * sampled
    return _ranked([one.move for one in close], blended)


def _over_every_deal(mind: Mind, boards: Masks) -> Values:
    """The mean outcomes of boards of 11 cards over all last deals: each keeps its best pair."""
    count = len(mind.unseen)
    pairs = subsets(count, LATER_PLACED)
    dealt = np.tile(BITS[list(mind.unseen)][pairs], (len(boards), 1))
    repeated = np.repeat(boards, len(pairs), axis=0)
    found = options(mind.judge, repeated, dealt, mind.unseen_for(len(dealt)), LATER_PLACED)
    by_pair = found.outcomes[found.best()].reshape(len(boards), len(pairs), -1)
    number = np.zeros((count, count), np.intp)
    number[pairs[:, 0], pairs[:, 1]] = np.arange(len(pairs))
    a, b, c = subsets(count, LATER_CARDS).T
    held = number[a, b], number[a, c], number[b, c]
    return np.array([_mean_of_best(outcomes, held) for outcomes in by_pair])


def _mean_of_best(outcomes: Values, held: tuple[Masks, ...]) -> Values:
    """The mean outcomes when each deal keeps the best of the pairs that it holds."""
    order = np.argsort(outcomes[:, Outcome.WORTH], kind="stable")
    standing = np.argsort(order)
    best = np.maximum.reduce([standing[pair] for pair in held])
    times = np.bincount(best, minlength=len(order))
    mean: Values = (outcomes[order] * times[:, None]).sum(axis=0) / len(best)
    return mean

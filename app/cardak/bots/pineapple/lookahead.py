"""Expands many boards by one round at once."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from cardak.bots.pineapple.masks import Masks, all_placements
from cardak.bots.pineapple.outcomes import OutcomeColumn
from cardak.engine.pineapple.batch import subsets
from cardak.engine.pineapple.solver import Values

#: The outcomes of boards, given the cards that are unseen with each.
Evaluator = Callable[[Masks, Masks], Values]


class Expansion(NamedTuple):
    """The boards that each of several deals can make, with their outcomes."""

    boards: Masks
    outcomes: Values
    #: A row for each deal: its options' places in the two arrays above, and -1 where none is.
    places: Masks

    def best(self, noise: Values | float = 0.0) -> Masks:
        """Gives the index of each deal's best board, with `noise` added to the values."""
        worth = np.append(self.outcomes[:, OutcomeColumn.WORTH] + noise, -np.inf)
        best: Masks = self.places[np.arange(len(self.places)), worth[self.places].argmax(axis=1)]
        return best


def expand(evaluate: Evaluator, boards: Masks, dealt: Masks, unseen: Masks, keep: int) -> Expansion:
    """Evaluates every way to place `keep` of each row of dealt cards on its board."""
    kept = dealt[:, subsets(dealt.shape[1], keep)]
    after, fits = all_placements(np.repeat(boards, kept.shape[1], axis=0), kept.reshape(-1, keep))
    fits = fits.reshape(len(boards), -1)
    places = np.full(fits.shape, -1)
    places[fits] = np.arange(len(after))
    still_unseen = np.repeat(unseen & ~dealt.sum(axis=1), fits.sum(axis=1))
    return Expansion(after, evaluate(after, still_unseen), places)

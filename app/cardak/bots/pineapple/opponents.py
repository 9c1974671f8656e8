"""Models how an opponent's hand may end."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from cardak.bots.search.weights import load_array
from cardak.engine.pineapple.batch import Ints
from cardak.engine.pineapple.boards import Box
from cardak.engine.pineapple.rules import SCOOP_BONUS
from cardak.engine.pineapple.solver import Values

NETWORK = "pineapple"
#: What a dead hand loses to a live one, royalties apart.
SWEEP = len(Box) + SCOOP_BONUS


@dataclass(frozen=True, slots=True)
class OpponentModel:
    """An opponent's chance to live, and for each box a sorted row of its strengths if it does.

    The boxes are taken as independent, which is exact once the board is full.
    """

    alive: float
    endings: Ints

    @classmethod
    def of(cls, strengths: Sequence[Ints]) -> "OpponentModel":
        """Builds a model from the tops, middles and bottoms of equally likely endings."""
        top, middle, bottom = boxes = np.stack(strengths)
        lives = (top <= middle) & (middle <= bottom)
        return cls(float(lives.mean()), np.sort(boxes[:, lives] if lives.any() else boxes))

    @property
    def known(self) -> bool:
        return len(self.endings[Box.TOP]) == 1

    def odds(self, box: Box, strengths: Ints) -> tuple[Values, Values]:
        """The chances that these strengths win the box, and that they lose it, if it lives."""
        row = self.endings[box]
        wins = np.searchsorted(row, strengths, side="left") / len(row)
        return wins, 1 - np.searchsorted(row, strengths, side="right") / len(row)


@cache
def usual(fantasy: bool = False) -> OpponentModel:
    """Gives how a good player's ordinary hand ends, or a Fantasy, as its trainer recorded it."""
    endings = load_array(NETWORK, "usual_fantasy" if fantasy else "usual").astype(np.int32)
    return OpponentModel(1.0 if fantasy else float(load_array(NETWORK, "usual_alive")), endings)

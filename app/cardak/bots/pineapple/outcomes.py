"""A board's outcomes: exact for a full board, and estimated by the network for any other."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from cardak.bots.pineapple.masks import Masks, box_strengths
from cardak.bots.pineapple.opponents import SWEEP, OpponentModel
from cardak.engine.pineapple import batch
from cardak.engine.pineapple.boards import Box
from cardak.engine.pineapple.fantasy import QUEENS, repeat_cards
from cardak.engine.pineapple.royalties import STANDARD, Royalties
from cardak.engine.pineapple.rules import FANTASY_CARDS, Fantasy, Rules
from cardak.engine.pineapple.solver import Values

#: The points that earning Fantasy brings from each opponent, less what the extra hand gives them.
FANTASY_WORTH: Mapping[Fantasy, float] = {
    Fantasy.CLASSIC: 7.0,
    Fantasy.PROGRESSIVE: 14.0,
    Fantasy.OFF: 0.0,
}
# About what each card beyond the fourteenth adds to a Fantasy's royalties.
_A_CARD = 4.0


def kept_cards_worth(rules: Rules, dealt: int) -> float:
    """What a repeat is worth beyond the usual, for keeping the cards of a larger Fantasy."""
    return _A_CARD * max(repeat_cards(rules, dealt) - FANTASY_CARDS, 0)


class OutcomeColumn(IntEnum):
    """The columns of an array of outcomes, which has one row a board."""

    #: Points from each opponent, with Fantasy's worth. Their royalties are no choice of ours.
    WORTH = 0
    ALIVE = 1
    FANTASY = 2
    TOP_ROYALTY = 3
    MIDDLE_ROYALTY = 4
    BOTTOM_ROYALTY = 5


@dataclass(frozen=True, slots=True)
class Objective:
    """The royalties and the value of Fantasy. The network was trained on the defaults."""

    royalties: Royalties = STANDARD
    fantasy: float = FANTASY_WORTH[Fantasy.CLASSIC]

    def of_full(self, opponents: Sequence[OpponentModel], boards: Masks) -> Values:
        """The outcomes of full boards."""
        top, middle, bottom = strengths = box_strengths(boards)
        alive = (top <= middle) & (middle <= bottom)
        fantasy = alive & (top >= QUEENS)
        paid = [batch.royalties_of(self.royalties, box, strengths[box]) * alive for box in Box]
        points = sum(np.where(alive, r.points(strengths), -SWEEP * r.alive) for r in opponents)
        worth = points / len(opponents) + sum(paid) + self.fantasy * fantasy
        return np.stack([worth, alive, fantasy, *paid], axis=1)

    def reweight(self, learned: Values) -> Values:
        """Reweights the network's outcomes from the default objective to this one."""
        default = Objective()
        shift = (self.fantasy - default.fantasy) * learned[:, OutcomeColumn.FANTASY]
        for box in Box:
            ratio = usual_royalties(self.royalties, box) / usual_royalties(default.royalties, box)
            shift += (ratio - 1) * learned[:, OutcomeColumn.TOP_ROYALTY + box]
        return np.column_stack(
            [learned[:, OutcomeColumn.WORTH] + shift, learned[:, OutcomeColumn.ALIVE :]]
        )


def usual_royalties(table: Royalties, box: Box) -> int:
    """The royalties that a box commonly earns, added up: pairs on top, or up to a full house."""
    return sum((table.top_pair, table.middle[:4], table.bottom[:4])[box])

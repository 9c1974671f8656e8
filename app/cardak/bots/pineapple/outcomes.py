"""What a board comes to: known for a full one, and estimated by the network for the others."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from cardak.bots.pineapple.masks import Masks, box_strengths
from cardak.bots.pineapple.rivals import SWEEP, Rival
from cardak.engine.pineapple import batch
from cardak.engine.pineapple.boards import Box
from cardak.engine.pineapple.fantasy import QUEENS
from cardak.engine.pineapple.royalties import STANDARD, Royalties
from cardak.engine.pineapple.rules import Fantasy
from cardak.engine.pineapple.solver import Values

#: The points that earning Fantasy brings from each rival, less what the extra hand gives them.
FANTASY_WORTH: Mapping[Fantasy, float] = {
    Fantasy.CLASSIC: 7.0,
    Fantasy.PROGRESSIVE: 14.0,
    Fantasy.OFF: 0.0,
}


class Outcome(IntEnum):
    """The columns of an array of outcomes, which has one row a board."""

    #: Points from each rival, with Fantasy's worth. Their royalties are no choice of ours.
    WORTH = 0
    ALIVE = 1
    FANTASY = 2
    TOP_ROYALTY = 3
    MIDDLE_ROYALTY = 4
    BOTTOM_ROYALTY = 5


@dataclass(frozen=True, slots=True)
class Aims:
    """What a player plays for. The network has learned the defaults."""

    royalties: Royalties = STANDARD
    fantasy: float = FANTASY_WORTH[Fantasy.CLASSIC]

    def of_full(self, rivals: Sequence[Rival], boards: Masks) -> Values:
        """The outcomes of full boards."""
        top, middle, bottom = strengths = box_strengths(boards)
        alive = (top <= middle) & (middle <= bottom)
        fantasy = alive & (top >= QUEENS)
        paid = [batch.royalties_of(self.royalties, box, strengths[box]) * alive for box in Box]
        points = sum(np.where(alive, r.points(strengths), -SWEEP * r.alive) for r in rivals)
        worth = points / len(rivals) + sum(paid) + self.fantasy * fantasy
        return np.stack([worth, alive, fantasy, *paid], axis=1)

    def adapted(self, learned: Values) -> Values:
        """The network's outcomes, with the worth moved from its aims to these."""
        default = Aims()
        shift = (self.fantasy - default.fantasy) * learned[:, Outcome.FANTASY]
        for box in Box:
            ratio = usual_royalties(self.royalties, box) / usual_royalties(default.royalties, box)
            shift += (ratio - 1) * learned[:, Outcome.TOP_ROYALTY + box]
        return np.column_stack([learned[:, Outcome.WORTH] + shift, learned[:, Outcome.ALIVE :]])


def usual_royalties(table: Royalties, box: Box) -> int:
    """The royalties that a box commonly earns, added up: pairs on top, or up to a full house."""
    return sum((table.top_pair, table.middle[:4], table.bottom[:4])[box])

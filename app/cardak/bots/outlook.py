"""What follows a choice. Importing these types loads neither NumPy nor the search."""

import math
from typing import NamedTuple

import msgspec

#: The standard errors in the half-width of a 95% interval.
Z95 = 1.96


class Outlook(msgspec.Struct, frozen=True):
    """How a deal ends on average after one choice, for the seat that makes it."""

    #: The game's own shares, from 0 to 1, and means.
    odds: dict[str, float]
    #: The seat's mean score, as the game writes it.
    score: float
    #: By seat, the share of the deals that it wins. Empty in a game whose deals have no winner.
    winners: tuple[float, ...] = ()
    #: The sampled deals behind the odds, or 0 where they are counted exactly.
    samples: int = 0
    #: The half-width of the score's 95% interval.
    score_noise: float = 0

    def share_error(self, share: float) -> float:
        """Gives the standard error of one of its shares."""
        return math.sqrt(max(share * (1 - share), 0) / self.samples) if self.samples > 0 else 0


class RankedOption(NamedTuple):
    """A whole decision, the lead expected after it, and the half-width of its 95% interval."""

    moves: tuple[str, ...]
    value: float
    noise: float
    outlook: Outlook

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


def pooled_outlook(old: Outlook, new: Outlook, share: float) -> Outlook:
    """Joins two samples, of which the `new` one has this share of the deals."""

    def mean(one: float, other: float) -> float:
        return one + share * (other - one)

    return Outlook(
        {name: mean(value, new.odds[name]) for name, value in old.odds.items()},
        mean(old.score, new.score),
        tuple(map(mean, old.winners, new.winners)),
        round(new.samples / share),
        math.hypot((1 - share) * old.score_noise, share * new.score_noise),
    )


class RankedOption(NamedTuple):
    """A whole decision, the lead expected after it, and the half-width of its 95% interval."""

    moves: tuple[str, ...]
    value: float
    noise: float
    outlook: Outlook
    #: Whether it is the decision that was made, in a position from a review.
    played: bool = False

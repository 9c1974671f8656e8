"""What marks a game as somebody's one try at a contest, and how tries are compared."""

from datetime import date
from typing import Annotated

import msgspec

from cardak.session.match import Match
from cardak.session.names import LONGEST_NAME
from cardak.session.practice import finished_deals, lead

_Points = Annotated[float, msgspec.Meta(gt=-100_000, lt=100_000)]


class Score(msgspec.Struct, frozen=True, array_like=True):
    """What a player wrote, and by how much they led the average opponent."""

    written: Annotated[int, msgspec.Meta(gt=-100_000, lt=100_000)]
    lead: _Points


class Rival(msgspec.Struct, frozen=True, array_like=True):
    """The friend who sent a challenge."""

    name: Annotated[str, msgspec.Meta(max_length=LONGEST_NAME)]
    score: Score
    hints: Annotated[int, msgspec.Meta(ge=0, le=99)] = 0


class Contest(msgspec.Struct, frozen=True, omit_defaults=True):
    """The deal of a `day`, or else a challenge, which is about the round `deal` alone."""

    day: date | None = None
    #: Rounds before it come with the challenge, since it follows from them, as a Fantasy does.
    deal: Annotated[int, msgspec.Meta(ge=0)] = 0
    rival: Rival | None = None

    def score(self, match: Match, me: int) -> Score:
        """A finished try's score. A day's includes the redeals and extra deals that it brings."""
        deals = finished_deals(match) if self.day else [self.deal]
        written = sum((match.written[deal] or ())[me] for deal in deals)
        return Score(written, round(sum(lead(match, deal, me) for deal in deals), 1))


def is_challenge(contest: Contest | None) -> bool:
    """Whether a game is a challenge. Its pieces may be known, so it earns no rating or record."""
    return contest is not None and contest.day is None

"""The result of a review: graded decisions, luck, and the curve of the expected lead.

Every value is a *lead*: the points by which the player ends a deal ahead of the average opponent.
More is better in every game. In Pineapple it is the points that the player writes, with what a
Fantasy that was earned in the hand is worth.
"""

from enum import StrEnum

import msgspec

from cardak.bots.grades import MistakeKind
from cardak.bots.outlook import Outlook


class Grade(StrEnum):
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


class Decision(msgspec.Struct, frozen=True):
    """One choice of the player's: to draw or take, or all the rest of a turn."""

    #: How many moves of the deal came before it.
    at: int
    played: tuple[str, ...]
    #: The Master's moves from the same position. They equal `played` if it found none better.
    best: tuple[str, ...]
    grade: Grade
    #: The points lost, and the half-width of their 95% interval.
    cost: float
    noise: float
    #: None for a good decision.
    slip: MistakeKind | None
    #: The lead to be expected after the best moves.
    expected: float
    #: For a slip, a hint's reason for the best moves and its facts, with each piece as its name.
    reason: str = ""
    facts: dict[str, int | str] = {}
    #: For a slip, what follows the played moves and the best. The first analysis had none.
    outlooks: tuple[Outlook, Outlook] | msgspec.UnsetType = msgspec.UNSET


class Point(msgspec.Struct, frozen=True):
    """The lead to be expected once `at` moves have been made, from what the player saw then."""

    at: int
    expected: float
    #: The luck of the pieces that the player had just been given.
    luck: float = 0


class DealReview(msgspec.Struct, frozen=True, omit_defaults=True):
    """One deal's review, in which `par + deal_luck + draw_luck + choices + others == result`."""

    #: The deal's place among the match's rounds, from 0.
    deal: int
    player: int
    #: What this seat expects before anything is dealt.
    par: float
    deal_luck: float
    draw_luck: float
    #: What the decisions cost together: zero or less.
    choices: float
    #: The rest: the other seats' hands, draws and moves, and the player's automatic moves.
    others: float
    result: float
    decisions: tuple[Decision, ...]
    #: In order, from the deal to the result.
    curve: tuple[Point, ...]
    #: For each move that was made for the player, how many came before it. None is graded.
    automatic: tuple[int, ...] = ()

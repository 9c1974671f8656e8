"""The types of a graded decision. Importing them loads neither NumPy nor the search."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from cardak.bots.outlook import Outlook


class MistakeKind(StrEnum):
    """The kinds of mistake. The values are stored, so they never change."""

    #: Took a discard where the stock promised more.
    BAD_TAKE = "bad_take"
    MISSED_TAKE = "missed_take"
    #: A discard that left fewer useful draws, kept a costly piece, or suited the next seat.
    FEWER_CHANCES = "fewer_chances"
    KEPT_HIGH = "kept_high"
    FEEDING = "feeding"
    #: Any other wrong discard.
    DISCARD = "discard"
    #: Okey: a discard that cost 101.
    PENALTY = "penalty"
    MISSED_SHOW = "missed_show"
    MISSED_FINISH = "missed_finish"
    MISSED_OPENING = "missed_opening"
    #: Opened when waiting was better.
    EARLY_OPENING = "early_opening"
    #: Kept an okey that should have gone down, or the other way round.
    OKEY = "okey"
    #: Laid or added too much, too little or the wrong tiles.
    LAYING = "laying"
    MISSED_GIN = "missed_gin"
    MISSED_KNOCK = "missed_knock"
    EARLY_KNOCK = "early_knock"
    #: Pineapple: made a dead hand certain with a live one on offer.
    DEAD_HAND = "dead_hand"
    TOO_RISKY = "too_risky"
    TOO_SAFE = "too_safe"
    PLACEMENT = "placement"
    FANTASY_BOARD = "fantasy_board"


class Judgement(NamedTuple):
    best: tuple[str, ...]
    #: The lead to be expected after the best moves.
    expected: float
    cost: float
    noise: float
    #: From 0 for a good decision to 3 for a blunder.
    severity: int
    slip: MistakeKind | None
    #: Why the best moves are better, as in a hint, with each piece as its name.
    reason: str = ""
    facts: Mapping[str, int | str] = {}
    #: For a slip, what follows the played moves and what follows the best.
    outlooks: tuple[Outlook, Outlook] | None = None

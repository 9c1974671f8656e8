"""The rule options, and the game's constants."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from cardak.engine.options import read_options
from cardak.engine.pineapple.royalties import BUILT_IN, Royalties, RoyaltyRule

SEAT_COUNTS = (2, 3)
ROUNDS = 5
FIRST_CARDS = 5
LATER_CARDS = 3
LATER_PLACED = 2
FANTASY_CARDS = 14
#: The most that one seat is dealt, in five rounds or in the largest Fantasy.
MOST_CARDS = 17
SCOOP_BONUS = 3
BUY_IN = 100


class Fantasy(StrEnum):
    CLASSIC = "classic"
    PROGRESSIVE = "progressive"
    OFF = "off"


_Positive = Annotated[int, Meta(ge=1)]
_Stacks = Annotated[
    tuple[_Positive, ...], Meta(min_length=min(SEAT_COUNTS), max_length=max(SEAT_COUNTS))
]
_FROM_ONE = Meta(description="takes a whole number from 1")
_A_MODE = Meta(description=f"is one of {', '.join(Fantasy)}")
_ONE_EACH = Meta(description="holds one number a player, each a whole number from 1")


@dataclass(frozen=True, slots=True)
class Rules:
    #: The hands that count. None is one for each player.
    deals: Annotated[_Positive | None, _FROM_ONE] = None
    fantasy: Annotated[Fantasy, _A_MODE] = Fantasy.CLASSIC
    royalties: RoyaltyRule = "standard"
    #: Each player's kush at the start, by player number. None plays for points only.
    stacks: Annotated[_Stacks | None, _ONE_EACH] = None
    kush_a_point: Annotated[_Positive, _FROM_ONE] = 1
    # Options added since the first release follow this: see `options.as_key`.
    _: KW_ONLY
    middle_repeats: bool = False
    repeat_keeps_cards: bool = False
    dealer_stays: bool = False

    @property
    def royalty_table(self) -> Royalties:
        return BUILT_IN[self.royalties] if isinstance(self.royalties, str) else self.royalties


def read_rules(options: Mapping[str, object]) -> Rules:
    """The default rules with these options changed.

    >>> read_rules({"stacks": [100, 40]}).stacks
    (100, 40)
    """
    return read_options(Rules, options)

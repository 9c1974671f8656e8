"""The rule options, and the game's constants."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Annotated, Literal, get_args

from msgspec import Meta

from cardak.engine.options import read_options
from cardak.engine.tiles import HIGHEST

SEATS = 4
HAND = 21
STOCK = 20
OPENING_SUM = 101
OPENING_PAIRS = 5
MOST_DEALS = 11
Length = Annotated[int, Meta(ge=1, le=MOST_DEALS, description=f"is 1 to {MOST_DEALS}")]
OpeningSum = Literal[51, 81, 101, 121]
Swaps = Literal["free", "use_at_once", "off"]
LENGTHS = tuple(range(1, MOST_DEALS + 1))
THRESHOLDS: tuple[int, ...] = get_args(OpeningSum)
SWAPS: tuple[str, ...] = get_args(Swaps)
#: The most tiles that go on one end of a run in a turn, under `two_tiles_a_side`.
A_SIDE = 2


@dataclass(frozen=True, slots=True)
class Rules:
    deals: Length = 1
    partners: bool = False
    rising_threshold: bool = False
    show_indicator: bool = False
    unused_take_penalty: bool = False
    run_12_13_1: bool = False
    pairs_cannot_add: bool = False
    add_on_opening_turn: bool = False
    swaps: Swaps = "free"
    full_group_swap: bool = False
    empty_stock_voids: bool = False
    pairs_for_all: bool = False
    two_tiles_a_side: bool = False
    feeding_penalty: bool = False
    any_one_turn_finish: bool = False
    # Options added since the first release follow this: see `options.as_key`.
    _: KW_ONLY
    threshold: OpeningSum = 101
    finish_below_threshold: bool = False
    flat_okey: bool = False
    closed_cap: bool = False
    take_for_pairs: bool = False

    @property
    def top(self) -> int:
        """The highest number in a run. A 1 after the 13 counts 14."""
        return HIGHEST + self.run_12_13_1

    def team_of(self, seat: int) -> tuple[int, ...]:
        """The seats that score together with this one, itself among them.

        >>> Rules(partners=True).team_of(3), Rules().team_of(3)
        ((1, 3), (3,))
        """
        return (seat % 2, seat % 2 + 2) if self.partners else (seat,)

    def opponents_of(self, seat: int) -> tuple[int, ...]:
        return tuple(other for other in range(SEATS) if other not in self.team_of(seat))

    @property
    def teams(self) -> tuple[tuple[int, ...], ...]:
        return tuple(dict.fromkeys(map(self.team_of, range(SEATS))))


USUAL = Rules()


def read_rules(options: Mapping[str, object]) -> Rules:
    """The default rules with these options changed.

    >>> read_rules({"deals": 5}).deals
    5
    """
    return read_options(Rules, options)

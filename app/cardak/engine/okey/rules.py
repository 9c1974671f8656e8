"""The options record, and the numbers that the rules fix."""

from collections.abc import Mapping
from dataclasses import dataclass, fields

from cardak.engine.errors import CardakError, quoted
from cardak.engine.options import check_keys, check_type

SEATS = 4
HAND = 21
STOCK = 20
OPENING_SUM = 101
OPENING_PAIRS = 5
LENGTHS = (1, 3, 5, 7, 9, 11)

#: The options that the engine plays by. The others are refused unless they are at their default.
_PLAYABLE = {"deals"}


@dataclass(frozen=True, slots=True)
class Rules:
    deals: int = 1
    partners: bool = False
    rising_threshold: bool = False
    show_indicator: bool = False
    unused_take_penalty: bool = False
    run_12_13_1: bool = False
    pairs_cannot_add: bool = False
    add_on_opening_turn: bool = False
    swaps: str = "free"
    full_group_swap: bool = False
    empty_stock_voids: bool = False
    pairs_for_all: bool = False
    two_tiles_a_side: bool = False
    feeding_penalty: bool = False
    any_one_turn_finish: bool = False

    def __post_init__(self) -> None:
        for field in fields(self):
            value = getattr(self, field.name)
            check_type(field.name, value, field.default)
            if field.name not in _PLAYABLE and value != field.default:
                raise CardakError(f"this version does not play the house rule {field.name}")
        if self.deals not in LENGTHS:
            lengths = ", ".join(map(str, LENGTHS))
            raise CardakError(f"the rule deals is one of {lengths}, not {quoted(self.deals)}")


def read_rules(options: Mapping[str, object]) -> Rules:
    """The default rules with these options changed.

    >>> read_rules({"deals": 5}).deals
    5
    """
    check_keys(options, Rules)
    return Rules(**options)  # type: ignore[arg-type]  # The record checks the types itself.

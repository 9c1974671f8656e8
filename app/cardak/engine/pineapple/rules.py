"""The options record, and the numbers that the rules fix."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any

from cardak.engine.errors import UnreadableError, quoted
from cardak.engine.options import check_keys
from cardak.engine.pineapple.royalties import BUILT_IN, Royalties, read_royalties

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


@dataclass(frozen=True, slots=True)
class Rules:
    #: The hands that count. None is one for each player.
    deals: int | None = None
    fantasy: Fantasy = Fantasy.CLASSIC
    royalties: str | Royalties = "standard"
    #: Each player's kush at the start, by player number. None plays for points only.
    stacks: tuple[int, ...] | None = None
    kush_a_point: int = 1

    @property
    def royalty_table(self) -> Royalties:
        return BUILT_IN[self.royalties] if isinstance(self.royalties, str) else self.royalties


def read_rules(options: Mapping[str, object]) -> Rules:
    """The default rules with these options changed.

    >>> read_rules({"stacks": [100, 40]}).stacks
    (100, 40)
    """
    given: dict[str, Any] = {field.name: field.default for field in fields(Rules)}
    check_keys(options, Rules)
    given.update(options)
    return Rules(
        None if given["deals"] is None else _positive("deals", given["deals"]),
        _mode(given["fantasy"]),
        read_royalties(given["royalties"]),
        None if given["stacks"] is None else _stacks(given["stacks"]),
        _positive("kush_a_point", given["kush_a_point"]),
    )


def _positive(name: str, value: object) -> int:
    if type(value) is not int or value < 1:
        raise UnreadableError(f"the rule {name} takes a whole number from 1, not {quoted(value)}")
    return value


def _mode(value: object) -> Fantasy:
    if not isinstance(value, str) or value not in tuple(Fantasy):
        modes = ", ".join(Fantasy)
        raise UnreadableError(f"the rule fantasy is one of {modes}, not {quoted(value)}")
    return Fantasy(value)


def _stacks(value: object) -> tuple[int, ...]:
    if not isinstance(value, list | tuple) or len(value) not in SEAT_COUNTS:
        raise UnreadableError(f"the rule stacks holds one number a player, not {quoted(value)}")
    return tuple(_positive("stacks", stack) for stack in value)

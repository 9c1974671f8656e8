"""Scoring a deal that was played with real pieces, from what was typed into a score form.

A game's module `scorer` is a `Scorer`. An *ending* holds what was entered, player by player; the
showdown that it gives goes seat by seat.
"""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Any, Protocol

import msgspec

from cardak.engine.core import Result, Round, Seating
from cardak.engine.errors import CardakError
from cardak.engine.notation import words

LONGEST_TEXT = 120

#: What somebody typed, kept as it was so that it can be corrected.
Typed = Annotated[str, msgspec.Meta(max_length=LONGEST_TEXT)]
PlayerNumber = Annotated[int, msgspec.Meta(ge=0)]

_NUMBER = re.compile(r"[0-9]+")


class Flaw(StrEnum):
    """Why an ending cannot be written."""

    #: Nothing is wrong yet, but this is still to be filled in.
    MISSING = "missing"
    UNREADABLE = "unreadable"
    TOO_MUCH = "too_much"
    TOO_MANY_COPIES = "too_many_copies"
    NOTHING_LEFT = "nothing_left"
    NEEDS_INDICATOR = "needs_indicator"
    BAD_INDICATOR = "bad_indicator"
    OKEY_IN_SUM = "okey_in_sum"
    SHOWN_TWICE = "shown_twice"
    NO_KNOCKER = "no_knocker"
    OVER_THE_LIMIT = "over_the_limit"
    BOX_SIZE = "box_size"
    # What was typed has two readings.
    ACE_OR_TEN = "ace_or_ten"
    WHICH_SUIT = "which_suit"
    WHICH_COLOUR = "which_colour"
    PRODUCT = "product"


class EndingError(CardakError):
    """An ending that cannot be scored. `player` and `box` say where; `facts` fill the message."""

    def __init__(
        self, flaw: Flaw, message: str, player: int | None = None, box: int = 0, **facts: object
    ) -> None:
        super().__init__(message if player is None else f"player {player + 1}: {message}")
        self.flaw, self.player, self.box, self.facts = flaw, player, box, facts


@dataclass(frozen=True, slots=True)
class Ended:
    """Stands in for a finished `Deal`, with all that totals, places and seating need."""

    result: Result
    showdown: Any
    #: Whether the next deal is an extra one.
    earns_extra: bool = False


class Scorer(Protocol):
    @property
    def Ending(self) -> type[msgspec.Struct]: ...  # noqa: N802  # It is a class.

    def check_rules(self, rules: Any, players: int) -> None:
        """Raises `CardakError` unless these rules can be scored for so many players."""

    def ended(self, ending: Any, rules: Any, seating: Seating, earlier: Sequence[Round]) -> Ended:
        """Scores an ending. Raises `CardakError`: an `EndingError` for whatever a form can hold."""


def terms(text: str) -> list[str]:
    """The parts of a sum or a list.

    >>> terms("3+7 + 101, R4 +")
    ['3', '7', '101', 'R4']
    """
    return words(unicodedata.normalize("NFKC", text).replace("+", " "))


def number_in(term: str) -> int | None:
    return int(term) if _NUMBER.fullmatch(term) else None


def check_players(entered: Sequence[object], chosen: int | None, seating: Seating) -> None:
    """Raises unless there is one of `entered` for each player, and `chosen` is one of them."""
    if len(entered) != len(seating):
        raise CardakError(f"it is for {len(entered)} players, not {len(seating)}")
    if chosen is not None and chosen not in seating:
        raise CardakError(f"there is no player {chosen}")

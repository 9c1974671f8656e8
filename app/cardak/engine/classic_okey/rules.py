"""The rule options, and the game's constants."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta

from cardak.engine.errors import CardakError, quoted
from cardak.engine.options import read_options
from cardak.engine.tiles import HIGHEST, PIECES, Colour, Tile

SEAT_COUNTS = (2, 3, 4)
PARTNERS_SEATS = 4
HAND = 14
MOST_TURNS = 400
USUAL_START, LEAST_START, MOST_START = 20, 5, 30
#: What a plain finish costs each of the others. Pairs double it, and so does the okey last.
FINISH_LOSS = 2
SHOW_LOSS = 1
#: The indicators that double a deal's losses, under `coloured`.
DOUBLING_COLOURS = (Colour.RED, Colour.BLACK)

_START = Meta(ge=LEAST_START, le=MOST_START, description=f"is {LEAST_START} to {MOST_START}")


@dataclass(frozen=True, slots=True)
class Rules:
    #: 1 for a game of one deal; 0 to play until a total reaches 0.
    deals: Literal[0, 1] = 0
    start: Annotated[int, _START] = USUAL_START
    partners: bool = False
    coloured: bool = False
    no_show: bool = False

    @property
    def top(self) -> int:
        """The highest number in a run: a 1 after the 13 counts 14."""
        return HIGHEST + 1

    @property
    def starting_total(self) -> int:
        """The points that a player, or two partners together, start with."""
        return self.start * (2 if self.partners else 1)

    def factor(self, indicator: Tile) -> int:
        """What the deal's losses are multiplied by."""
        return 2 if self.coloured and indicator.colour in DOUBLING_COLOURS else 1

    def team_of(self, seat: int) -> tuple[int, ...]:
        """The seats that score together with this one, itself among them."""
        return (seat % 2, seat % 2 + 2) if self.partners else (seat,)

    def check_seats(self, seats: int) -> None:
        if seats not in SEAT_COUNTS:
            fewest, most = min(SEAT_COUNTS), max(SEAT_COUNTS)
            raise CardakError(f"classic_okey takes {fewest} to {most} players, not {quoted(seats)}")
        if self.partners and seats != PARTNERS_SEATS:
            raise CardakError(f"the rule partners is for four players only, not {seats}")


USUAL = Rules()


def first_stock(seats: int) -> int:
    """The tiles that remain after the hands, the starter's extra tile and the indicator.

    >>> first_stock(4)
    48
    """
    return len(PIECES) - seats * HAND - 2


def read_rules(options: Mapping[str, object]) -> Rules:
    """The default rules with these options changed."""
    return read_options(Rules, options)

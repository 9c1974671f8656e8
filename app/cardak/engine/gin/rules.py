"""The rule options, and the game's constants."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Annotated

from msgspec import Meta

from cardak.engine.cards import Card
from cardak.engine.errors import CardakError, UnreadableError, quoted
from cardak.engine.gin.pieces import SPADES, number, value
from cardak.engine.options import read_options

#: The cards dealt to each seat, by the number of seats.
HAND_SIZES = {2: 10, 3: 7, 4: 7}
LARGEST_HAND = max(HAND_SIZES.values())
#: The usual targets, and all that a game may have.
TARGETS = (100, 150)
ANY_TARGET = range(50, 501)
PLAIN_LIMIT = 10
#: A turn that leaves so many cards in the stock ends that stock.
LAST_CARDS = 2
MOST_NEW_STOCKS = 3
MOST_TURNS = 400
GIN_BONUS = 25
BIG_GIN_BONUS = 31
UNDERCUT_BONUS = 25
BOX_BONUS = 25
GAME_BONUS = 100
#: The most that a bonus may be in a hand, and on the final sheet.
MOST_BONUS, MOST_SHEET_BONUS = 100, 500
#: Far beyond any purse, and small enough for every reader of JSON.
LARGEST_POOL = 10**9
_TARGET = f"is {ANY_TARGET[0]} to {ANY_TARGET[-1]}"


def _up_to(most: int) -> Meta:
    return Meta(ge=0, le=most, description=f"is 0 to {most} in whole numbers")


@dataclass(frozen=True, slots=True)
class Rules:
    #: The total that ends the game; 0 for a game of one hand.
    target: Annotated[int, Meta(description=_TARGET)] = 0
    #: The play chips to be divided at the end; 0 for none.
    pool: Annotated[int, _up_to(LARGEST_POOL)] = 0
    plain_limit: bool = False
    first_card_offered: bool = False
    tie_undercuts: bool = False
    spades_double: bool = False
    no_new_stock: bool = False
    big_gin: bool = False
    classic_scoring: bool = False
    # Options added since the first release follow this: see `options.as_key`.
    _: KW_ONLY
    gin_bonus: Annotated[int, _up_to(MOST_BONUS)] = GIN_BONUS
    undercut_bonus: Annotated[int, _up_to(MOST_BONUS)] = UNDERCUT_BONUS
    big_gin_bonus: Annotated[int, _up_to(MOST_BONUS)] = BIG_GIN_BONUS
    #: On the final sheet of classic scoring: for each hand won, and for the game.
    box_bonus: Annotated[int, _up_to(MOST_SHEET_BONUS)] = BOX_BONUS
    game_bonus: Annotated[int, _up_to(MOST_SHEET_BONUS)] = GAME_BONUS
    ace_knocks: bool = False
    straight_gin: bool = False

    def limit(self, upcard: Card) -> int:
        """The most deadwood that may knock; 0 means gin only."""
        if self.straight_gin:
            return 0
        if self.plain_limit:
            return PLAIN_LIMIT
        return 0 if number(upcard) == 1 and not self.ace_knocks else value(upcard)

    def factor(self, upcard: Card) -> int:
        """What the hand's points are multiplied by."""
        return 2 if self.spades_double and upcard.suit == SPADES else 1

    def check_seats(self, seats: int) -> None:
        if seats not in HAND_SIZES:
            fewest, most = min(HAND_SIZES), max(HAND_SIZES)
            raise CardakError(f"gin takes {fewest} to {most} players, not {quoted(seats)}")
        if self.classic_scoring and seats != 2:
            raise CardakError(f"the rule classic_scoring is for two players only, not {seats}")


def read_rules(options: Mapping[str, object]) -> Rules:
    """The default rules with these options changed. `deals: 1` says that there is no target.

    >>> read_rules({"target": 150}).target, read_rules({"deals": 1}) == Rules()
    (150, True)
    """
    rules = read_options(Rules, {key: options[key] for key in options if key != "deals"})
    if rules.target and rules.target not in ANY_TARGET:
        raise UnreadableError(f"the rule target {_TARGET}, not {quoted(rules.target)}")
    if "deals" in options:
        deals = options["deals"]
        if type(deals) is not int or deals != 1:
            raise CardakError(f"the rule deals is 1, not {quoted(deals)}: name a target for more")
        if rules.target:
            raise CardakError("a game has one deal or a target, not both")
    return rules

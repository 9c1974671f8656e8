"""Who earns Fantasy, and with how many cards."""

from cardak.engine.pineapple.boards import Box
from cardak.engine.pineapple.hands import ACE, KING, QUEEN, Kind, packed
from cardak.engine.pineapple.rules import FANTASY_CARDS, Fantasy, Rules

QUEENS = packed(Kind.PAIR, [QUEEN])
TRIPS = packed(Kind.TRIPS)
FULL_HOUSE = packed(Kind.FULL_HOUSE)
QUADS = packed(Kind.QUADS)
# Each of these that the top reaches is one more card in the progressive mode.
_STEPS = (packed(Kind.PAIR, [KING]), packed(Kind.PAIR, [ACE]), TRIPS)


def entry_cards(mode: Fantasy, top: int) -> int:
    """The cards that a live ordinary hand earns with this strength on top; 0 for no Fantasy."""
    if mode is Fantasy.OFF or top < QUEENS:
        return 0
    more = sum(top >= step for step in _STEPS) if mode is Fantasy.PROGRESSIVE else 0
    return FANTASY_CARDS + more


def repeating(rules: Rules) -> dict[Box, int]:
    """For each box with which a Fantasy hand can earn another, the least strength that does."""
    if rules.fantasy is Fantasy.OFF:
        return {}
    top = QUEENS if rules.fantasy is Fantasy.PROGRESSIVE else TRIPS
    middle = {Box.MIDDLE: FULL_HOUSE} if rules.middle_repeats else {}
    return {Box.TOP: top, **middle, Box.BOTTOM: QUADS}


def repeat_cards(rules: Rules, dealt: int) -> int:
    """The cards of a repeat that is earned in a Fantasy of `dealt` cards."""
    keeps = rules.repeat_keeps_cards and rules.fantasy is Fantasy.PROGRESSIVE
    return dealt if keeps else FANTASY_CARDS

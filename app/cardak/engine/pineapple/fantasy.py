"""Who earns Fantasy, and with how many cards."""

from cardak.engine.pineapple.hands import ACE, KING, QUEEN, Kind, packed
from cardak.engine.pineapple.rules import FANTASY_CARDS, Fantasy

QUEENS = packed(Kind.PAIR, [QUEEN])
TRIPS = packed(Kind.TRIPS)
QUADS = packed(Kind.QUADS)
# Each of these that the top reaches is one more card in the progressive mode.
_STEPS = (packed(Kind.PAIR, [KING]), packed(Kind.PAIR, [ACE]), TRIPS)


def entry_cards(mode: Fantasy, top: int) -> int:
    """The cards that a live ordinary hand earns with this strength on top; 0 for no Fantasy."""
    if mode is Fantasy.OFF or top < QUEENS:
        return 0
    more = sum(top >= step for step in _STEPS) if mode is Fantasy.PROGRESSIVE else 0
    return FANTASY_CARDS + more


def repeating_top(mode: Fantasy) -> int:
    """The least strength on top with which a Fantasy hand earns another."""
    return QUEENS if mode is Fantasy.PROGRESSIVE else TRIPS


def repeat_cards(mode: Fantasy, top: int, bottom: int) -> int:
    """The cards that a live Fantasy hand earns with these strengths; 0 for no repeat."""
    repeats = mode is not Fantasy.OFF and (top >= repeating_top(mode) or bottom >= QUADS)
    return FANTASY_CARDS if repeats else 0

"""The parameters that a level and a leaning give to Easy and Medium in Okey."""

from dataclasses import dataclass, replace
from enum import Enum

from cardak.bots.levels import Bot, Leaning, Level
from cardak.engine.okey.rules import HAND

#: A limit above the size of any rack, so that nothing is ever held back.
NEVER_HOLD = HAND + 1


class Valuation(Enum):
    """How a level values the tiles that it keeps."""

    ROUGH = "rough"
    LOCAL = "local"


@dataclass(frozen=True, slots=True)
class OkeyStyle:
    valuation: Valuation
    #: The share of turns in which each of Easy's errors is made.
    misses_take: float = 0
    misses_table: float = 0
    misses_pairs: float = 0
    misses_playable: float = 0
    #: How much a point of the next seat's gain counts against a point of one's own.
    caution: float = 0
    #: Points added to the worth of a tile whose twin is held, before opening.
    twin_bonus: float = 0
    #: Points added to the worth of a tile for each face that would make a meld of it.
    wait_bonus: float = 0
    #: Takes every discard that is noticed and allowed, whatever comes of it.
    always_takes: bool = False
    #: Opens with five pairs although runs may still come.
    pairs_at_once: bool = False
    #: The okey, or spare melds, stay in hand until an opponent is down to this many tiles.
    hold_okey_until: int = NEVER_HOLD
    hold_melds_until: int = NEVER_HOLD


_EASY = OkeyStyle(
    Valuation.ROUGH,
    misses_take=0.25,
    misses_table=0.2,
    misses_pairs=0.6,
    misses_playable=0.06,
    always_takes=True,
    pairs_at_once=True,
)
_LEVELS = {Level.EASY: _EASY, Level.MEDIUM: OkeyStyle(Valuation.LOCAL)}


def style_of(bot: Bot) -> OkeyStyle:
    """Gives a bot's style. A leaning is strong enough to be seen, and keeps the level."""
    style = _LEVELS[bot.level]
    match bot.leaning:
        case Leaning.CAREFUL:
            return replace(style, caution=1.2)
        case Leaning.QUICK:
            return replace(style, pairs_at_once=True, misses_pairs=0, misses_table=0)
        case Leaning.TAKER:
            return replace(style, misses_take=0, always_takes=True, wait_bonus=2.5)
        case Leaning.HOLDER:
            return replace(style, hold_melds_until=3)
        case Leaning.PAIRS:
            return replace(style, twin_bonus=6, pairs_at_once=True, misses_pairs=0)
        case Leaning.BOLD:
            return replace(style, hold_okey_until=2)
    return style

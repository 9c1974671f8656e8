"""What a level and a leaning come to: one record of habits that every decision reads."""

from dataclasses import dataclass, replace
from enum import Enum

from cardak.bots.levels import Bot, Leaning, Level
from cardak.engine.okey.rules import HAND

#: As a nerve: every rack is short enough to frighten, so nothing is ever held back.
NO_NERVE = HAND + 1


class Sight(Enum):
    """How far a player sees when choosing what to keep."""

    GLANCE = "glance"
    LOCAL = "local"
    AHEAD = "ahead"


@dataclass(frozen=True, slots=True)
class Style:
    sight: Sight
    #: The share of turns in which each of a beginner's slips is made.
    misses_take: float = 0
    misses_table: float = 0
    misses_pairs: float = 0
    misses_playable: float = 0
    #: How much a point of the next seat's gain counts against a point of one's own.
    wariness: float = 0
    #: Points added to the worth of a tile whose twin is held, before opening.
    twin_bonus: float = 0
    #: Points added to the worth of a tile for each face that would make a meld of it.
    wait_bonus: float = 0
    #: Takes every discard that is noticed and allowed, whatever comes of it.
    always_takes: bool = False
    #: Opens with five pairs although runs may still come.
    pairs_at_once: bool = False
    #: The okey, or spare melds, stay in hand until an opponent is down to this many tiles.
    okey_nerve: int = NO_NERVE
    meld_nerve: int = NO_NERVE


_EASY = Style(
    Sight.GLANCE,
    misses_take=0.25,
    misses_table=0.2,
    misses_pairs=0.6,
    misses_playable=0.06,
    always_takes=True,
    pairs_at_once=True,
)
# The next seat is one opponent of three. A rack of six tiles or more seldom goes out in one turn.
_HARD = Style(Sight.AHEAD, wariness=1 / 3, okey_nerve=5)
_LEVELS = {Level.EASY: _EASY, Level.MEDIUM: Style(Sight.LOCAL), Level.HARD: _HARD}


def style_of(bot: Bot) -> Style:
    """Each leaning is strong enough to be seen and mild enough to keep the level."""
    style = _LEVELS[bot.level]
    match bot.leaning:
        case Leaning.CAREFUL:
            return replace(style, wariness=1.2)
        case Leaning.QUICK:
            eager = replace(style, pairs_at_once=True, misses_pairs=0, misses_table=0)
            return replace(eager, okey_nerve=NO_NERVE, meld_nerve=NO_NERVE)
        case Leaning.TAKER:
            return replace(style, misses_take=0, always_takes=True, wait_bonus=2.5)
        case Leaning.HOLDER:
            return replace(style, meld_nerve=3)
        case Leaning.PAIRS:
            return replace(style, twin_bonus=6, pairs_at_once=True, misses_pairs=0)
        case Leaning.BOLD:
            return replace(style, okey_nerve=2)
    return style

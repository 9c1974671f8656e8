"""How Easy and Medium play, and what a neighbour's leaning changes."""

from dataclasses import dataclass, replace

from cardak.bots.levels import Bot, Leaning, Level


@dataclass(frozen=True, slots=True)
class ClassicStyle:
    #: The share of useful discards that it overlooks.
    misses_take: float = 0
    #: The most that chance adds to a loose tile's links.
    noise: float = 0
    #: How much it minds a discard that goes with what the next seat took.
    care: float = 0
    #: Above 0 it takes tiles that help little, and below 0 it leaves some that help.
    greed: int = 0
    #: Above 0 it goes for seven pairs early, and below 0 late.
    pairs: int = 0
    #: It passes up a finish if the outs for a finish with the okey are so many times the round.
    waits_from: float = 3


_LEVELS = {
    Level.EASY: ClassicStyle(misses_take=0.35, noise=8),
    Level.MEDIUM: ClassicStyle(),
}


def style_of(bot: Bot) -> ClassicStyle:
    style = _LEVELS[bot.level]
    match bot.leaning:
        case Leaning.CAREFUL:
            return replace(style, care=style.care + 1)
        case Leaning.QUICK:
            return replace(style, waits_from=float("inf"), pairs=-1)
        case Leaning.TAKER:
            return replace(style, greed=1, misses_take=style.misses_take / 2)
        case Leaning.HOLDER:
            return replace(style, greed=-1)
        case Leaning.PAIRS:
            return replace(style, pairs=1)
        case Leaning.BOLD:
            return replace(style, waits_from=0.4)
    return style

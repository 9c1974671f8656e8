"""What sets Medium and Hard apart."""

from dataclasses import dataclass

from cardak.bots.levels import Level


@dataclass(frozen=True, slots=True)
class Style:
    #: Whether it counts the cards in the other boards, and plays against those very boards.
    watches: bool
    #: Whether Fantasy is worth more to it than the royalty that comes with it.
    seeks_fantasy: bool
    #: The likeliest moves that it looks a round beyond. With none it trusts its first look.
    candidates: int = 0
    #: The deals that it tries for each of them.
    deals: int = 0
    #: The endings that it plays out for each unfinished rival.
    endings: int = 0


STYLES = {
    Level.MEDIUM: Style(watches=False, seeks_fantasy=False),
    Level.HARD: Style(watches=True, seeks_fantasy=True, candidates=4, deals=60, endings=48),
}

"""Partial melds and their outs. A result may hold bits of no card."""

from cardak.engine.gin.pieces import ACES, LANE, SUIT_MASK, Mask, ranks_of


def run_outs(cards: Mask) -> Mask:
    """The cards that make a run with two of these."""
    below, above = cards >> 1, cards << 1
    return below & (cards >> 2 | above) | above & cards << 2


def set_outs(cards: Mask) -> Mask:
    """All four cards of each rank of which these hold two or more."""
    second, third, fourth = cards >> LANE, cards >> 2 * LANE, cards >> 3 * LANE
    return (
        (cards & second | third & fourth | (cards | second) & (third | fourth)) & SUIT_MASK
    ) * ACES


def outs(cards: Mask) -> Mask:
    """The cards that make a meld with two of these."""
    return run_outs(cards) | set_outs(cards)


def related(cards: Mask) -> Mask:
    """The cards of the same rank as one of these, or next to one in its suit."""
    return ranks_of(cards) | cards << 1 | cards >> 1


def run_starts(cards: Mask) -> Mask:
    """The lowest card of every run of three."""
    return cards & cards >> 1 & cards >> 2


def half_melds(loose: Mask, live: Mask) -> Mask:
    """The loose cards that are one live card short of a meld with another loose card."""
    together = loose & loose >> 1 & (live << 1 | live >> 2)
    apart = loose & loose >> 2 & live >> 1
    paired = loose & set_outs(loose) & ranks_of(live)
    return together | together << 1 | apart | apart << 2 | paired

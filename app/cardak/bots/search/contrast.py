"""Finds what a better move does that the played one does not, in how their deals end."""

import math
from collections.abc import Iterator

from cardak.bots.differences import Difference, fewer, more
from cardak.bots.hint import Reason
from cardak.bots.outlook import Outlook

#: Two sampled shares differ only if they lie so many standard errors apart. It is strict because
#: several shares are tried for each of many moves, and some would pass a usual test by chance.
_CONFIDENCE = 3.5
_SHARES = {
    "foul": (fewer, Difference.FOUL_ODDS),
    "fantasy": (more, Difference.FANTASY_ODDS),
    "undercut": (fewer, Difference.UNDERCUT_ODDS),
    "win": (more, Difference.WIN_ODDS),
    "finish": (more, Difference.FINISH_ODDS),
}


def in_the_odds(best: Outlook, played: Outlook) -> Iterator[Reason]:
    """Yields each sampled share in which the better move is ahead by more than chance."""
    for name, (compare, code) in _SHARES.items():
        if best.samples and name in best.odds:
            one, other = best.odds[name], played.odds[name]
            error = math.hypot(best.share_error(one), played.share_error(other))
            if abs(one - other) > _CONFIDENCE * error:
                yield from compare(code, round(100 * one), round(100 * other))

"""Deals with a fixed shuffle and scripted opponents, for the lessons."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from cardak.engine import chance
from cardak.engine.core import Seating, Shuffle, seating_from
from cardak.engine.errors import CardakError
from cardak.engine.notation import words
from cardak.session.match import Match

#: The learner's number among the players.
LEARNER = 0

#: Some pieces by name, in either case, and the length to which other pieces make them up.
Stretch = tuple[str, int]


def stacked(pieces: Shuffle, stretches: Sequence[Stretch]) -> Shuffle:
    """All the pieces, starting with these stretches.

    >>> stacked(("a", "b", "c", "d"), [("d", 2), ("a b", 2)])
    ('d', 'c', 'a', 'b')
    """
    spelt = {piece.lower(): piece for piece in pieces}
    starts = [[spelt.get(name.lower(), name) for name in words(names)] for names, _ in stretches]
    named = Counter(name for start in starts for name in start)
    if lacking := named - Counter(pieces):
        raise CardakError(f"the set has too few of {', '.join(lacking)}")
    spare = iter(chance.shuffled(list((Counter(pieces) - named).elements()), "prepared"))
    order: list[str] = []
    for start, (_, length) in zip(starts, stretches, strict=True):
        order += [*start, *islice(spare, length - len(start))]
    return (*order, *spare)


@dataclass(frozen=True, slots=True)
class ScriptedDeal:
    """The top of a shuffle, in the order in which its game deals, and what the neighbours do."""

    stretches: tuple[Stretch, ...]
    #: The moves of everybody but the learner, in order.
    replies: tuple[str, ...] = ()
    #: The player who moves first.
    first: int = LEARNER

    def dealt(self, match: Match) -> Match:
        """The match with this as its next deal."""
        seating: Seating = seating_from(self.first, len(match.players))
        order = stacked(match.game.pieces, self.stretches)
        return match.with_deal(seating, [order] * match.game.shuffles_a_deal)

    def reply(self, match: Match) -> str:
        """The move of the neighbour whose turn it is."""
        own = match.round.seat_of(LEARNER)
        return self.replies[sum(seat != own for seat, _ in match.round.deal.moves)]

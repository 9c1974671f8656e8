"""What each seat writes at the end of a deal, and why."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from cardak.engine.okey.pieces import Hand, Tile, penalty

FINISHED = -101
NOT_OPENED = 202
BAD_DISCARD = 101


class Opening(StrEnum):
    RUNS = "runs"
    PAIRS = "pairs"


class Doubling(StrEnum):
    OKEY = "okey"
    PAIRS = "pairs"
    FROM_HAND = "from_hand"


@dataclass(frozen=True, slots=True)
class Rack:
    """A seat as the deal left it."""

    opened: Opening | None
    hand: Hand
    bad_discards: int = 0


@dataclass(frozen=True, slots=True)
class Finish:
    seat: int
    last_tile: Tile
    in_one_turn: bool = False


@dataclass(frozen=True, slots=True)
class Showdown:
    """The end of a deal, open to all.

    >>> from cardak.engine.okey.pieces import TileSet
    >>> tiles = TileSet("B9")
    >>> hands = [("runs", ""), ("runs", "R3 B7 B10"), (None, "K1"), ("pairs", "Y4 K9")]
    >>> racks = tuple(Rack(o and Opening(o), tiles.read_hand(h)) for o, h in hands)
    >>> Showdown(racks, Finish(0, tiles.okey)).scores
    (-202, 222, 404, 52)
    """

    racks: tuple[Rack, ...]
    finish: Finish | None = None

    @property
    def void(self) -> bool:
        return self.finish is None and all_pairs([rack.opened for rack in self.racks])

    @property
    def doublings(self) -> tuple[Doubling, ...]:
        if self.finish is None:
            return ()
        alone = sum(rack.opened is not None for rack in self.racks) == 1
        holds = {
            Doubling.OKEY: self.finish.last_tile.is_okey,
            Doubling.PAIRS: self.racks[self.finish.seat].opened is Opening.PAIRS,
            Doubling.FROM_HAND: self.finish.in_one_turn and alone,
        }
        return tuple(doubling for doubling in Doubling if holds[doubling])

    @property
    def factor(self) -> int:
        return 1 << len(self.doublings)

    @property
    def scores(self) -> tuple[int, ...]:
        if self.void:
            return (0,) * len(self.racks)
        return tuple(
            self.entry(seat) * self.factor + rack.bad_discards * BAD_DISCARD
            for seat, rack in enumerate(self.racks)
        )

    def finished(self, seat: int) -> bool:
        return self.finish is not None and self.finish.seat == seat

    def entry(self, seat: int) -> int:
        """What a seat writes before the ending's doublings and its discard penalties."""
        rack = self.racks[seat]
        if self.finished(seat):
            return FINISHED
        if rack.opened is None:
            return NOT_OPENED
        left = penalty(rack.hand)
        return left * 2 if rack.opened is Opening.PAIRS else left


def all_pairs(openings: Sequence[Opening | None]) -> bool:
    """Whether everybody has opened with pairs, which voids the deal."""
    return all(opened is Opening.PAIRS for opened in openings)

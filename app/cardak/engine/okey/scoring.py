"""Each seat's score at the end of a deal, item by item."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from cardak.engine.okey.pieces import OKEY_PENALTY, penalty
from cardak.engine.okey.rules import USUAL, Rules
from cardak.engine.tiles import Hand, Tile

FINISHED = -101
NOT_OPENED = 202
#: The most that not opening costs, under `closed_cap`.
CLOSED_CAP = 404
BAD_DISCARD = 101
UNUSED_TAKE = 101
SHOWN = -101
#: What feeding an opening costs for each point of the tile's number.
FEEDING = 10


class Opening(StrEnum):
    RUNS = "runs"
    PAIRS = "pairs"


class Doubling(StrEnum):
    OKEY = "okey"
    PAIRS = "pairs"
    FROM_HAND = "from_hand"


@dataclass(frozen=True, slots=True)
class FinalHand:
    """One seat's hand, opening and penalties at the end of a deal."""

    opened: Opening | None
    hand: Hand
    bad_discards: int = 0
    unused_takes: int = 0
    #: The points written for feeding an opening.
    fed: int = 0
    shown: bool = False
    #: The value of further tiles in hand that were only added up, as at a real table.
    counted: int = 0

    @property
    def left(self) -> int:
        return penalty(self.hand) + self.counted

    @property
    def extras(self) -> int:
        """The penalties and bonuses that count in every ending, and are never multiplied."""
        fines = self.bad_discards * BAD_DISCARD + self.unused_takes * UNUSED_TAKE
        return fines + self.fed + self.shown * SHOWN


@dataclass(frozen=True, slots=True)
class Finish:
    seat: int
    last_tile: Tile
    in_one_turn: bool = False


@dataclass(frozen=True, slots=True)
class Showdown:
    """The end of a deal, open to all.

    >>> from cardak.engine.tiles import TileSet
    >>> tiles = TileSet("B9")
    >>> hands = [("runs", ""), ("runs", "R3 B7 B10"), (None, "K1"), ("pairs", "Y4 K9")]
    >>> racks = tuple(FinalHand(o and Opening(o), tiles.read_hand(h)) for o, h in hands)
    >>> Showdown(racks, Finish(0, tiles.okey)).scores
    (-202, 222, 404, 52)
    """

    racks: tuple[FinalHand, ...]
    finish: Finish | None = None
    rules: Rules = USUAL

    @property
    def stock_out(self) -> bool:
        return self.finish is None and not all_pairs([rack.opened for rack in self.racks])

    @property
    def void(self) -> bool:
        return self.rules.empty_stock_voids if self.stock_out else self.finish is None

    @property
    def doublings(self) -> tuple[Doubling, ...]:
        if self.finish is None:
            return ()
        alone = sum(rack.opened is not None for rack in self.racks) == 1
        holds = {
            Doubling.OKEY: self.finish.last_tile.is_okey,
            Doubling.PAIRS: self.racks[self.finish.seat].opened is Opening.PAIRS,
            Doubling.FROM_HAND: self.finish.in_one_turn
            and (alone or self.rules.any_one_turn_finish),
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
            self.doubled(seat) + self.flat_okeys(seat) + rack.extras
            for seat, rack in enumerate(self.racks)
        )

    def finished(self, seat: int) -> bool:
        return self.finish is not None and self.finish.seat == seat

    def spared(self, seat: int) -> bool:
        """Whether the seat's partner has finished, so that its hand does not count."""
        return not self.finished(seat) and any(map(self.finished, self.rules.team_of(seat)))

    def entry(self, seat: int) -> int:
        """A seat's score before the doublings and its extras."""
        rack = self.racks[seat]
        if self.finished(seat):
            return FINISHED
        if self.spared(seat):
            return 0
        if rack.opened is None:
            return NOT_OPENED
        left = rack.left - self.flat_okeys(seat)
        return left * 2 if rack.opened is Opening.PAIRS else left

    def doubled(self, seat: int) -> int:
        """A seat's entry after the doublings, and after the cap on not opening."""
        points = self.entry(seat) * self.factor
        capped = self.rules.closed_cap and self.racks[seat].opened is None
        return min(points, CLOSED_CAP) if capped else points

    def flat_okeys(self, seat: int) -> int:
        """What a seat's okeys add after the doublings, under `flat_okey`."""
        rack = self.racks[seat]
        if not self.rules.flat_okey or rack.opened is None or self.spared(seat):
            return 0
        return OKEY_PENALTY * sum(tile.is_okey for tile in rack.hand)


def feeding_rate(rules: Rules, taker: Opening | None) -> int:
    """What feeding this opening costs for each point of the tile's number."""
    for_pairs = rules.take_for_pairs and taker is Opening.PAIRS
    return FEEDING * (2 if for_pairs else 1) if rules.feeding_penalty else 0


def all_pairs(openings: Sequence[Opening | None]) -> bool:
    """Whether everybody has opened with pairs, which voids the deal."""
    return all(opened is Opening.PAIRS for opened in openings)

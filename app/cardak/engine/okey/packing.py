"""Exact set packing: the most valuable combination of plays that one hand allows.

A *play* is a new meld or an addition to one end of a meld on the table. It uses up tiles and, if
it is an addition, that end. Tiles and ends are counters packed into one integer, ordered by
number. The search takes the lowest counter and either drops it or spends it on a play that starts
there. Plays reach only a few numbers upwards, so the same remainders recur and a memo keeps the
search small.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardak.engine.tile_melds import MeldKind, total_of
from cardak.engine.tiles import HIGHEST, Colour, Hand, Role, Tile

# A counter holds 0 to 2. Its third bit is a guard, which a subtraction that goes below 0 clears.
_BITS = 3
_GUARD = 0b100
_OKEYS, _EARLY_OKEYS = (HIGHEST + 2,), (HIGHEST + 3,)


@dataclass(frozen=True, slots=True)
class End:
    """A place where a meld on the table can grow: up (1) or down (-1) from `number`."""

    meld: int
    number: int
    step: int


class Play(NamedTuple):
    """One way to play tiles: as a new meld, or added in this order at a meld's end."""

    tiles: tuple[Tile, ...]
    place: MeldKind | End
    #: So many of the first tiles are a meld of the opening, and the rest are added to it later.
    #: The opening comes before any swap has brought an okey.
    early: int = 0

    @property
    def opening(self) -> "Play":
        return Play(self.tiles[: self.early], self.place)

    @property
    def total(self) -> int:
        tiles, place, _ = self
        if isinstance(place, End):
            return sum([tile.number for tile in tiles])
        return total_of(place, tiles)

    @property
    def okeys(self) -> int:
        return sum([tile.role is Role.OKEY for tile in self.tiles])


Worth = Callable[[Play], int]


class Packing(NamedTuple):
    worth: int
    plays: tuple[Play, ...]

    @property
    def size(self) -> int:
        return sum(len(play.tiles) for play in self.plays)

    @property
    def okeys(self) -> int:
        return sum(play.okeys for play in self.plays)


class Packer:
    """Finds the plays of the highest total worth for one hand, or for that hand less a tile.

    The opening's melds together hold at most `early_okeys`.
    """

    def __init__(
        self, hand: Hand, plays: Sequence[Play], worth: Worth, early_okeys: int = 0
    ) -> None:
        self._hand = hand
        self._openers: list[tuple[int, tuple[int, Play]]] = []
        ends = {play.place for play in plays if isinstance(play.place, End)}
        used: set[Tile | End] = {tile for play in plays for tile in play.tiles}
        ranks = {item: _rank(item) for item in used.union(ends)}
        order = sorted({*ranks.values(), _EARLY_OKEYS})
        units = {rank: 1 << _BITS * place for place, rank in enumerate(order)}
        self._units = units
        unit = {item: units[rank] for item, rank in ranks.items()}
        self._guards = _GUARD * sum(units.values())
        self._all = sum(map(self._unit, hand)) + sum(unit[end] for end in ends)
        self._all += early_okeys * units[_EARLY_OKEYS]
        self._by_need: dict[int, tuple[int, Play]] = {}
        for play in plays:
            need = sum([unit[tile] for tile in play.tiles])
            if isinstance(play.place, End):
                need += unit[play.place]
            value = worth(play)
            if play.early:
                need += play.opening.okeys * units[_EARLY_OKEYS]
                self._openers.append((need, (value, play)))
            if need not in self._by_need or value > self._by_need[need][0]:
                self._by_need[need] = value, play
        self._starting: list[list[tuple[int, int]]] = [[] for _ in order]
        for need, (value, _) in self._by_need.items():
            self._starting[_lowest(need)].append((need, value))
        self._memo = {0: 0}

    def best(self, *, keep: Tile | None = None, use: Tile | None = None) -> Packing | None:
        """The best plays that leave `keep` in hand and hold `use`; None if none can hold it.

        Where there is an opening, it has to be in that.
        """
        have = self._all - (self._unit(keep) if keep else 0)
        if use is None:
            return Packing(self._search(have), self._plays(have))
        rank, counter = _rank(use), self._unit(use) * (_GUARD - 1)
        firsts = [
            (value + self._search(have - need), need, play)
            for need, (value, play) in self._openers or self._by_need.items()
            if need & counter and self._fits(need, have)
            if not play.early or rank in map(_rank, play.opening.tiles)
        ]
        if not firsts:
            return None
        worth, need, first = max(firsts, key=lambda first: first[:2])
        return Packing(worth, (first, *self._plays(have - need)))

    def best_keeping_a_tile(self, *, use: Tile | None = None) -> Packing | None:
        """As `best`, but some tile stays in hand for the discard."""
        packing = self.best(use=use)
        if packing is None or packing.size < len(self._hand) or not self._hand:
            return packing
        options = (self.best(keep=tile, use=use) for tile in dict.fromkeys(self._hand))
        return _highest(option for option in options if option)

    def _unit(self, tile: Tile) -> int:
        return self._units.get(_rank(tile), 0)

    def _fits(self, need: int, have: int) -> bool:
        return ((have | self._guards) - need) & self._guards == self._guards

    def _search(self, have: int) -> int:
        memo, starting, guards = self._memo, self._starting, self._guards

        def search(have: int) -> int:
            place = ((have & -have).bit_length() - 1) // _BITS
            rest = have - (1 << _BITS * place)
            best = memo[rest] if rest in memo else search(rest)
            guarded = have | guards
            for need, value in starting[place]:
                if (guarded - need) & guards == guards:
                    rest = have - need
                    value += memo[rest] if rest in memo else search(rest)
                    if value > best:
                        best = value
            memo[have] = best
            return best

        return memo[have] if have in memo else search(have)

    def _plays(self, have: int) -> tuple[Play, ...]:
        """Walks the memo of a finished search back to the plays that made its best worth."""
        plays = []
        while worth := self._memo[have]:
            place = _lowest(have)
            for need, value in self._starting[place]:
                if self._fits(need, have) and value + self._memo[have - need] == worth:
                    plays.append(self._by_need[need][1])
                    have -= need
                    break
            else:
                have -= 1 << _BITS * place
        return tuple(plays)


def _highest(packings: Iterable[Packing]) -> Packing | None:
    return max(packings, key=lambda packing: packing.worth, default=None)


def _lowest(counters: int) -> int:
    return ((counters & -counters).bit_length() - 1) // _BITS


def _rank(item: Tile | End) -> tuple[int, ...]:
    """The sort key of a counter. An end sorts next to the tiles that it takes first."""
    if isinstance(item, End):
        return item.number, (-1 if item.step > 0 else len(Colour)), item.meld
    return _OKEYS if item.role is Role.OKEY else (item.number, item.colour)

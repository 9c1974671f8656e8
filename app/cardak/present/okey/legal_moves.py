"""What the player could do now, as the engine answers it for the buttons."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache

from cardak.engine.errors import IllegalMoveError
from cardak.engine.okey.melds import swapped
from cardak.engine.okey.moves import Add, Lay, Move, Step, Swap
from cardak.engine.okey.planning import adding_all, best_place, finishing, melds_to_lay
from cardak.engine.okey.solver import best_melds, best_pairs
from cardak.engine.okey.table import OkeyPublicState
from cardak.engine.okey.view import OkeyView
from cardak.engine.tile_melds import Meld, MeldKind
from cardak.engine.tiles import Tile
from cardak.present.rack import Rack

# The hand stays the same through the neighbours' turns, and so do its best melds.
_best_melds = lru_cache(maxsize=4)(best_melds)
_best_pairs = lru_cache(maxsize=4)(best_pairs)


@dataclass(frozen=True)
class LegalMoves:
    """The moves open to the player in one view, each worked out on first use."""

    view: OkeyView

    @property
    def playing(self) -> bool:
        """Whether it is the player's turn and they have their tile."""
        return self.view.on_turn and self.view.table.turn.has_tile

    def allows(self, move: Move) -> bool:
        return self.view.why_illegal(move) is None

    @cached_property
    def may_take(self) -> bool:
        return self.allows(Step.TAKE)

    @cached_property
    def planned(self) -> tuple[Meld, ...]:
        """After the opening, the melds that go best with this turn's additions and swaps."""
        opened = self.playing and self.view.table.mover.opened
        return melds_to_lay(self.view.table, self.view.hand) if opened else ()

    @cached_property
    def runs(self) -> Lay:
        """The best runs and groups; after a take, the best that hold the tile if any do."""
        if melds := tuple(meld for meld in self.planned if meld.kind is not MeldKind.PAIR):
            return Lay(melds)
        owed = self.view.table.owed if self.view.on_turn else None
        best = _best_melds(self.view.hand, self.view.table.rules, holding=owed)
        if not best.melds and self.view.table.seats[self.view.seat].opened:
            best = _best_melds(self.view.hand, self.view.table.rules, holding=None)
        return Lay(best.melds)

    @cached_property
    def pairs(self) -> Lay:
        melds = tuple(meld for meld in self.planned if meld.kind is MeldKind.PAIR)
        table = self.view.table
        to_open = self.view.on_turn and table.rules.take_for_pairs and not table.mover.opened
        holding = table.owed if to_open else None
        return Lay(melds or _best_pairs(self.view.hand, holding=holding).melds)

    @property
    def enough_to_open(self) -> bool:
        needed = self.view.threshold
        return self.runs.total >= needed.total or len(self.pairs.melds) >= needed.pairs

    @cached_property
    def finish(self) -> tuple[Move, ...] | None:
        moves = finishing(self.view.table, self.view.hand) if self.playing else None
        return (Step.SHOW, *moves) if moves and self.view.may_show else moves

    @cached_property
    def additions(self) -> tuple[Move, ...]:
        return adding_all(self.view.table, self.view.hand).moves if self.playing else ()

    @cached_property
    def fitting(self) -> set[Tile]:
        """The tiles in hand, okeys aside, that fit a meld on the table."""
        return {t for t in self.view.hand if not t.is_okey and self.view.table.is_playable(t)}

    @cached_property
    def swappable(self) -> set[Tile]:
        """The tiles in hand that an okey on the table stands for."""
        table = self.view.table
        numbers = {tile.number for meld in table.melds for tile in meld.tiles if tile.is_okey}
        return {t for t in self.view.hand if t.number in numbers and swaps_for(table, t)}

    def places_for(self, tile: Tile) -> list[Add | Swap]:
        """The legal additions and swaps of a tile, the best first."""
        table = self.view.table
        moves: list[Add | Swap] = []
        for number, meld in enumerate(table.melds):
            if meld.okey_for(tile) is not None:
                moves.append(Swap(tile, number))
            moves += (Add(way, number) for way in meld.ways_to_add(tile, table.rules))
        legal = list(filter(self.allows, moves))
        best = best_place(table, self.view.hand, legal) if legal else None
        return sorted(legal, key=lambda move: move != best)

    @property
    def must_lay_first(self) -> bool:
        """Whether a playable tile is needed in a new meld."""
        real = (tile for meld in self.planned for tile in meld.tiles if not tile.is_okey)
        return self.view.table.may_add and any(map(self.view.table.is_playable, real))

    @property
    def laying_is_wasteful(self) -> bool:
        """Whether the best turn lays no meld, so that adding or swapping does better."""
        table = self.view.table
        return bool(table.mover.opened and table.may_swap and not self.planned)

    def ways_to_lay(self, rack: Rack) -> dict[str, Lay]:
        """The legal ways to open or lay that differ from each other, by their names."""
        ways = {
            "runs": self.runs,
            "own runs": melds_on(rack, pairs=False),
            "pairs": self.pairs,
            "own pairs": melds_on(rack, pairs=True),
        }
        distinct: dict[tuple[str, ...], tuple[str, Lay]] = {}
        for name, lay in ways.items():
            if lay.melds and self.allows(lay):
                distinct.setdefault(tuple(sorted(map(self._likeness, lay.melds))), (name, lay))
        return dict(distinct.values())

    def _likeness(self, meld: Meld) -> str:
        return f"{sorted(map(self.view.table.tile_set.held, meld.tiles))} {meld.total}"


def additions_for(public: OkeyPublicState, tile: Tile) -> list[int]:
    """The melds that a tile fits, whoever may add to them now."""
    return [n for n, meld in enumerate(public.melds) if meld.ways_to_add(tile, public.rules)]


def swaps_for(public: OkeyPublicState, tile: Tile) -> list[int]:
    """The melds whose okey the rules let this tile free, whoever may swap now."""
    found = []
    for number, meld in enumerate(public.melds):
        if meld.okey_for(tile) is not None:
            with suppress(IllegalMoveError):
                swapped(meld, tile, public.rules)
                found.append(number)
    return found


def melds_on(rack: Rack, *, pairs: bool) -> Lay:
    """The rack's pairs, or else its runs and groups, as the player has arranged them."""
    melds = (block.meld for block in rack.blocks() if block.meld)
    return Lay(tuple(meld for meld in melds if (meld.kind is MeldKind.PAIR) == pairs))

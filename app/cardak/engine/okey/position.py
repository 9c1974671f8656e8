"""The public state's fields, and what can be read from them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from cardak.engine.okey.moves import Add, Discard, Lay, Move, Step, Swap, read_move
from cardak.engine.okey.rules import A_SIDE, HAND, OPENING_PAIRS, SEATS, STOCK, Rules
from cardak.engine.okey.scoring import FinalHand, Finish, Opening
from cardak.engine.tile_melds import Meld, MeldKind
from cardak.engine.tiles import Colour, Hand, Tile, TileSet


class Seat(NamedTuple):
    """One player's public state. `opened_with` is the opening's sum or its number of pairs."""

    tiles: int
    pile: tuple[Tile, ...] = ()
    opened: Opening | None = None
    opened_with: int = 0
    bad_discards: int = 0
    unused_takes: int = 0
    fed: int = 0


class Threshold(NamedTuple):
    """What an opening needs: this sum, or so many pairs."""

    total: int
    pairs: int


class Placed(NamedTuple):
    """A tile that went on the table in this turn, and the number of its meld."""

    tile: Tile
    meld: int


class Turn(NamedTuple):
    seat: int
    has_tile: bool = False
    taken: Tile | None = None
    returned: bool = False
    just_opened: bool = False
    placed: tuple[Placed, ...] = ()
    #: For each tile added, the number of its meld and the step of its end.
    added: tuple[tuple[int, int], ...] = ()
    #: The okeys that came into the hand and must still go on the table, under `use_at_once`.
    okeys_owed: int = 0
    #: The table before each of this turn's table moves, and that move.
    undoable: "tuple[tuple[Position, Move], ...]" = ()


class Exchange(NamedTuple):
    """What a move takes from the mover's hand and puts in it. A draw's tile is not public."""

    gives: Hand = ()
    gets: Hand = ()


@dataclass(frozen=True, slots=True)
class Position:
    tile_set: TileSet
    rules: Rules = field(default_factory=Rules)
    seats: tuple[Seat, ...] = (Seat(HAND + 1),) + (Seat(HAND),) * (SEATS - 1)
    melds: tuple[Meld, ...] = ()
    #: The seat that laid each meld.
    owners: tuple[int, ...] = ()
    stock: int = STOCK
    turn: Turn = field(default=Turn(0, has_tile=True))
    history: tuple[tuple[int, Move], ...] = ()
    over: bool = False
    finish: Finish | None = None
    #: The seat that has shown the indicator's twin.
    shown_by: int | None = None

    def read(self, move: str) -> Move:
        return read_move(move, self.tile_set, self.rules)

    @property
    def mover(self) -> Seat:
        return self.seats[self.turn.seat]

    @property
    def offered(self) -> Tile | None:
        """The top discard of the seat on the mover's left."""
        pile = self.seats[self.turn.seat - 1].pile
        return pile[-1] if pile else None

    @property
    def owed(self) -> Tile | None:
        """The taken tile, for as long as neither it nor its twin is on the table."""
        placed = [self.tile_set.held(tile) for tile, _ in self.turn.placed]
        return None if self.turn.taken in placed else self.turn.taken

    @property
    def in_debt(self) -> bool:
        """Whether some tile must go on the table before the discard."""
        return self.owed is not None or self.turn.okeys_owed > 0

    @property
    def may_swap(self) -> bool:
        """Whether the mover's opening lets them touch the melds on the table by now."""
        waits = self.turn.just_opened and not self.rules.add_on_opening_turn
        return self.mover.opened is not None and not waits

    @property
    def may_add(self) -> bool:
        return self.may_swap and self.ever_adds(self.mover.opened)

    def ever_adds(self, opened: Opening | None) -> bool:
        return not (opened is Opening.PAIRS and self.rules.pairs_cannot_add)

    def lays_pairs(self, opened: Opening | None) -> bool:
        """Whether a seat that has opened in this way may lay pairs now."""
        if opened is Opening.RUNS and self.rules.pairs_for_all:
            return any(seat.opened is Opening.PAIRS for seat in self.seats)
        return opened is Opening.PAIRS

    def threshold(self, seat: int) -> Threshold:
        beaten = {Opening.RUNS: self.rules.threshold - 1, Opening.PAIRS: OPENING_PAIRS - 1}
        for other in self.rules.opponents_of(seat) if self.rules.rising_threshold else ():
            if way := self.seats[other].opened:
                beaten[way] = max(beaten[way], self.seats[other].opened_with)
        return Threshold(beaten[Opening.RUNS] + 1, beaten[Opening.PAIRS] + 1)

    def may_open_with(self, melds: Sequence[Meld]) -> bool:
        """Whether these runs and groups, or these pairs, are enough for the mover to open."""
        needed = self.threshold(self.turn.seat)
        if melds and melds[0].kind is MeldKind.PAIR:
            return len(melds) >= needed.pairs
        whole_hand = sum(len(meld.tiles) for meld in melds) == HAND
        if whole_hand and self.rules.finish_below_threshold:
            return True
        return sum(meld.total for meld in melds) >= needed.total

    def room_left(self, meld: int, step: int) -> int:
        """How many more tiles may go on this end of a meld in this turn."""
        if not self.rules.two_tiles_a_side:
            return HAND
        return A_SIDE - self.turn.added.count((meld, step))

    @property
    def open_faces(self) -> frozenset[tuple[Colour, int]]:
        """The faces that the runs and groups on the table would take."""
        return _open_faces(self.melds, self.rules)

    def is_playable(self, tile: Tile) -> bool:
        """Whether the tile could be added to a run or group now on the table."""
        return bool(self.open_faces) if tile.is_okey else tile.face in self.open_faces

    def is_penalised(self, tile: Tile) -> bool:
        """Whether the mover would pay for discarding this tile."""
        return self.mover.tiles > 1 and (tile.is_okey or self.is_playable(tile))

    def rack(self, seat: int, hand: Hand = ()) -> FinalHand:
        """The input to scoring for a seat that holds these tiles."""
        own, shown = self.seats[seat], self.shown_by == seat
        return FinalHand(own.opened, hand, own.bad_discards, own.unused_takes, own.fed, shown)

    def discards(self, seat: int) -> list[tuple[Tile, bool]]:
        """All that a seat has discarded, in order, and whether each tile was taken."""
        tiles: list[tuple[Tile, bool]] = []
        for mover, move in self.history:
            if isinstance(move, Discard) and mover == seat:
                tiles.append((move.tile, False))
            elif move in (Step.TAKE, Step.RETURN) and (mover - 1) % SEATS == seat:
                tiles[-1] = (tiles[-1][0], move is Step.TAKE)
        return tiles

    def exchange(self, move: Move) -> Exchange:
        match move:
            case Lay():
                return Exchange(tuple(map(self.tile_set.held, move.tiles)))
            case Add() | Discard():
                return Exchange((self.tile_set.held(move.tile),))
            case Swap():
                return Exchange((move.tile,), (self.tile_set.okey,))
            case Step.TAKE if self.offered:
                return Exchange(gets=(self.offered,))
            case Step.UNDO | Step.RETURN:
                undone = self.turn.undoable[-1:] if move is Step.UNDO else self.turn.undoable
                made = [self.exchange(earlier) for _, earlier in undone]
                gives = [tile for exchange in made for tile in exchange.gets]
                if move is Step.RETURN and self.turn.taken:
                    gives.append(self.turn.taken)
                return Exchange(tuple(gives), tuple(t for exchange in made for t in exchange.gives))
        return Exchange()


@lru_cache(maxsize=8)
def _open_faces(melds: tuple[Meld, ...], rules: Rules) -> frozenset[tuple[Colour, int]]:
    return frozenset(extension.face for meld in melds for extension in meld.extensions(rules))

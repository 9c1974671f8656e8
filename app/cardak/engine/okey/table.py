"""Everything that all four seats can see, and the rules that need no sight of a hand.

A table follows from the indicator and the moves alone, so nothing hidden can be in it.
"""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple, TypeVar

from cardak.engine.okey.melds import Kind, Meld
from cardak.engine.okey.moves import Add, Discard, Lay, Move, Step, Swap
from cardak.engine.okey.pieces import Colour, Hand, Tile, TileSet
from cardak.engine.okey.refusals import Reason, refusal
from cardak.engine.okey.rules import HAND, OPENING_PAIRS, OPENING_SUM, SEATS, STOCK, Rules
from cardak.engine.okey.scoring import Finish, Opening, all_pairs

T = TypeVar("T")


class Seat(NamedTuple):
    """What shows of one player. `opened_with` is the opening's sum or its number of pairs."""

    tiles: int
    pile: tuple[Tile, ...] = ()
    opened: Opening | None = None
    opened_with: int = 0
    bad_discards: int = 0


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
    #: The table before each of this turn's table moves, and that move.
    undoable: "tuple[tuple[Table, Move], ...]" = ()


class Exchange(NamedTuple):
    """What a move takes from the mover's hand and puts in it. A draw's tile is not public."""

    gives: Hand = ()
    gets: Hand = ()


@dataclass(frozen=True, slots=True)
class Table:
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
    def may_add(self) -> bool:
        """Whether the mover has opened in an earlier turn, and so may add and swap."""
        return self.mover.opened is not None and not self.turn.just_opened

    def is_playable(self, tile: Tile) -> bool:
        """Whether the tile could be added to a run or group now on the table."""
        faces = _open_faces(self.melds)
        return bool(faces) if tile.is_okey else tile.face in faces

    def is_penalised(self, tile: Tile) -> bool:
        """Whether the mover would pay for discarding this tile."""
        return self.mover.tiles > 1 and (tile.is_okey or self.is_playable(tile))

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

    def after(self, seat: int, move: Move) -> "Table":
        """The table after a move. Raises `IllegalMoveError` if what is public forbids it."""
        if self.over:
            raise refusal(Reason.DEAL_OVER)
        if seat != self.turn.seat:
            raise refusal(Reason.NOT_YOUR_TURN, seat=self.turn.seat)
        return replace(self._after(move), history=(*self.history, (seat, move)))

    def _after(self, move: Move) -> "Table":
        if move is Step.SHOW:
            raise refusal(Reason.RULE_OFF, rule="show_indicator")
        if move is Step.DRAW or move is Step.TAKE:
            if self.turn.has_tile:
                raise refusal(Reason.ALREADY_DRAWN)
            return self._draw() if move is Step.DRAW else self._take()
        if move is Step.RETURN:
            return self._return()
        if move is Step.UNDO:
            if not self.turn.undoable:
                raise refusal(Reason.NOTHING_TO_UNDO)
            return self.turn.undoable[-1][0]
        if not self.turn.has_tile:
            raise refusal(Reason.DRAW_FIRST)
        if isinstance(move, Discard):
            return self._discard(move.tile)
        table = self._lay(move) if isinstance(move, Lay) else self._extend(move)
        if table.mover.tiles < 1:
            raise refusal(Reason.KEEP_A_TILE)
        undoable = (*self.turn.undoable, (self, move))
        return replace(table, turn=table.turn._replace(undoable=undoable))

    def _draw(self) -> "Table":
        turn = self.turn._replace(has_tile=True)
        return replace(self, seats=self._holding(+1), stock=self.stock - 1, turn=turn)

    def _take(self) -> "Table":
        if self.turn.returned:
            raise refusal(Reason.NO_SECOND_TAKE)
        if self.mover.opened is Opening.PAIRS:
            raise refusal(Reason.PAIRS_CANNOT_TAKE)
        left = (self.turn.seat - 1) % SEATS
        giver = self.seats[left]
        seats = _with(self._holding(+1), left, giver._replace(pile=giver.pile[:-1]))
        return replace(
            self, seats=seats, turn=self.turn._replace(has_tile=True, taken=self.offered)
        )

    def _return(self) -> "Table":
        if self.turn.taken is None:
            raise refusal(Reason.NOTHING_TO_RETURN)
        start = self.turn.undoable[0][0] if self.turn.undoable else self
        left = (self.turn.seat - 1) % SEATS
        giver = start.seats[left]
        seats = _with(start._holding(-1), left, giver._replace(pile=(*giver.pile, self.turn.taken)))
        return replace(start, seats=seats, turn=Turn(self.turn.seat, returned=True))

    def _lay(self, move: Lay) -> "Table":
        pairs = sum(meld.kind is Kind.PAIR for meld in move.melds)
        if 0 < pairs < len(move.melds):
            raise refusal(Reason.MIXED_MELDS)
        way = Opening.PAIRS if pairs else Opening.RUNS
        mover = self.mover._replace(tiles=self.mover.tiles - len(move.tiles))
        turn = self.turn
        if mover.opened is None:
            self._check_opening(move, pairs)
            mover = mover._replace(opened=way, opened_with=pairs or move.total)
            turn = turn._replace(just_opened=True)
        elif mover.opened is not way:
            raise refusal(Reason.ONLY_RUNS if pairs else Reason.ONLY_PAIRS)
        numbered = enumerate(move.melds, len(self.melds))
        placed = tuple(Placed(tile, number) for number, meld in numbered for tile in meld.tiles)
        seats = _with(self.seats, turn.seat, mover)
        return replace(
            self,
            seats=seats,
            melds=self.melds + move.melds,
            owners=self.owners + (turn.seat,) * len(move.melds),
            turn=turn._replace(placed=turn.placed + placed),
            over=all_pairs([seat.opened for seat in seats]),
        )

    def _check_opening(self, move: Lay, pairs: int) -> None:
        taken = self.turn.taken
        if taken and (pairs or taken not in self.exchange(move).gives):
            raise refusal(Reason.OPENING_LACKS_TAKEN, tile=taken)
        if pairs and pairs < OPENING_PAIRS:
            raise refusal(Reason.TOO_FEW_PAIRS, total=pairs, needed=OPENING_PAIRS)
        if not pairs and move.total < OPENING_SUM:
            raise refusal(Reason.SUM_TOO_LOW, total=move.total, needed=OPENING_SUM)

    def _extend(self, move: Add | Swap) -> "Table":
        if not self.may_add:
            raise refusal(Reason.JUST_OPENED if self.mover.opened else Reason.NOT_OPENED)
        if not 0 <= move.meld < len(self.melds):
            raise refusal(Reason.NO_SUCH_MELD, meld=move.meld)
        meld, placed = self.melds[move.meld], self.turn.placed
        if isinstance(move, Add):
            changed, seats = meld.added(move.tile), self._holding(-1)
        else:
            changed, seats = meld.swapped(move.tile), self.seats
            placed = _less_freed_okey(placed, move, changed)
        turn = self.turn._replace(placed=(*placed, Placed(move.tile, move.meld)))
        return replace(self, seats=seats, melds=_with(self.melds, move.meld, changed), turn=turn)

    def _discard(self, tile: Tile) -> "Table":
        if self.owed:
            raise refusal(Reason.TAKEN_UNUSED, tile=self.owed)
        seat = self.turn.seat
        mover = self.mover._replace(
            tiles=self.mover.tiles - 1,
            pile=(*self.mover.pile, tile),
            bad_discards=self.mover.bad_discards + self.is_penalised(tile),
        )
        finish = Finish(seat, tile, self.turn.just_opened) if mover.tiles == 0 else None
        return replace(
            self,
            seats=_with(self.seats, seat, mover),
            turn=Turn((seat + 1) % SEATS),
            over=finish is not None or self.stock == 0,
            finish=finish,
        )

    def _holding(self, change: int) -> tuple[Seat, ...]:
        mover = self.mover._replace(tiles=self.mover.tiles + change)
        return _with(self.seats, self.turn.seat, mover)


@lru_cache(maxsize=8)
def _open_faces(melds: tuple[Meld, ...]) -> frozenset[tuple[Colour, int]]:
    return frozenset(face for meld in melds for face in meld.openings)


def _less_freed_okey(placed: tuple[Placed, ...], swap: Swap, meld: Meld) -> tuple[Placed, ...]:
    """This turn's tiles after a swap, which may have freed an okey laid in this very turn."""
    number = swap.tile.number
    still_there = sum(tile.is_okey and tile.number == number for tile in meld.tiles)
    fresh = [
        place
        for place, (tile, where) in enumerate(placed)
        if where == swap.meld and tile.is_okey and tile.number == number
    ]
    return placed[: fresh[0]] + placed[fresh[0] + 1 :] if len(fresh) > still_there else placed


def _with(items: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    return (*items[:place], item, *items[place + 1 :])

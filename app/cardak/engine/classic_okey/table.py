"""The public state, and the rules that need no hidden tile.

A table follows from the indicator and the moves alone, so nothing hidden can be in it.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

from cardak.engine.classic_okey.moves import Discard, Finish, Move, Step, read_move
from cardak.engine.classic_okey.refusals import Reason, refusal
from cardak.engine.classic_okey.rules import HAND, MOST_TURNS, Rules, first_stock
from cardak.engine.classic_okey.scoring import Ending
from cardak.engine.tiles import Hand, Tile, TileSet, without


class Seat(NamedTuple):
    """One player's public state."""

    tiles: int
    #: The discards that still lie on the player's right, the top one last.
    pile: Hand = ()
    #: The tiles in the hand that all have seen: those taken, and a shown twin.
    known: Hand = ()


class Discarded(NamedTuple):
    """A discard, and whether the next seat took it."""

    seat: int
    tile: Tile
    taken: bool = False


@dataclass(frozen=True, slots=True)
class ClassicPublicState:
    tile_set: TileSet
    rules: Rules
    seats: tuple[Seat, ...]
    stock: int
    #: The seat on turn; at the end, the seat that moved last.
    turn: int = 0
    #: The tile that was taken in this turn.
    taken: Tile | None = None
    shown_by: int | None = None
    turns_played: int = 0
    history: tuple[tuple[int, Move], ...] = ()
    ending: Ending | None = None
    #: The finish of the seat `turn`, with its melds. Its tile lies on the indicator.
    finish: Finish | None = None

    @classmethod
    def dealt(cls, rules: Rules, seats: int, tile_set: TileSet) -> "ClassicPublicState":
        rules.check_seats(seats)
        hands = tuple(Seat(HAND + (seat == 0)) for seat in range(seats))
        return cls(tile_set, rules, hands, first_stock(seats))

    @property
    def over(self) -> bool:
        return self.ending is not None

    @property
    def mover(self) -> Seat:
        return self.seats[self.turn]

    @property
    def has_tile(self) -> bool:
        """Whether the seat on turn holds 15 tiles, and so is to discard or finish."""
        return self.mover.tiles > HAND

    @property
    def offered(self) -> Tile | None:
        """The discard that the seat on turn could take now."""
        return None if self.over or self.has_tile else self.seats[self.turn - 1].pile[-1]

    @property
    def must_finish(self) -> bool:
        """Whether the last discard was taken after the stock ran out."""
        return self.taken is not None and not self.stock

    @property
    def factor(self) -> int:
        return self.rules.factor(self.tile_set.indicator)

    @property
    def discards(self) -> tuple[Discarded, ...]:
        """Every discard of the deal in order, with those since taken."""
        found: list[Discarded] = []
        for seat, move in self.history:
            if isinstance(move, Discard):
                found.append(Discarded(seat, move.tile))
            elif move is Step.TAKE:
                found[-1] = found[-1]._replace(taken=True)
        return tuple(found)

    def read(self, move: str) -> Move:
        return read_move(move, self.tile_set)

    def check(self, seat: int, move: Move) -> None:
        """Raises `IllegalMoveError` if what is public forbids the move."""
        if self.over:
            raise refusal(Reason.DEAL_OVER)
        if seat != self.turn:
            raise refusal(Reason.NOT_YOUR_TURN, seat=self.turn)
        if move is Step.SHOW:
            self._check_show()
        elif isinstance(move, Step):
            self._check_step(move)
        elif not self.has_tile:
            raise refusal(Reason.DRAW_FIRST if self.stock else Reason.STOCK_EMPTY)
        elif isinstance(move, Discard) and self.must_finish:
            raise refusal(Reason.MUST_FINISH)

    def after(self, seat: int, move: Move) -> "ClassicPublicState":
        """The state after a move. Raises `IllegalMoveError` if what is public forbids it."""
        self.check(seat, move)
        return replace(self._after(move), history=(*self.history, (seat, move)))

    def _check_show(self) -> None:
        if self.rules.no_show:
            raise refusal(Reason.SHOWING_OFF)
        first_move = self.turns_played == self.turn and self.has_tile == (self.turn == 0)
        if self.shown_by is not None or not first_move:
            raise refusal(Reason.TOO_LATE_TO_SHOW)

    def _check_step(self, step: Step) -> None:
        if step is Step.PASS and self.stock:
            raise refusal(Reason.NOTHING_TO_PASS)
        if self.has_tile:
            raise refusal(Reason.ALREADY_DRAWN)
        if step is Step.DRAW and not self.stock:
            raise refusal(Reason.STOCK_EMPTY)

    def _after(self, move: Move) -> "ClassicPublicState":
        mover = self.mover
        match move:
            case Step.PASS:
                return replace(self, ending=Ending.STOCK_OUT)
            case Step.SHOW:
                seats = self._with(mover._replace(known=(self.tile_set.indicator,)))
                return replace(self, seats=seats, shown_by=self.turn)
            case Step.DRAW:
                seats = self._with(mover._replace(tiles=HAND + 1))
                return replace(self, seats=seats, stock=self.stock - 1)
            case Step.TAKE:
                return self._take()
            case Discard(tile):
                return self._discard(tile)
            case Finish(tile):
                seats = self._with(self._without(tile))
                return replace(self, seats=seats, taken=None, ending=Ending.FINISH, finish=move)

    def _take(self) -> "ClassicPublicState":
        giver = self.seats[self.turn - 1]
        tile = giver.pile[-1]
        known = tuple(sorted((*self.mover.known, tile)))
        seats = list(self._with(Seat(HAND + 1, self.mover.pile, known)))
        seats[self.turn - 1] = giver._replace(pile=giver.pile[:-1])
        return replace(self, seats=tuple(seats), taken=tile)

    def _discard(self, tile: Tile) -> "ClassicPublicState":
        mover = self._without(tile)._replace(pile=(*self.mover.pile, tile))
        if tile == self.taken and tile not in mover.known:
            # Only the twin of a taken tile may go at once, so the taken one stays.
            mover = mover._replace(known=self.mover.known)
        turns = self.turns_played + 1
        table = replace(self, seats=self._with(mover), taken=None, turns_played=turns)
        if turns >= MOST_TURNS:
            return replace(table, ending=Ending.TURN_LIMIT)
        return replace(table, turn=turns % len(self.seats))

    def _without(self, tile: Tile) -> Seat:
        known = self.mover.known
        return Seat(HAND, self.mover.pile, without(known, [tile] * (tile in known)))

    def _with(self, mover: Seat) -> tuple[Seat, ...]:
        return (*self.seats[: self.turn], mover, *self.seats[self.turn + 1 :])

"""Applies moves to the public state, checking the rules that need no hidden tile.

A table follows from the indicator and the moves alone, so nothing hidden can be in it.
"""

from dataclasses import dataclass, replace
from typing import TypeVar, cast

from cardak.engine.errors import refusal
from cardak.engine.okey.melds import swapped
from cardak.engine.okey.moves import Add, Discard, Lay, Move, Step, Swap
from cardak.engine.okey.position import Placed, Position, Seat, Turn
from cardak.engine.okey.refusals import Reason
from cardak.engine.okey.rules import SEATS
from cardak.engine.okey.scoring import Finish, Opening, all_pairs, feeding_rate
from cardak.engine.tile_melds import Extension, Meld, MeldKind
from cardak.engine.tiles import Tile

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class OkeyPublicState(Position):
    def after(self, seat: int, move: Move) -> "OkeyPublicState":
        """The state after a move. Raises `IllegalMoveError` if what is public forbids it."""
        if self.over:
            raise refusal(Reason.DEAL_OVER)
        if seat != self.turn.seat:
            raise refusal(Reason.NOT_YOUR_TURN, seat=self.turn.seat)
        # An undo brings back an earlier table, but what has been seen stays seen.
        shown_by = seat if move is Step.SHOW else self.shown_by
        return replace(self._after(move), history=(*self.history, (seat, move)), shown_by=shown_by)

    def _after(self, move: Move) -> "OkeyPublicState":
        if move is Step.SHOW:
            return self._show()
        if move is Step.DRAW or move is Step.TAKE:
            if self.turn.has_tile:
                raise refusal(Reason.ALREADY_DRAWN)
            return self._draw() if move is Step.DRAW else self._take()
        if move is Step.RETURN:
            return self._return()
        if move is Step.UNDO:
            if not self.turn.undoable:
                raise refusal(Reason.NOTHING_TO_UNDO)
            return self.before(-1)
        if not self.turn.has_tile:
            raise refusal(Reason.DRAW_FIRST)
        if isinstance(move, Discard):
            return self._discard(move.tile)
        table = self._lay(move) if isinstance(move, Lay) else self._extend(move)
        if table.mover.tiles < 1:
            raise refusal(Reason.KEEP_A_TILE)
        undoable = (*self.turn.undoable, (self, move))
        return replace(table, turn=table.turn._replace(undoable=undoable))

    def before(self, index: int) -> "OkeyPublicState":
        """The state before one of this turn's table moves."""
        return cast(OkeyPublicState, self.turn.undoable[index][0])

    def _show(self) -> "OkeyPublicState":
        if not self.rules.show_indicator:
            raise refusal(Reason.RULE_OFF, rule="show_indicator")
        if self.shown_by is not None or self.discards(self.turn.seat):
            raise refusal(Reason.TOO_LATE_TO_SHOW)
        if self.turn.taken == self.tile_set.indicator:
            raise refusal(Reason.NOTHING_TO_SHOW, tile=self.tile_set.indicator)
        return self

    def _draw(self) -> "OkeyPublicState":
        turn = self.turn._replace(has_tile=True)
        return replace(self, seats=self._holding(+1), stock=self.stock - 1, turn=turn)

    def _take(self) -> "OkeyPublicState":
        if self.turn.returned:
            raise refusal(Reason.NO_SECOND_TAKE)
        if self.mover.opened is Opening.PAIRS:
            raise refusal(Reason.PAIRS_CANNOT_TAKE)
        left = (self.turn.seat - 1) % SEATS
        giver = self.seats[left]
        seats = _with(self._holding(+1), left, giver._replace(pile=giver.pile[:-1]))
        turn = self._owing(int(self.offered == self.tile_set.okey))
        return replace(self, seats=seats, turn=turn._replace(has_tile=True, taken=self.offered))

    def _return(self) -> "OkeyPublicState":
        if self.turn.taken is None:
            raise refusal(Reason.NOTHING_TO_RETURN)
        start = self.before(0) if self.turn.undoable else self
        left = (self.turn.seat - 1) % SEATS
        giver = start.seats[left]
        seats = _with(start._holding(-1), left, giver._replace(pile=(*giver.pile, self.turn.taken)))
        mover = seats[self.turn.seat]
        fined = mover._replace(unused_takes=mover.unused_takes + self.rules.unused_take_penalty)
        seats = _with(seats, self.turn.seat, fined)
        return replace(start, seats=seats, turn=Turn(self.turn.seat, returned=True))

    def _lay(self, move: Lay) -> "OkeyPublicState":
        pairs = sum(meld.kind is MeldKind.PAIR for meld in move.melds)
        if 0 < pairs < len(move.melds):
            raise refusal(Reason.MIXED_MELDS)
        way = Opening.PAIRS if pairs else Opening.RUNS
        mover = self.mover._replace(tiles=self.mover.tiles - len(move.tiles))
        turn, seats = self._owing(-sum(tile.is_okey for tile in move.tiles)), self.seats
        if mover.opened is None:
            self._check_opening(move, pairs)
            mover = mover._replace(opened=way, opened_with=pairs or move.total)
            turn, seats = turn._replace(just_opened=True), self._after_feeding(way)
        elif not (self.lays_pairs(mover.opened) if pairs else mover.opened is Opening.RUNS):
            raise refusal(Reason.ONLY_RUNS if pairs else Reason.ONLY_PAIRS)
        numbered = enumerate(move.melds, len(self.melds))
        placed = tuple(Placed(tile, number) for number, meld in numbered for tile in meld.tiles)
        seats = _with(seats, turn.seat, mover)
        return replace(
            self,
            seats=seats,
            melds=self.melds + move.melds,
            owners=self.owners + (turn.seat,) * len(move.melds),
            turn=turn._replace(placed=turn.placed + placed),
            over=all_pairs([seat.opened for seat in seats]),
        )

    def _after_feeding(self, way: Opening) -> tuple[Seat, ...]:
        if not (self.turn.taken and self.rules.feeding_penalty):
            return self.seats
        left = (self.turn.seat - 1) % SEATS
        fed = self.seats[left].fed + feeding_rate(self.rules, way) * self.turn.taken.number
        return _with(self.seats, left, self.seats[left]._replace(fed=fed))

    def _check_opening(self, move: Lay, pairs: int) -> None:
        taken, needed = self.turn.taken, self.threshold(self.turn.seat)
        either_way = self.rules.take_for_pairs
        if taken and ((pairs and not either_way) or taken not in self.exchange(move).gives):
            reason = Reason.TAKEN_LEFT_OUT if either_way else Reason.OPENING_LACKS_TAKEN
            raise refusal(reason, tile=taken)
        if self.may_open_with(move.melds):
            return
        if pairs:
            raise refusal(Reason.TOO_FEW_PAIRS, total=pairs, needed=needed.pairs)
        raise refusal(Reason.SUM_TOO_LOW, total=move.total, needed=needed.total)

    def _extend(self, move: Add | Swap) -> "OkeyPublicState":
        if not self.may_swap:
            raise refusal(Reason.JUST_OPENED if self.mover.opened else Reason.NOT_OPENED)
        if not 0 <= move.meld < len(self.melds):
            raise refusal(Reason.NO_SUCH_MELD, meld=move.meld)
        meld, placed = self.melds[move.meld], self.turn.placed
        if isinstance(move, Add):
            extension = self.extension_for(move)
            changed, seats = meld.added(move.tile, extension), self._holding(-1)
            turn = self._owing(-move.tile.is_okey)
            turn = turn._replace(added=(*turn.added, (move.meld, extension.step)))
        else:
            changed, seats, turn = swapped(meld, move.tile, self.rules), self.seats, self._owing(1)
            placed = _less_freed_okey(placed, move, changed)
        turn = turn._replace(placed=(*placed, Placed(move.tile, move.meld)))
        return replace(self, seats=seats, melds=_with(self.melds, move.meld, changed), turn=turn)

    def extension_for(self, move: Add) -> Extension:
        """Where an addition goes. A 1 that fits both ends of a run goes below, if it may."""
        meld = self.melds[move.meld]
        extensions = [
            extension
            for extension in meld.extensions(self.rules)
            if extension.face == move.tile.face
        ]
        if not extensions:
            raise refusal(Reason.DOES_NOT_FIT, tile=move.tile, meld=meld)
        if not self.may_add:
            raise refusal(Reason.PAIRS_CANNOT_ADD)
        for extension in extensions:
            if self.room_left(move.meld, extension.step):
                return extension
        raise refusal(Reason.SIDE_FULL)

    def _owing(self, okeys: int) -> Turn:
        """The turn with `okeys_owed` changed by this number, under `use_at_once`."""
        if self.rules.swaps != "use_at_once":
            return self.turn
        return self.turn._replace(okeys_owed=max(0, self.turn.okeys_owed + okeys))

    def _discard(self, tile: Tile) -> "OkeyPublicState":
        if self.owed:
            raise refusal(Reason.TAKEN_UNUSED, tile=self.owed)
        if self.turn.okeys_owed:
            raise refusal(Reason.OKEY_UNUSED)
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

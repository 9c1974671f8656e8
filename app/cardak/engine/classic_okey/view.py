"""All that one seat may know: the public table and its own hand."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from cardak.engine.classic_okey import solver
from cardak.engine.classic_okey.moves import Discard, Finish, Move, Step
from cardak.engine.classic_okey.refusals import Reason, refusal
from cardak.engine.classic_okey.rules import Rules
from cardak.engine.classic_okey.scoring import Showdown
from cardak.engine.classic_okey.table import ClassicPublicState
from cardak.engine.errors import CardakError, IllegalMoveError, quoted
from cardak.engine.notation import play_history
from cardak.engine.tile_melds import MeldKind
from cardak.engine.tiles import PIECES, Hand, Tile, TileSet, without, write_tiles


@dataclass(frozen=True, slots=True)
class ClassicView:
    """One seat's view. `hand` is sorted, so it does not tell in which order its tiles came."""

    table: ClassicPublicState
    seat: int
    hand: Hand
    #: Every hand, once the deal is over.
    showdown: Showdown | None = None

    @property
    def on_turn(self) -> bool:
        return not self.table.over and self.table.turn == self.seat

    @property
    def may_show(self) -> bool:
        return not self.why_illegal(Step.SHOW)

    def finishes(self) -> list[Finish]:
        """The legal finishes, one for each last discard, the best first."""
        return solver.finishes(self.hand) if self.on_turn and self.table.has_tile else []

    def best_finish(self) -> Finish | None:
        return next(iter(self.finishes()), None)

    def discards(self) -> list[Tile]:
        """The different tiles that may be discarded now."""
        return [tile for tile in dict.fromkeys(self.hand) if not self.why_illegal(Discard(tile))]

    def seen(self) -> list[Tile]:
        """The hand, the piles, and the tiles known to be in other hands."""
        seats = self.table.seats
        known = (one.known for seat, one in enumerate(seats) if seat != self.seat)
        return [tile for place in (self.hand, *known, *(s.pile for s in seats)) for tile in place]

    def unseen(self) -> Counter[Tile]:
        """The tiles that are in the stock, or in other hands without having been seen there."""
        tile_set = self.table.tile_set
        return _whole_set(tile_set) - Counter([tile_set.indicator, *self.seen()])

    def why_illegal(self, move: Move) -> IllegalMoveError | None:
        """Why the move is illegal, or None if it is legal."""
        try:
            self._checked(move)
        except IllegalMoveError as error:
            return error
        return None

    def after(self, move: Move) -> "ClassicView":
        """The view after this seat's move, without the tile that a draw would bring.

        Raises `IllegalMoveError`.
        """
        move = self._checked(move)
        table, hand = self.table.after(self.seat, move), self.hand
        if move is Step.TAKE:
            hand = self.with_offered()
        elif not isinstance(move, Step):
            hand = without(hand, [move.tile])
        return ClassicView(table, self.seat, hand)

    def with_offered(self) -> Hand:
        """The hand as a take would leave it."""
        return tuple(sorted((*self.hand, *self.table.seats[self.seat - 1].pile[-1:])))

    def _checked(self, move: Move) -> Move:
        """Returns the move, a finish with its melds filled in. Raises `IllegalMoveError`."""
        table = self.table
        table.check(self.seat, move)
        if move is Step.SHOW and table.tile_set.indicator not in self.hand:
            raise refusal(Reason.NOTHING_TO_SHOW, tile=table.tile_set.indicator)
        if move is Step.TAKE and not table.stock and not solver.finishes(self.with_offered()):
            raise refusal(Reason.TAKE_CANNOT_FINISH, tile=table.offered)
        if isinstance(move, Step):
            return move
        if move.tile not in self.hand:
            raise refusal(Reason.NOT_IN_HAND, tile=move.tile)
        if isinstance(move, Finish):
            return self._checked_finish(move)
        if move.tile == table.taken and self.hand.count(move.tile) == 1:
            raise refusal(Reason.JUST_TAKEN, tile=move.tile)
        return move

    def _checked_finish(self, move: Finish) -> Finish:
        """A hand that is also seven pairs counts as those, whichever melds are named."""
        kept = without(self.hand, [move.tile])
        best = solver.closest(kept)
        if loose := self._left_by(move, kept) if move.melds else best.loose:
            raise refusal(Reason.LOOSE_TILES, tiles=write_tiles(loose))
        found = Finish(move.tile, best.melds)
        return move if move.melds and move.pairs == found.pairs else found

    def _left_by(self, move: Finish, kept: Hand) -> Hand:
        if len({meld.kind is MeldKind.PAIR for meld in move.melds}) > 1:
            raise refusal(Reason.MIXED_MELDS)
        for tile in (self.table.tile_set.held(t) for meld in move.melds for t in meld.tiles):
            if tile not in kept:
                raise refusal(Reason.NOT_IN_HAND, tile=tile)
            kept = without(kept, [tile])
        return kept


@cache
def _whole_set(tile_set: TileSet) -> Counter[Tile]:
    return Counter(map(tile_set.read, PIECES))


def public_from_history(
    rules: Rules, seats: int, indicator: str, history: Iterable[str]
) -> ClassicPublicState:
    table = ClassicPublicState.dealt(rules, seats, TileSet(indicator))
    return play_history(table, history, lambda now, mover, move: now.after(mover, now.read(move)))


def view_from_history(
    rules: Rules, seats: int, indicator: str, seat: int, hand: str, history: Iterable[str]
) -> ClassicView:
    """The view of a seat that now holds `hand`, after these moves, each led by its seat."""
    table = public_from_history(rules, seats, indicator, history)
    if not 0 <= seat < seats:
        raise CardakError(f"seat is 0 to {seats - 1}, not {quoted(seat)}")
    view, own = ClassicView(table, seat, table.tile_set.read_hand(hand)), table.seats[seat]
    if len(view.hand) != own.tiles:
        raise CardakError(
            f"the hand has {len(view.hand)} tiles, "
            f"but after this history seat {seat} holds {own.tiles}"
        )
    if lacking := Counter(own.known) - Counter(view.hand):
        raise CardakError(f"the hand lacks {write_tiles(lacking)}, which it has taken or shown")
    if any(len(one.known) > one.tiles for one in table.seats):
        raise CardakError("after this history a seat has taken more tiles than it holds")
    table.tile_set.check_copies(view.seen())
    if view.on_turn and table.must_finish and not view.finishes():
        raise refusal(Reason.TAKE_CANNOT_FINISH, tile=table.taken)
    return view

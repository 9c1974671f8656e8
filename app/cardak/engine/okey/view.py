"""All that one seat may know: the public table and its own hand."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from cardak.engine.errors import CardakError, IllegalMoveError, quoted, refusal
from cardak.engine.notation import play_history
from cardak.engine.okey.moves import Move, Step
from cardak.engine.okey.planning import can_use_offer
from cardak.engine.okey.position import Threshold
from cardak.engine.okey.refusals import Reason
from cardak.engine.okey.rules import SEATS, Rules
from cardak.engine.okey.scoring import Showdown
from cardak.engine.okey.table import OkeyPublicState
from cardak.engine.tiles import PIECES, Hand, Tile, TileSet


@dataclass(frozen=True, slots=True)
class OkeyView:
    """One seat's view. `hand` is sorted, so it does not tell in which order its tiles came."""

    table: OkeyPublicState
    seat: int
    hand: Hand
    #: Every rack, once the deal is over.
    showdown: Showdown | None = None

    @property
    def on_turn(self) -> bool:
        return not self.table.over and self.table.turn.seat == self.seat

    def after(self, move: Move) -> "OkeyView":
        """The view after this seat's move, without the tile that a draw would bring.

        This is the one check behind both "can I?" and "do it". Raises `IllegalMoveError`.
        """
        table = self.table.after(self.seat, move)
        if move is Step.SHOW and table.tile_set.indicator not in self.hand:
            raise refusal(Reason.NOTHING_TO_SHOW, tile=table.tile_set.indicator)
        checked = move is Step.TAKE and not table.rules.unused_take_penalty
        if checked and not can_use_offer(self.table, self.hand):
            either_way = table.rules.take_for_pairs
            closed = Reason.TAKE_OPENS_NEITHER_WAY if either_way else Reason.TAKE_CANNOT_OPEN
            reason = Reason.TAKE_CANNOT_PLAY if table.mover.opened else closed
            raise refusal(reason, tile=self.table.offered, needed=self.threshold.total)
        gives, gets = self.table.exchange(move)
        hand = [*self.hand, *gets]
        for tile in gives:
            if tile not in hand:
                raise refusal(Reason.NOT_IN_HAND, tile=tile)
            hand.remove(tile)
        return OkeyView(table, self.seat, tuple(sorted(hand)))

    def why_illegal(self, move: Move) -> IllegalMoveError | None:
        """Why the move is illegal, or None if it is legal."""
        try:
            self.after(move)
        except IllegalMoveError as error:
            return error
        return None

    def can_use_take(self) -> bool:
        """Whether a take is legal, and the tile could then go on the table."""
        if self.why_illegal(Step.TAKE):
            return False
        return not self.table.rules.unused_take_penalty or can_use_offer(self.table, self.hand)

    @property
    def may_show(self) -> bool:
        return self.table.rules.show_indicator and not self.why_illegal(Step.SHOW)

    @property
    def threshold(self) -> Threshold:
        return self.table.threshold(self.seat)

    def seen(self) -> list[Tile]:
        """The tiles in sight, but for the indicator: the hand, the melds and the piles."""
        laid = (self.table.tile_set.held(tile) for meld in self.table.melds for tile in meld.tiles)
        return [*self.hand, *laid, *(tile for seat in self.table.seats for tile in seat.pile)]

    def unseen(self) -> Counter[Tile]:
        """The tiles that are in the stock or in other hands."""
        tile_set = self.table.tile_set
        return Counter(map(tile_set.read, PIECES)) - Counter([tile_set.indicator, *self.seen()])


def public_from_history(rules: Rules, indicator: str, history: Iterable[str]) -> OkeyPublicState:
    table = OkeyPublicState(TileSet(indicator), rules)
    return play_history(table, history, lambda now, mover, move: now.after(mover, now.read(move)))


def view_from_history(
    rules: Rules, indicator: str, seat: int, hand: str, history: Iterable[str]
) -> OkeyView:
    """The view of a seat that now holds `hand`, after these moves, each led by its seat."""
    if not 0 <= seat < SEATS:
        raise CardakError(f"seat is 0 to {SEATS - 1}, not {quoted(seat)}")
    table = public_from_history(rules, indicator, history)
    view = OkeyView(table, seat, table.tile_set.read_hand(hand))
    table.tile_set.check_copies(view.seen())
    if len(view.hand) != table.seats[seat].tiles:
        raise CardakError(
            f"the hand has {len(view.hand)} tiles, "
            f"but after this history seat {seat} holds {table.seats[seat].tiles}"
        )
    if view.on_turn and table.owed and table.owed not in view.hand:
        raise CardakError(f"the hand lacks the {table.owed} that it has just taken")
    return view

"""All that one seat may know: the public table and its own hand."""

from collections.abc import Iterable
from dataclasses import dataclass

from cardak.engine.cards import Card, check_distinct, read_card, read_cards
from cardak.engine.errors import CardakError, IllegalMoveError, quoted, refusal
from cardak.engine.gin.defence import layable, open_ends
from cardak.engine.gin.melds import Arrangement, Meld, check_meld, deadwood_beside
from cardak.engine.gin.moves import Discard, Knock, Move, Step, read_move
from cardak.engine.gin.pieces import ALL_CARDS, BIT, Hand, cards_of, in_order, mask_of
from cardak.engine.gin.refusals import Reason
from cardak.engine.gin.rules import Rules
from cardak.engine.gin.scoring import Showdown
from cardak.engine.gin.solver import arrangements_within, best_arrangement, least_deadwood
from cardak.engine.gin.table import GinPublicState
from cardak.engine.notation import play_history


@dataclass(frozen=True, slots=True)
class GinView:
    """One seat's view. `hand` is sorted, so it does not tell in which order its cards came."""

    table: GinPublicState
    seat: int
    hand: Hand
    #: Every hand, once the deal is over.
    showdown: Showdown | None = None

    @property
    def on_turn(self) -> bool:
        return not self.table.over and self.table.turn == self.seat

    def best(self, without: Card | None = None) -> Arrangement:
        """The melds with the least deadwood: of the whole hand, or after discarding a card."""
        return best_arrangement(self._kept(without))

    def safest(self, without: Card | None = None) -> Arrangement:
        """As `best`, but among equals the melds that allow the fewest lay-offs."""
        kept = self._kept(without)
        return min(arrangements_within(kept, least_deadwood(mask_of(kept))), key=self._risk)

    def arrangements(self, discard: Card | None) -> list[Arrangement]:
        """Every way to knock now with this discard, the default first. None asks for Big Gin."""
        if self.why_illegal(Knock(discard)):
            return []
        return sorted(
            arrangements_within(self._kept(discard), self._limit(discard)), key=self._risk
        )

    def default_knock(self, discard: Card | None) -> Knock:
        """The knock with the least deadwood, and among equals the fewest possible lay-offs."""
        return Knock(discard, self.safest(discard).melds)

    def best_knock(self) -> Knock | None:
        """The best default knock over all discards, if there is a legal one."""
        cards = [knock.card for knock in self.knocks()]
        if not cards:
            return None
        return self.default_knock(min(cards, key=lambda card: self._risk(self.safest(card))))

    def knocks(self) -> list[Knock]:
        """The bare knock for each discard that allows one: Big Gin, then the least deadwood."""
        hand, limit = mask_of(self.hand), self.table.limit
        within = [card for card in self.hand[::-1] if least_deadwood(hand ^ BIT[card]) <= limit]
        legal = [card for card in (None, *within) if not self.why_illegal(Knock(card))]
        shown = {card: self.best(card) for card in legal}
        legal.sort(key=lambda card: shown[card].deadwood)
        return [Knock(card, shown[card].melds) for card in legal]

    def gin(self) -> Knock | None:
        """A knock that is gin, if there is one now."""
        return next((one for one in self.knocks()[:1] if not self.best(one.card).loose), None)

    def unseen(self) -> Hand:
        """The cards that are in the stock, or in other hands without having been seen to go in."""
        known = (card for seat in self.table.seats for card in seat.known)
        return cards_of(ALL_CARDS & ~mask_of((*self.hand, *self.table.pile, *known)))

    def why_illegal(self, move: Move) -> IllegalMoveError | None:
        """Why the move is illegal, or None if it is legal."""
        try:
            self._checked(move)
        except IllegalMoveError as error:
            return error
        return None

    def after(self, move: Move) -> "GinView":
        """The view after this seat's move, without the card that a draw would bring.

        Raises `IllegalMoveError`.
        """
        move = self._checked(move)
        hand = self.hand
        if move is Step.TAKE:
            hand = in_order((*hand, self.table.pile[-1]))
        elif not isinstance(move, Step):
            hand = self._kept(move.card)
        return GinView(self.table.after(self.seat, move), self.seat, hand)

    def differ_in_lay_offs(self, ways: list[Arrangement]) -> bool:
        """Whether any of these ways to knock shuts out a lay-off that the first allows."""
        cards = self._elsewhere
        ends = [open_ends(cards, way.melds) if way.loose else set() for way in ways]
        return any(ends[0] - other for other in ends)

    @property
    def _elsewhere(self) -> int:
        return ALL_CARDS & ~mask_of((*self.hand, *self.table.pile))

    def _risk(self, shown: Arrangement) -> tuple[int, int, int]:
        """The deadwood, the unseen cards that could be laid off, and all cards that could."""
        cards = layable(self._elsewhere, shown.melds) if shown.loose else 0
        return shown.deadwood, (cards & mask_of(self.unseen())).bit_count(), cards.bit_count()

    def _checked(self, move: Move) -> Move:
        """Returns the move, a knock with its melds filled in. Raises `IllegalMoveError`."""
        self.table.check(self.seat, move)
        if isinstance(move, Step):
            return move
        if move.card is not None and move.card not in self.hand:
            raise refusal(Reason.NOT_IN_HAND, card=move.card)
        if isinstance(move, Discard):
            return move
        if move.melds is None:
            melds = self.best(move.card).melds
        else:
            melds = tuple(map(in_order, move.melds))
            self._check_melds(move.card, melds)
        self._check_deadwood(move.card, melds)
        return Knock(move.card, melds)

    def _check_melds(self, discard: Card | None, melds: tuple[Meld, ...]) -> None:
        named = {discard}
        for meld in melds:
            check_meld(meld)
            for card in meld:
                if card in named:
                    raise refusal(Reason.USED_TWICE, card=card)
                if card not in self.hand:
                    raise refusal(Reason.NOT_IN_HAND, card=card)
                named.add(card)

    def _check_deadwood(self, discard: Card | None, melds: tuple[Meld, ...]) -> None:
        deadwood, limit = deadwood_beside(mask_of(self._kept(discard)), melds), self._limit(discard)
        if deadwood > limit:
            reason = Reason.OVER_LIMIT if limit else Reason.GIN_ONLY
            reason = Reason.NOT_BIG_GIN if discard is None else reason
            raise refusal(reason, deadwood=deadwood, limit=limit)

    def _limit(self, discard: Card | None) -> int:
        return 0 if discard is None else self.table.limit

    def _kept(self, discard: Card | None) -> Hand:
        return tuple(card for card in self.hand if card != discard)


def public_from_history(
    rules: Rules, seats: int, upcard: str, history: Iterable[str]
) -> GinPublicState:
    table = GinPublicState.dealt(rules, seats, read_card(upcard))
    return play_history(table, history, lambda now, mover, move: now.after(mover, read_move(move)))


def view_from_history(
    rules: Rules, seats: int, upcard: str, seat: int, hand: str, history: Iterable[str]
) -> GinView:
    """The view of a seat that now holds `hand`, after these moves, each led by its seat."""
    table = public_from_history(rules, seats, upcard, history)
    if not 0 <= seat < seats:
        raise CardakError(f"seat is 0 to {seats - 1}, not {quoted(seat)}")
    view = GinView(table, seat, in_order(read_cards(hand)))
    _check_hand(view)
    return view


def _check_hand(view: GinView) -> None:
    table, own = view.table, view.table.seats[view.seat]
    others = (seat for place, seat in enumerate(table.seats) if place != view.seat)
    check_distinct((*view.hand, *table.pile, *(card for seat in others for card in seat.known)))
    if len(view.hand) != own.cards:
        raise CardakError(
            f"the hand has {len(view.hand)} cards, "
            f"but after this history seat {view.seat} holds {own.cards}"
        )
    for card in own.known:
        if card not in view.hand:
            raise CardakError(f"the hand lacks the {card} that it took and has not discarded")

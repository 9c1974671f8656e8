"""Facts about a seat's own hand that every level uses."""

from cardak.engine.cards import Card
from cardak.engine.gin.moves import Discard, Step
from cardak.engine.gin.pieces import BIT, Mask, mask_of
from cardak.engine.gin.solver import least_deadwood, loose_cards
from cardak.engine.gin.table import GinPublicState, Phase
from cardak.engine.gin.view import GinView


def decline(view: GinView) -> Step:
    """The move that leaves the top card where it is."""
    return Step.PASS if view.table.phase is Phase.OFFER else Step.DRAW


def kept_after(view: GinView) -> dict[Card, Mask]:
    """The cards kept after each legal discard, the highest discard first."""
    hand = mask_of(view.hand)
    return {card: hand ^ BIT[card] for card in view.hand[::-1] if card != view.table.taken}


def deadwood_with(view: GinView, card: Card) -> int:
    """The least deadwood after taking this card and discarding another."""
    hand = mask_of((*view.hand, card))
    return min(least_deadwood(hand ^ BIT[other]) for other in view.hand)


def melds(hand: Mask, card: Card) -> bool:
    """Whether the card would stand in the best melds of the hand."""
    return not loose_cards(hand | BIT[card]) & BIT[card]


def improves_melds(view: GinView, card: Card) -> bool:
    """Whether the card melds and lowers the deadwood, so that takes cannot loop."""
    hand = mask_of(view.hand)
    return melds(hand, card) and deadwood_with(view, card) < least_deadwood(hand)


def completes_big_gin(view: GinView, card: Card) -> bool:
    return view.table.rules.big_gin and not loose_cards(mask_of((*view.hand, card)))


def refused_by(table: GinPublicState, seat: int) -> Mask:
    """The cards that a seat has discarded, or has left on the pile."""
    refused, top = 0, table.upcard
    for mover, move in table.history:
        if isinstance(move, Discard):
            top = move.card
        if mover == seat and move is not Step.TAKE:
            refused |= BIT[top]
    return refused

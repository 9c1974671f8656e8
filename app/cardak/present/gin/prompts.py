"""What the Gin table tells the player about their turn."""

from collections.abc import Sequence
from typing import NamedTuple

from cardak.engine.cards import Card
from cardak.engine.gin.moves import Knock, Step, read_move
from cardak.engine.gin.rules import LAST_CARDS, MOST_NEW_STOCKS
from cardak.engine.gin.table import GinPublicState, Phase
from cardak.present.cards import card_name
from cardak.present.gin.hand import OwnHand
from cardak.present.gin.legal_moves import LegalMoves
from cardak.present.language import tr
from cardak.present.prompts import HandlingState, SeatNames, last_draw_warning


class DeadwoodTag(NamedTuple):
    """A label on a card with the deadwood left without it. Golden for a legal knock."""

    card: Card
    deadwood: int
    golden: bool


def tag_for(legal: LegalMoves, card: Card | None) -> DeadwoodTag | None:
    view = legal.view
    if card is None or view.table.over or card == view.table.taken:
        return None
    return DeadwoodTag(card, view.best(card).deadwood, legal.allows(Knock(card)))


def main_button_text(legal: LegalMoves) -> str:
    if legal.allows(Step.PASS):
        return tr("Pass")
    if legal.gin:
        return tr("Big Gin!") if legal.gin.card is None else tr("Gin!")
    return tr("Knock")


def obvious_advice(legal: LegalMoves) -> str | None:
    if legal.view.table.phase is Phase.MUST_DRAW:
        return tr("Draw first: that needs no hint. Ask me again when you have your card.")
    return tr("You have gin. Knock!") if legal.gin else None


def needs_melds_together(own: OwnHand, hinted: Sequence[str]) -> bool:
    """Whether the hint is a knock, and a meld of the hand has other cards in its midst."""
    places = ([own.order.cards.index(card) for card in meld] for meld in own.shown.melds)
    knocks = any(isinstance(read_move(move), Knock) for move in hinted)
    return knocks and any(max(meld) - min(meld) >= len(meld) for meld in places)


def stock_warning(public: GinPublicState) -> str:
    """Warns of the last draw from a stock that will not be renewed."""
    final = public.rules.no_new_stock or public.new_stocks == MOST_NEW_STOCKS
    return last_draw_warning(public.stock - LAST_CARDS, len(public.seats)) if final else ""


def prompt(
    legal: LegalMoves, seats: SeatNames, handled: HandlingState, tag: DeadwoodTag | None
) -> str:
    public = legal.view.table
    if public.over:
        return tr("The hand is over.")
    if not legal.view.on_turn:
        playing = tr(
            "{name} is playing. You may arrange your cards.", name=seats.names[public.turn]
        )
        return seats.away_text(public.turn) or playing
    if legal.discarding:
        return _discarding(legal, handled, tag)
    if public.top is None or not legal.allows(Step.TAKE):
        return tr("Your turn: draw from the stock.", "cards")
    if legal.allows(Step.PASS):
        return tr("Your turn: take the {card}, or pass.", card=card_name(public.top))
    return tr("Your turn: draw from the stock, or take the {card}.", card=card_name(public.top))


def _discarding(legal: LegalMoves, handled: HandlingState, tag: DeadwoodTag | None) -> str:
    if handled.aim is not None and not handled.dragging:
        return handled.aim
    if tag and (handled.dragging or not handled.holding):
        text = tr("Discard the {card}, and your deadwood is {deadwood}.")
        if tag.golden:
            text = tr("Discard the {card}, and your deadwood is {deadwood}: you may knock.")
        return text.format(card=card_name(tag.card), deadwood=tag.deadwood)
    if handled.has_targets:
        return tr("Click a glowing place to play the card, or an arrow to move it.")
    if legal.gin:
        return tr("You have gin! Knock to win the hand.")
    if legal.may_knock:
        return tr("You may knock: put a card in the knock area. Or discard and play on.")
    if handled.by_touch:
        return tr("Discard a card: drag it to the pile, or tap it.")
    return tr("Discard a card: drag it to the pile, or double-click it.")

"""Explains the Master's move in Gin by a fact that a player can check."""

from collections.abc import Sequence

from cardak.bots.gin.basics import deadwood_with, kept_after, melds, refused_by
from cardak.bots.gin.contrast import differences
from cardak.bots.gin.kernel.turns import least_after
from cardak.bots.gin.position import GinPosition
from cardak.bots.gin.reasons import Why
from cardak.bots.gin.shapes import outs, related, run_starts
from cardak.bots.hint import Reason
from cardak.bots.search.position import Candidate, Master, Moves
from cardak.engine.cards import Card
from cardak.engine.gin.moves import Discard, Knock, Step, read_move
from cardak.engine.gin.pieces import BIT, Mask, cards_of, mask_of, ranks_of, value
from cardak.engine.gin.view import GinView

# How much likelier a seat is to hold a card that it took, or one like those that it refused.
_KNOWN, _LIKE_REFUSED = 3.0, 0.4


def explain(position: GinPosition, best: Candidate, others: Sequence[Moves]) -> Reason:
    view = position.view
    match move := read_move(best.moves[0]):
        case Step():
            return _for_step(view, move)
        case Knock(card):
            deadwood = view.best(card).deadwood
            facts: dict[str, object] = {"deadwood": deadwood, "limit": view.table.limit}
            return (Why.KNOCK, facts) if deadwood else (Why.GIN, {})
        case Discard(card):
            alternatives = (read_move(other[0]) for other in position.rivals(best, others))
            cards = [one.card for one in alternatives if isinstance(one, Discard)]
            return _for_discard(view, card, cards)


def _knocking(view: GinView, kept: Mask) -> int:
    hands = (kept | BIT[card] for card in view.unseen())
    return sum(least_after(hand, hand) <= view.table.limit for hand in hands)


def _for_step(view: GinView, step: Step) -> Reason:
    card = view.table.pile[-1]
    if not view.table.may_take:
        return Why.DRAW_FORCED, {}
    if step is not Step.TAKE:
        return Why.PASS if step is Step.PASS else Why.DRAW_RATHER, {"card": card}
    deadwood = deadwood_with(view, card)
    if deadwood <= view.table.limit < view.best().deadwood:
        return Why.TAKE_TO_KNOCK, {"card": card, "deadwood": deadwood}
    meld = melds(mask_of(view.hand), card)
    return Why.TAKE_TO_MELD if meld else Why.TAKE_TO_IMPROVE, {"card": card}


def _for_discard(view: GinView, card: Card, others: Sequence[Card]) -> Reason:
    """Explains a discard by the first count in which it beats the next best, or a later one."""
    loose, other = view.best().loose, next(iter(others), None)
    if knocks := view.knocks():
        return Why.PLAY_ON, {"card": card, "deadwood": view.best(knocks[0].card).deadwood}
    if other is not None and (reason := _beside(view, card, other)):
        return reason
    costliest = card in loose and value(card) == value(loose[-1])
    higher = other is None or value(card) > value(other)
    if (
        other is not None
        and not (costliest and higher)
        and _danger(view, card) < _danger(view, other)
    ):
        return Why.DISCARD_SAFE, {"card": card}
    if costliest:
        return Why.DISCARD_COSTLY, {"card": card, "points": value(card)}
    later = (_beside(view, card, one) for one in others[1:])
    return next(filter(None, later), None) or (Why.DISCARD_BEST, {"card": card})


def _beside(view: GinView, card: Card, other: Card) -> Reason | None:
    kept = kept_after(view)
    for why, counted in ((Why.DISCARD_MORE_KNOCKS, _knocking), (Why.DISCARD_MORE_OUTS, _melding)):
        if (count := counted(view, kept[card])) > (fewer := counted(view, kept[other])):
            return why, {"card": card, "count": count, "other": other, "fewer": fewer}
    return None


def _melding(view: GinView, kept: Mask) -> int:
    """Counts the unseen cards that would be in the best melds of the kept ones."""
    return sum(melds(kept, card) for card in cards_of(outs(kept) & mask_of(view.unseen())))


def _danger(view: GinView, card: Card) -> float:
    """Counts the pairs with which the next seat could meld the card, weighted by likelihood."""
    following = (view.seat + 1) % len(view.table.seats)
    doubtful = related(refused_by(view.table, following))
    odds = {one: _LIKE_REFUSED if BIT[one] & doubtful else 1.0 for one in view.unseen()}
    odds |= dict.fromkeys(view.table.seats[following].known, _KNOWN)
    return sum(
        odds[first] * odds[second]
        for first in odds
        for second in odds
        if first < second and _are_meld(BIT[card], BIT[first] | BIT[second])
    )


def _are_meld(card: Mask, pair: Mask) -> bool:
    return bool(run_starts(card | pair)) or not pair & ~ranks_of(card)


MASTER = Master(GinPosition, explain, differences)

"""Says what a better move in Gin does that the played one does not, the weightiest first."""

from collections.abc import Iterator
from itertools import combinations

from cardak.bots.differences import Difference, fewer, more, more_outs
from cardak.bots.gin.basics import deadwood_with, melds, refused_by
from cardak.bots.gin.kernel.turns import least_after
from cardak.bots.gin.shapes import outs
from cardak.bots.hint import Reason
from cardak.bots.outlook import Outlook
from cardak.bots.search.position import Moves
from cardak.engine.cards import RANKS, Card
from cardak.engine.gin.defence import layable
from cardak.engine.gin.melds import deadwood_beside, is_meld
from cardak.engine.gin.moves import Discard, Knock, Step, read_move
from cardak.engine.gin.pieces import BIT, Hand, Mask, cards_of, mask_of
from cardak.engine.gin.solver import least_deadwood, loose_cards
from cardak.engine.gin.view import GinView


def differences(
    view: GinView, best: Moves, played: Moves, outlooks: tuple[Outlook, Outlook]
) -> Iterator[Reason]:
    ours, theirs = read_move(best[-1]), read_move(played[0])
    if best[0] == Step.TAKE and not isinstance(ours, Step):
        yield from _for_take(view, ours)
    elif theirs is Step.TAKE:
        card = view.table.pile[-1]
        better = _outs_to(view, mask_of(view.hand), deadwood_with(view, card) - 1)
        yield from more_outs(Difference.BETTER_CARDS, better, (), piece=card)
    elif isinstance(ours, Knock) and not isinstance(theirs, Step):
        yield from _for_knock(view, ours, theirs)
    elif isinstance(ours, Discard) and isinstance(theirs, Knock):
        yield from more_outs(Difference.GIN_OUTS, _outs_to(view, _kept(view, ours), 0), ())
        yield from _lay_offs(view, (), theirs)
    elif isinstance(ours, Discard) and isinstance(theirs, Discard):
        yield from _for_discards(view, ours, theirs)


def _for_take(view: GinView, then: Discard | Knock) -> Iterator[Reason]:
    card, hand = view.table.pile[-1], mask_of(view.hand)
    kept = _kept(view.after(Step.TAKE), then)
    melded = cards_of(loose_cards(hand) & kept & ~loose_cards(kept))
    deadwood = least_deadwood(kept), least_deadwood(hand)
    yield from fewer(Difference.TAKE_DEADWOOD, *deadwood, melded, [card], piece=card)
    melding = _melding(view, kept), _melding(view, hand)
    yield from more_outs(Difference.TAKE_CARD_OUTS, *melding, piece=card)


def _for_knock(view: GinView, ours: Knock, theirs: Discard | Knock) -> Iterator[Reason]:
    deadwood, knocked = _deadwood(view, ours), isinstance(theirs, Knock)
    yield from more(Difference.GIN, not deadwood, knocked and not _deadwood(view, theirs))
    yield from more(Difference.KNOCKS, True, knocked, deadwood=deadwood)
    if isinstance(theirs, Knock):
        kept = cards_of(_kept(view, theirs) & ~_kept(view, ours))
        yield from fewer(Difference.DEADWOOD, deadwood, _deadwood(view, theirs), kept)
        yield from _lay_offs(view, _layable(view, ours), theirs)


def _for_discards(view: GinView, ours: Discard, theirs: Discard) -> Iterator[Reason]:
    kept, worse, limit = _kept(view, ours), _kept(view, theirs), view.table.limit
    following = (view.seat + 1) % len(view.table.seats)
    known = view.table.seats[following].known
    few, many = (_ways(one.card, (*known, *view.unseen())) for one in (ours, theirs))
    safe, fed = ([one for one in known if any(one in way for way in ways)] for ways in (few, many))
    feeding = list(fewer(Difference.FEEDS_TAKEN, bool(safe), bool(fed), [theirs.card], fed))
    if _ways(theirs.card, known):
        yield from feeding
    knocking = _outs_to(view, kept, limit), _outs_to(view, worse, limit)
    yield from more_outs(Difference.KNOCK_OUTS, *knocking)
    deadwood = least_deadwood(kept), least_deadwood(worse)
    if loose_cards(kept).bit_count() < loose_cards(worse).bit_count():
        yield from fewer(Difference.DEADWOOD, *deadwood, [theirs.card])
    yield from more_outs(Difference.CARD_OUTS, _melding(view, kept), _melding(view, worse))
    yield from fewer(Difference.DEADWOOD, *deadwood, [ours.card])
    yield from feeding
    wanted = cards_of(mask_of({card for way in many for card in way}))
    yield from fewer(Difference.FEEDS, len(few), len(many), [theirs.card], wanted)
    alone, linked = _partners(ours.card, kept), _partners(theirs.card, worse)
    yield from fewer(Difference.CARD_PARTNERS, len(alone), len(linked), [theirs.card, *linked])
    thrown = mask_of({one.card for one in view.table.discards if one.seat == following})
    refused = refused_by(view.table, following)
    for code, unwanted in ((Difference.THROWN, thrown), (Difference.REFUSED, refused)):
        like, unlike = _partners(ours.card, unwanted), _partners(theirs.card, unwanted)
        yield from more(code, len(like), len(unlike), [ours.card], like)


def _lay_offs(view: GinView, few: Hand, theirs: Knock) -> Iterator[Reason]:
    many = _layable(view, theirs)
    let_in = [card for card in many if card not in few]
    return fewer(Difference.LAY_OFFS, len(few), len(many), (), let_in)


def _kept(view: GinView, move: Discard | Knock) -> Mask:
    return mask_of(card for card in view.hand if card != move.card)


def _shown(view: GinView, move: Discard | Knock) -> tuple[Hand, ...]:
    named = move.melds if isinstance(move, Knock) else None
    return view.best(move.card).melds if named is None else named


def _deadwood(view: GinView, move: Discard | Knock) -> int:
    return deadwood_beside(_kept(view, move), _shown(view, move))


def _layable(view: GinView, knock: Knock) -> Hand:
    """The cards in the stock or in other hands that could be laid off on a knock."""
    known = (seat.known for place, seat in enumerate(view.table.seats) if place != view.seat)
    elsewhere = mask_of(sum(known, view.unseen()))
    return cards_of(layable(elsewhere, _shown(view, knock))) if _deadwood(view, knock) else ()


def _outs_to(view: GinView, kept: Mask, deadwood: int) -> list[Card]:
    """The unseen cards after which a discard would leave at most this deadwood."""
    hands = ((card, kept | BIT[card]) for card in view.unseen())
    return [card for card, hand in hands if least_after(hand, hand) <= deadwood]


def _melding(view: GinView, kept: Mask) -> list[Card]:
    return [card for card in cards_of(outs(kept) & mask_of(view.unseen())) if melds(kept, card)]


def _ways(card: Card, among: Hand) -> list[tuple[Card, Card]]:
    near = _partners(card, mask_of(among))
    return [pair for pair in combinations(near, 2) if is_meld((card, *pair))]


def _partners(card: Card, among: Mask) -> Hand:
    """The cards that could share a meld of three with this one."""
    return tuple(
        one
        for one in cards_of(among)
        if one != card
        if one.rank == card.rank or (one.suit == card.suit and abs(_low(one) - _low(card)) <= 2)
    )


def _low(card: Card) -> int:
    """A card's place in a run, where the ace is low."""
    return (card.rank + 1) % len(RANKS)

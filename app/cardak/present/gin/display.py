"""What the Gin table shows: the hands with their melds, the piles, the plates and the limit."""

from collections.abc import Collection, Sequence
from itertools import groupby

from cardak.engine.cards import Card
from cardak.engine.gin.defence import LayOff, Shown
from cardak.engine.gin.moves import Discard, Knock, Step, read_move
from cardak.engine.gin.pieces import in_order, value
from cardak.engine.gin.table import GinPublicState
from cardak.engine.gin.view import GinView
from cardak.present.cards import hidden_card, shown_card
from cardak.present.display import (
    Bracket,
    FanData,
    Mark,
    PieceData,
    PileData,
    PlateData,
    fresh_if,
    stock_pile,
)
from cardak.present.gin.hand import OwnHand
from cardak.present.gin.legal_moves import LegalMoves
from cardak.present.gin.moments import Stage
from cardak.present.gin.words import deadwood_text, limit_text, loose_sum, meld_name, score_text
from cardak.present.language import tr, tr_n
from cardak.present.progress import kush_text

#: The tint after those of a hand's three melds.
_LAID_OFF = 4


def own_hand(own: OwnHand, hinted: Sequence[str]) -> FanData:
    """Returns the player's hand, or its preview during a drag, with the hinted card marked."""
    move = read_move(hinted[0]) if hinted else None

    def mark(card: Card) -> Mark:
        if isinstance(move, Discard | Knock) and card == move.card:
            return Mark.HINTED
        return fresh_if(card in (own.fresh, own.view.table.taken))

    order = own.preview or own.order.cards
    pieces = [None if card is None else shown_card(card, mark(card)) for card in order]
    return FanData(pieces, _brackets(order, own.shown))


def backs(public: GinPublicState, seat: int) -> FanData:
    """Returns a hand face down. A card from the pile keeps its identity, so that it can travel."""
    count, known = public.seats[seat]
    hidden = [hidden_card(n) for n in range(count - len(known))]
    pieces = hidden + [PieceData(card, card, face_down=True) for card in known]
    if public.history[-1:] in (((seat, Step.DRAW),), ((seat, Step.TAKE),)):
        new = len(hidden) + (-1 if public.taken is None else known.index(public.taken))
        pieces[new] = pieces[new]._replace(mark=Mark.FRESH)
    return FanData(pieces)


def laid_out(shown: Shown, received: Sequence[LayOff] = (), gone: Collection[Card] = ()) -> FanData:
    """Returns a hand grouped into melds, deadwood and lay-offs.

    `received` are the lay-offs on these melds so far; those that are `gone` leave a shade behind.
    """
    pieces: list[PieceData] = []
    brackets = []
    for number, meld in enumerate(shown.melds):
        added = [one.card for one in received if one.meld == number]
        whole = in_order((*meld, *added))
        brackets.append(Bracket(len(pieces), len(whole), meld_name(meld), number + 1))
        pieces += [shown_card(card, fresh_if(card in added)) for card in whole]
    if loose := shown.loose:
        brackets.append(Bracket(len(pieces), len(loose), loose_sum(loose)))
        pieces += map(shown_card, loose)
    if laid := [one.card for one in shown.lay_offs]:
        brackets.append(Bracket(len(pieces), len(laid), tr("Laid off"), _LAID_OFF))
        pieces += [
            PieceData(("laid off", card), card, Mark.SPENT) if card in gone else shown_card(card)
            for card in laid
        ]
    return FanData(pieces, brackets)


def at_showdown(view: GinView, seat: int, stage: Stage) -> FanData:
    """Returns a hand as far as the showdown has come."""
    end = view.showdown
    assert end is not None
    if not stage.turned and seat not in (end.knocker, view.seat):
        return backs(view.table, seat)
    received = stage.laid if seat == end.knocker else ()
    return laid_out(end.hands[seat], received, [one.card for one in stage.laid])


def stock(legal: LegalMoves, in_shuffle: int = 0) -> PileData:
    """Returns the stock, less the cards that are shown being shuffled."""
    pieces = [hidden_card(n) for n in range(legal.view.table.stock - in_shuffle)]
    return stock_pile(pieces, tr("Stock", "cards"), may_draw=legal.allows(Step.DRAW))


def discards(legal: LegalMoves) -> PileData:
    public = legal.view.table
    last = public.discards[-1] if public.discards else None
    fresh = last.card if last and last.seat != legal.view.seat else None
    pieces = [shown_card(card, fresh_if(card == fresh)) for card in public.pile]
    if legal.allows(Step.TAKE):
        return PileData(pieces, tr("Take it"), lit=True)
    caption = tr("Discard here") if legal.discarding else tr("Discard pile")
    return PileData(pieces, caption, legal.discarding)


def discards_so_far(public: GinPublicState) -> list[PieceData]:
    """Returns every card that has been on the pile. Those that have left it are spent."""
    thrown = [public.upcard, *(one.card for one in public.discards)]
    latest = {card: place for place, card in enumerate(thrown)}
    on_pile = {latest[card] for card in public.pile}
    return [
        PieceData(place, card, Mark.NONE if place in on_pile else Mark.SPENT)
        for place, card in enumerate(thrown)
    ]


def knock_area(public: GinPublicState, *, may_knock: bool = False) -> PileData:
    card = public.knock.card if public.knock else None
    pieces = [] if card is None else [shown_card(card, Mark.FRESH)]
    return PileData(pieces, tr("Knock here") if may_knock else tr("Knock area"), may_knock)


def plate(public: GinPublicState, seat: int, total: int) -> PlateData:
    facts = tr_n("%n card", "%n cards", public.seats[seat].cards), score_text(public.rules, total)
    return PlateData(facts, on_turn=not public.over and public.turn == seat)


def gauge_text(own: OwnHand) -> str:
    """Gives the player's deadwood and the limit, and what the best knock would leave."""
    text = deadwood_text(own.shown.deadwood, own.view.table.limit)
    if own.legal.may_knock and own.legal.best_knock.card is not None:
        least = own.view.best(own.legal.best_knock.card).deadwood
        text += " · " + tr("{deadwood} after the best discard", deadwood=least)
    return text


def limit_lines(public: GinPublicState, deal: str) -> list[str]:
    """Lists the knock limit, and then facts about the game. `deal` is the deal's title."""
    rules = public.rules
    length = tr("To {target} points", target=rules.target)
    if not rules.classic_scoring:
        length = tr_n("To %n penalty point", "To %n penalty points", rules.target or 0)
    lines = [limit_text(public.limit), f"{deal} · {length}" if rules.target else tr("One hand")]
    if rules.pool:
        lines.append(tr("Pool: {amount}", amount=kush_text(rules.pool)))
    if public.factor > 1:
        lines.append(tr("Spades: the points are doubled"))
    return lines


def _brackets(order: Sequence[Card | None], shown: Shown) -> list[Bracket]:
    """Makes a bracket for each stretch of a meld, and one with each loose card's value."""
    numbers = {card: n for n, meld in enumerate(shown.melds) for card in meld}
    brackets = []
    stretches = groupby(enumerate(order), lambda at: None if at[1] is None else numbers.get(at[1]))
    for number, stretch in stretches:
        places = list(stretch)
        if number is None:
            cards = ((place, card) for place, card in places if card is not None)
            brackets += [Bracket(place, 1, _loose_text(card, shown)) for place, card in cards]
        else:
            name = meld_name(shown.melds[number])
            brackets.append(Bracket(places[0][0], len(places), name, number + 1))
    return brackets


def _loose_text(card: Card, shown: Shown) -> str:
    return str(value(card)) if card in shown.loose else tr("Laid off")

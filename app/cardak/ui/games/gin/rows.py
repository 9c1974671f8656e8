"""Turns hands into rows of pieces, with their melds marked."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import groupby

from cardak.engine.cards import Card
from cardak.engine.gin.defence import LayOff, Shown
from cardak.engine.gin.melds import Meld
from cardak.engine.gin.moves import Step
from cardak.engine.gin.pieces import in_order, value
from cardak.engine.gin.table import GinPublicState
from cardak.present.gin.words import loose_sum, meld_name
from cardak.present.language import tr
from cardak.ui.art.stage import mix
from cardak.ui.models.pieces import Mark, Piece
from cardak.ui.table.cards import Cards
from cardak.ui.theme import CORAL, CREAM, GOLD, TEAL
from cardak.ui.views.fan import Bracket, FanRow

_MELD_COLOURS = (GOLD, mix(TEAL, CREAM, 0.3), CORAL)


def brackets_in(order: Sequence[Card | None], shown: Shown) -> list[Bracket]:
    """For cards in any order: a bracket for each stretch of a meld, and each loose card's value."""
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
            brackets.append(Bracket(places[0][0], len(places), name, _MELD_COLOURS[number]))
    return brackets


def _loose_text(card: Card, shown: Shown) -> str:
    return str(value(card)) if card in shown.loose else tr("Laid off")


def backs(cards: Cards, table: GinPublicState, seat: int) -> FanRow:
    """A hand from behind. A card from the pile keeps its identity, so that it can travel."""
    count, known = table.seats[seat]
    hidden = [cards.hidden(n) for n in range(count - len(known))]
    taken = [replace(cards.hidden(card), key=card, what=card) for card in known]
    pieces = hidden + taken
    if table.history[-1:] in (((seat, Step.DRAW),), ((seat, Step.TAKE),)):
        new = len(hidden) + (-1 if table.taken is None else known.index(table.taken))
        pieces[new] = replace(pieces[new], mark=Mark.FRESH)
    return FanRow(pieces)


def laid_out(
    cards: Cards, shown: Shown, received: Sequence[LayOff] = (), gone: Collection[Card] = ()
) -> FanRow:
    """Melds, deadwood and lay-offs, in groups.

    `received` are the lay-offs on these melds so far; those that are `gone` leave a shade behind.
    """
    pieces: list[Piece] = []
    brackets = []
    for number, meld in enumerate(shown.melds):
        grown = _grown(cards, meld, [one.card for one in received if one.meld == number])
        brackets.append(Bracket(len(pieces), len(grown), meld_name(meld), _MELD_COLOURS[number]))
        pieces += grown
    if loose := shown.loose:
        brackets.append(Bracket(len(pieces), len(loose), loose_sum(loose)))
        pieces += map(cards.piece, loose)
    if laid := [one.card for one in shown.lay_offs]:
        brackets.append(Bracket(len(pieces), len(laid), tr("Laid off"), CREAM))
        pieces += [_shade(cards, card) if card in gone else cards.piece(card) for card in laid]
    return FanRow(pieces, brackets)


def _grown(cards: Cards, meld: Meld, added: Sequence[Card]) -> list[Piece]:
    whole = in_order((*meld, *added))
    return [cards.piece(card, Mark.FRESH if card in added else Mark.NONE) for card in whole]


def _shade(cards: Cards, card: Card) -> Piece:
    key = "laid off", card
    return replace(cards.piece(card, Mark.SPENT), key=key, what=key)

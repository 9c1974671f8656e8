"""Medium in Gin: keeps partial melds that are still live, cuts its deadwood, knocks at once."""

from cardak.bots.gin.basics import (
    completes_big_gin,
    deadwood_with,
    decline,
    improves_melds,
    kept_after,
)
from cardak.bots.gin.shapes import half_melds, outs
from cardak.engine.gin.moves import Discard, Move, Step
from cardak.engine.gin.pieces import ALL_CARDS, Mask, mask_of, points
from cardak.engine.gin.solver import loose_cards
from cardak.engine.gin.view import GinView

#: The share of its value that is let off a card in a half-made meld.
HOPE = 0.25
#: The points that it would pay to keep one more card that melds.
OUT = 0.75
#: When only gin ends the hand, a loose card is as bad as so many points, whatever its value.
GIN_ONLY_CARD, GIN_ONLY_OUT = 10, 3


def pick_up(view: GinView) -> Step:
    top = view.table.pile[-1]
    knocks = deadwood_with(view, top) <= view.table.limit or completes_big_gin(view, top)
    return Step.TAKE if knocks or improves_melds(view, top) else decline(view)


def put_down(view: GinView) -> Move:
    if knock := view.best_knock():
        return knock
    kept, live = kept_after(view), ALL_CARDS & ~mask_of((*view.hand, *view.table.pile))
    return Discard(min(kept, key=lambda card: _cost(kept[card], live, view.table.limit)))


def _cost(hand: Mask, live: Mask, limit: int) -> float:
    loose = loose_cards(hand)
    melding = ((outs(loose) | outs(hand ^ loose)) & live).bit_count()
    cost = points(loose) - HOPE * points(half_melds(loose, live)) - OUT * melding
    return cost if limit else cost + GIN_ONLY_CARD * loose.bit_count() - GIN_ONLY_OUT * melding

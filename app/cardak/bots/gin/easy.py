"""Easy in Gin: discards the highest loose card, pair or not, and knocks as soon as it can."""

import random

from cardak.bots.gin.basics import completes_big_gin, decline, improves_melds, kept_after
from cardak.engine.gin.moves import Discard, Move, Step
from cardak.engine.gin.solver import least_deadwood
from cardak.engine.gin.view import GinView

#: How often it fails to see that the top card melds.
OVERLOOKS = 0.2
#: How often it takes a card only because it pairs with a loose one.
TEMPTED = 0.15
#: How often it throws any loose card in place of the highest.
CARELESS = 0.15


def pick_up(view: GinView, rng: random.Random) -> Step:
    top, chance = view.table.pile[-1], rng.random()
    if improves_melds(view, top) or completes_big_gin(view, top):
        takes = chance >= OVERLOOKS
    else:
        takes = chance < TEMPTED and any(card.rank == top.rank for card in view.best().loose)
    return Step.TAKE if takes else decline(view)


def put_down(view: GinView, rng: random.Random) -> Move:
    if knocks := view.knocks():
        return knocks[0]
    kept = kept_after(view)
    loose = [card for card in view.best().loose if card in kept]
    if loose and rng.random() < CARELESS:
        return Discard(loose[int(rng.random() * len(loose))])
    return Discard(min(kept, key=lambda card: least_deadwood(kept[card])))

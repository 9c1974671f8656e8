"""A club player: counts what has been seen, looks one draw ahead, and weighs a knock."""

import numpy as np

from cardak.bots.gin.basics import completes_big_gin, decline
from cardak.bots.gin.options import Options, after_taking, all_discards, best_of, sensible, weighed
from cardak.bots.gin.sight import Sight
from cardak.bots.gin.values import Layers, learned
from cardak.engine.core import Standings
from cardak.engine.gin.batch import each_card
from cardak.engine.gin.moves import Discard, Knock, Move, Step
from cardak.engine.gin.pieces import BIT, CARD_AT, mask_of
from cardak.engine.gin.rules import HAND_SIZES
from cardak.engine.gin.view import GinView

#: A knock that is expected to bring so many times the points still needed is taken as enough.
ENOUGH = 1.5


def pick_up(view: GinView) -> Step:
    """Sets the best use of the top card beside the mean of the best use of each unseen card."""
    top = view.table.pile[-1]
    if completes_big_gin(view, top):
        return Step.TAKE
    taken = np.array([BIT[top]], np.int64)
    hands = taken | mask_of(view.hand)
    discards = after_taking(hands, taken)
    if not discards.row.size:
        return decline(view)
    sight = Sight.of(view)
    taking = weighed(_layers(view), sight, hands, discards)
    is_gin = discards.deadwood.min() == 0
    return Step.TAKE if is_gin or taking.worth.max() > _draw_worth(view, sight) else decline(view)


def put_down(view: GinView, standings: Standings) -> Move:
    if view.table.rules.big_gin and not view.best().loose:
        return Knock(None, view.best().melds)
    options = _options(view)
    rows, cards = options.discards.row, options.discards.card
    knock, discard = (int(best_of(rows, worth)[0]) for worth in (options.knock, options.play_on))
    if options.knock[knock] < min(options.play_on[discard], _enough(view, standings)):
        return Discard(CARD_AT[int(cards[discard])])
    return view.default_knock(CARD_AT[int(cards[knock])])


def _options(view: GinView) -> Options:
    taken = np.array([0 if view.table.taken is None else BIT[view.table.taken]], np.int64)
    hands = np.array([mask_of(view.hand)], np.int64)
    discards = after_taking(hands, taken) if taken.any() else None
    if discards is None or not discards.row.size:
        discards = sensible(all_discards(hands, taken))
    return weighed(_layers(view), Sight.of(view), hands, discards)


def _draw_worth(view: GinView, sight: Sight) -> float:
    live = sight.live
    cards, rows = each_card(live if live.any() else sight.unseen)
    hands = cards | mask_of(view.hand)
    discards = sensible(all_discards(hands, np.zeros_like(hands)))
    worth = weighed(_layers(view), sight.rows(rows).having_drawn(cards), hands, discards).worth
    return float(worth[best_of(discards.row, worth)].mean())


def _enough(view: GinView, standings: Standings) -> float:
    """The worth of a knock that should win a game of two, so that waiting can add nothing."""
    table, totals = view.table, standings.totals
    if not table.rules.target or totals is None or len(totals) != 2:
        return np.inf
    rising = totals[view.seat if table.rules.classic_scoring else 1 - view.seat]
    return ENOUGH * max(table.rules.target - rising, 1) / table.factor


def _layers(view: GinView) -> Layers:
    return learned(HAND_SIZES[len(view.table.seats)])

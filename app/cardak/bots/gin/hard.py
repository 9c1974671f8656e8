"""Hard in Gin: remembers the cards seen, looks one draw ahead, and values a knock by a network."""

import numpy as np

from cardak.bots.gin.basics import completes_big_gin, decline
from cardak.bots.gin.discards import (
    DiscardValues,
    after_taking,
    all_discards,
    best_of,
    evaluate_discards,
    pruned,
)
from cardak.bots.gin.network import Layers, load_layers
from cardak.bots.gin.observation import Observation
from cardak.engine.core import Standings
from cardak.engine.gin.batch import each_card
from cardak.engine.gin.moves import Discard, Knock, Move, Step
from cardak.engine.gin.pieces import BIT, CARD_AT, mask_of
from cardak.engine.gin.rules import HAND_SIZES
from cardak.engine.gin.view import GinView

#: A knock that is expected to bring so many times the points still needed is taken as enough.
ENOUGH = 1.5


def pick_up(view: GinView) -> Step:
    """Takes the top card if its best use beats the mean best use of an unseen card."""
    top = view.table.pile[-1]
    if completes_big_gin(view, top):
        return Step.TAKE
    taken = np.array([BIT[top]], np.int64)
    hands = taken | mask_of(view.hand)
    discards = after_taking(hands, taken)
    if not discards.row.size:
        return decline(view)
    obs = Observation.of(view)
    taking = evaluate_discards(_layers(view), obs, hands, discards)
    is_gin = discards.deadwood.min() == 0
    return Step.TAKE if is_gin or taking.worth.max() > _draw_worth(view, obs) else decline(view)


def put_down(view: GinView, standings: Standings) -> Move:
    if view.table.rules.big_gin and not view.best().loose:
        return Knock(None, view.best().melds)
    valued = _valued_discards(view)
    rows, cards = valued.discards.row, valued.discards.card
    knock, discard = (int(best_of(rows, worth)[0]) for worth in (valued.knock, valued.play_on))
    if valued.knock[knock] < min(valued.play_on[discard], _enough(view, standings)):
        return Discard(CARD_AT[int(cards[discard])])
    return view.default_knock(CARD_AT[int(cards[knock])])


def _valued_discards(view: GinView) -> DiscardValues:
    taken = np.array([0 if view.table.taken is None else BIT[view.table.taken]], np.int64)
    hands = np.array([mask_of(view.hand)], np.int64)
    discards = after_taking(hands, taken) if taken.any() else None
    if discards is None or not discards.row.size:
        discards = pruned(all_discards(hands, taken))
    return evaluate_discards(_layers(view), Observation.of(view), hands, discards)


def _draw_worth(view: GinView, obs: Observation) -> float:
    live = obs.live
    cards, rows = each_card(live if live.any() else obs.unseen)
    hands = cards | mask_of(view.hand)
    discards = pruned(all_discards(hands, np.zeros_like(hands)))
    worth = evaluate_discards(
        _layers(view), obs.rows(rows).having_drawn(cards), hands, discards
    ).worth
    return float(worth[best_of(discards.row, worth)].mean())


def _enough(view: GinView, standings: Standings) -> float:
    """Gives the knock value that should win a game of two, above which waiting is pointless."""
    table, totals = view.table, standings.totals
    if not table.rules.target or totals is None or len(totals) != 2:
        return np.inf
    rising = totals[view.seat if table.rules.classic_scoring else 1 - view.seat]
    return ENOUGH * max(table.rules.target - rising, 1) / table.factor


def _layers(view: GinView) -> Layers:
    return load_layers(HAND_SIZES[len(view.table.seats)])

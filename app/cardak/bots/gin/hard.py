"""Hard in Gin: the network's first choice, as in the Master's rollouts, with no search."""

import math

import numpy as np

from cardak.bots.gin.basics import completes_big_gin, deadwood_with, decline
from cardak.bots.gin.encoding import network_of, state_of
from cardak.bots.gin.kernel import turns
from cardak.bots.gin.kernel.state import take
from cardak.bots.search.compiled import Ints
from cardak.bots.search.weights import load_network, make_rng
from cardak.engine.core import Standings
from cardak.engine.gin.moves import Discard, Move, Step
from cardak.engine.gin.pieces import CARD_AT
from cardak.engine.gin.view import GinView

#: A knock that is expected to bring so many times the points still needed is taken as enough.
ENOUGH = 1.5


def pick_up(view: GinView) -> Step:
    """Takes the top card if it makes gin, or if its best use is worth more than a draw."""
    top, state = view.table.pile[-1], state_of(view)
    if completes_big_gin(view, top) or not deadwood_with(view, top):
        return Step.TAKE
    if not turns.worth_taking(state):
        return decline(view)
    drawing = turns.before_draw(load_network(network_of(view)), state, view.seat)
    take(state)
    return Step.TAKE if _best_ending(view, state)[0] > drawing else decline(view)


def put_down(view: GinView, standings: Standings) -> Move:
    state = state_of(view)
    worth, card, knocks = _best_ending(view, state, eager=True)
    if knocks and worth < _enough(view, standings):
        _, card, knocks = _best_ending(view, state)
    return view.default_knock(CARD_AT.get(card)) if knocks else Discard(CARD_AT[card])


def _best_ending(view: GinView, state: Ints, eager: bool = False) -> tuple[float, int, bool]:
    """Gives the best end of a turn: its value, its card and whether it knocks, as `eager` must."""
    net, work = load_network(network_of(view)), np.zeros(turns.TRIAL, np.int64)
    worth = turns.best_discard(net, state, work, eager, make_rng(0), 0.0)
    return worth, int(work[turns.CHOSEN]), bool(work[turns.KNOCKS])


def _enough(view: GinView, standings: Standings) -> float:
    """Gives the knock value that should win a game of two, above which waiting is pointless."""
    rules, totals = view.table.rules, standings.totals
    if not rules.target or totals is None or len(totals) != 2:
        return math.inf
    rising = totals[view.seat if rules.classic_scoring else 1 - view.seat]
    return ENOUGH * max(rules.target - rising, 1)

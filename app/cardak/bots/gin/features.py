"""The input features of Hard's network in Gin.

Each is scaled to about 1. The weights belong to this list, so any change needs new training.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cardak.bots.gin.observation import Observation
from cardak.bots.gin.shapes import adjacent, half_melds, outs, related, run_starts
from cardak.engine.gin.batch import Ints, count, each_card, loose_cards, points
from cardak.engine.gin.pieces import ACES, COURT_VALUE, SUIT_MASK, ranks_of

Floats = NDArray[np.floating[Any]]
_Columns = Iterator[NDArray[Any]]

# By the ranks of some cards: the highest of them, and its value.
_HIGHEST = np.array([1 << ranks.bit_length() >> 1 for ranks in range(SUIT_MASK + 1)], np.int64)
_VALUE = np.minimum(count(2 * _HIGHEST - 1) * (_HIGHEST > 0), COURT_VALUE)
# The cards worth no more than 0, 1, and so on.
_UP_TO = np.array([*((1 << most) - 1 for most in range(COURT_VALUE)), SUIT_MASK], np.int64) * ACES


def features(obs: Observation, hands: Ints, loose: Ints, discards: Ints) -> Floats:
    """Builds a row for each hand kept, with its loose cards and its discard, or 0 for none."""
    columns = [
        *_table(obs),
        *_deadwood(obs, loose),
        *_chances(obs, hands, loose),
        *_next_draw(obs, hands, loose),
        *_feeding(obs, discards),
    ]
    return np.ascontiguousarray(np.array(columns, np.float32).T)


def _table(obs: Observation) -> _Columns:
    """Features of the table: the rules, how late it is, and what the opponents have shown."""
    rounds = obs.turns_played / obs.seats
    yield from (obs.seats == 4, obs.limit / 10, obs.limit == 0, obs.tie_undercuts)
    yield from (np.minimum(rounds, 15) / 8, np.minimum(rounds, 4) / 4, obs.stock / 20)
    yield from (obs.new_stocks > 0, obs.no_new_stock * np.maximum(12 - obs.stock, 0) / 6)
    yield from (count(obs.next_known) / 2, count(obs.others_known) / 3, obs.most_known / 2)
    yield from (points(obs.others_known) / 20, _top_value(obs.next_last_discard) / 10)
    yield count(obs.unseen & _UP_TO[3]) / (count(obs.unseen) + 1) * 4


def _deadwood(obs: Observation, loose: Ints) -> _Columns:
    """Features of the deadwood, as it is and without its one, two or three highest cards."""
    deadwood, cards = points(loose), count(loose)
    yield from (deadwood / 25, np.minimum(deadwood, 12) / 6, deadwood <= obs.limit, cards / 4)
    yield from (cards == 1, cards == 2, cards == 3, cards == 4)
    for _ in range(3):
        top = _top_value(loose)
        column = loose & _HIGHEST[ranks_of(loose) & SUIT_MASK] * ACES
        loose, deadwood = loose ^ column & -column, deadwood - top
        yield from (top / 8, np.clip(deadwood - obs.limit, -4, 8) / 6)


def _chances(obs: Observation, hands: Ints, loose: Ints) -> _Columns:
    """Features of the melds that are one or two cards away, and of where those cards may be."""
    live, melded = obs.live, hands ^ loose
    making, lengthening = outs(loose) & live, outs(melded) & live
    wanted, contested = making | lengthening, related(obs.others_known)
    yield from (count(making) / 4, points(making) / 25, count(lengthening) / 3)
    yield from (count(wanted & contested) / 2, count(wanted & ranks_of(obs.piled)) / 3)
    yield count(wanted & related(obs.next_refused)) / 3
    hopeful = half_melds(loose, live)
    idle = loose ^ hopeful
    yield from (count(hopeful) / 4, points(hopeful) / 25, count(idle) / 3, _top_value(idle) / 8)
    far_runs = run_starts(loose | live) & ~run_starts(live)
    yield from (count(far_runs) / 6, count(idle & outs(live)) / 3, count(ranks_of(idle) & live) / 6)
    yield from (count(adjacent(lengthening) & live) / 3, count(adjacent(melded) & live) / 3)
    yield points(loose & contested) / 10
    yield points(loose & outs(obs.others_known)) / 10
    yield points(outs(melded) & obs.others_known) / 10


def _next_draw(obs: Observation, hands: Ints, loose: Ints) -> _Columns:
    """Features of the next draw: the mean deadwood saved, and the chances of a knock and gin."""
    live, deadwood, top = obs.live, points(loose), _top_value(loose)
    melding = outs(hands) & live
    cards, rows = each_card(melding)
    left = loose_cards(hands[rows] | cards)
    after = points(left) - _top_value(left)
    saved, knocks, near, gins, shed = (
        np.bincount(rows, weights, len(hands))
        for weights in (
            np.maximum(deadwood[rows] - after, 0),
            after <= obs.limit[rows],
            count(left) <= 3,
            after == 0,
            np.maximum(count(loose)[rows] + 1 - count(left), 0),
        )
    )
    plain, share = live ^ melding, 1 / np.maximum(count(live), 1)
    lower = plain & _UP_TO[top]
    within = plain & _UP_TO[np.clip(obs.limit - deadwood + top, 0, COURT_VALUE)]
    yield from (saved * share / 3, (count(lower) * top - points(lower)) * share / 3)
    yield from (knocks * share * 6, count(within) * share * 4, gins * share * 10)
    yield from (near * share * 6, shed * share * 2, gins > 0)


def _feeding(obs: Observation, discard: Ints) -> _Columns:
    """Features of the melds that the next seat might make with the discard."""
    known, refused, rank = obs.next_known, obs.next_refused, ranks_of(discard)
    through, kept = discard | discard >> 1 | discard >> 2, obs.unseen & ~related(refused)
    for partners in (obs.unseen, obs.unseen | known, kept | known):
        yield count(run_starts(partners | discard) & through) / 2
    twins, rank_refused = count(rank & obs.unseen), rank & refused != 0
    yield from (twins >= 2, twins == 3, (twins >= 2) & ~rank_refused, rank_refused)
    yield from (count(rank & known) * (twins > 0), count(adjacent(discard) & known))
    yield from (count(adjacent(discard, 2) & known), discard & outs(known) != 0)
    yield from (count(adjacent(discard) & refused), _top_value(discard) / 8)


def _top_value(cards: Ints) -> Ints:
    value: Ints = _VALUE[ranks_of(cards) & SUIT_MASK]
    return value

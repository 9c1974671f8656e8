"""What Hard counts in a position: the inputs of its learned values.

Each is scaled to about 1. The weights belong to this list, so any change needs new training.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cardak.bots.gin.shapes import beside, outs, related, run_starts, waiting
from cardak.bots.gin.sight import Sight
from cardak.engine.gin.batch import Ints, count, each_card, loose_cards, points
from cardak.engine.gin.pieces import ACES, COURT_VALUE, SUIT_MASK, ranks_of

Floats = NDArray[np.floating[Any]]
_Columns = Iterator[NDArray[Any]]

# By the ranks of some cards: the highest of them, and its value.
_HIGHEST = np.array([1 << ranks.bit_length() >> 1 for ranks in range(SUIT_MASK + 1)], np.int64)
_VALUE = np.minimum(count(2 * _HIGHEST - 1) * (_HIGHEST > 0), COURT_VALUE)
# The cards worth no more than 0, 1, and so on.
_UP_TO = np.array([*((1 << most) - 1 for most in range(COURT_VALUE)), SUIT_MASK], np.int64) * ACES


def features(sight: Sight, hands: Ints, loose: Ints, discards: Ints) -> Floats:
    """A row for each hand kept, with its loose cards and the card given up, or 0 for none."""
    columns = [
        *_table(sight),
        *_deadwood(sight, loose),
        *_chances(sight, hands, loose),
        *_next_draw(sight, hands, loose),
        *_feeding(sight, discards),
    ]
    return np.ascontiguousarray(np.array(columns, np.float32).T)


def _table(sight: Sight) -> _Columns:
    """The rules, how late it is, and how far on the others seem."""
    rounds = sight.turns_played / sight.seats
    yield from (sight.seats == 4, sight.limit / 10, sight.limit == 0, sight.tie_undercuts)
    yield from (np.minimum(rounds, 15) / 8, np.minimum(rounds, 4) / 4, sight.stock / 20)
    yield from (sight.new_stocks > 0, sight.no_new_stock * np.maximum(12 - sight.stock, 0) / 6)
    yield from (count(sight.next_known) / 2, count(sight.others_known) / 3, sight.most_known / 2)
    yield from (points(sight.others_known) / 20, _top_value(sight.next_last_discard) / 10)
    yield count(sight.unseen & _UP_TO[3]) / (count(sight.unseen) + 1) * 4


def _deadwood(sight: Sight, loose: Ints) -> _Columns:
    """The deadwood, and what would be left of it without its one, two or three highest cards."""
    deadwood, cards = points(loose), count(loose)
    yield from (deadwood / 25, np.minimum(deadwood, 12) / 6, deadwood <= sight.limit, cards / 4)
    yield from (cards == 1, cards == 2, cards == 3, cards == 4)
    for _ in range(3):
        top = _top_value(loose)
        column = loose & _HIGHEST[ranks_of(loose) & SUIT_MASK] * ACES
        loose, deadwood = loose ^ column & -column, deadwood - top
        yield from (top / 8, np.clip(deadwood - sight.limit, -4, 8) / 6)


def _chances(sight: Sight, hands: Ints, loose: Ints) -> _Columns:
    """The melds that are one card away or two, and where those cards are likely to be."""
    live, melded = sight.live, hands ^ loose
    making, lengthening = outs(loose) & live, outs(melded) & live
    wanted, coveted = making | lengthening, related(sight.others_known)
    yield from (count(making) / 4, points(making) / 25, count(lengthening) / 3)
    yield from (count(wanted & coveted) / 2, count(wanted & ranks_of(sight.piled)) / 3)
    yield count(wanted & related(sight.next_refused)) / 3
    hopeful = waiting(loose, live)
    idle = loose ^ hopeful
    yield from (count(hopeful) / 4, points(hopeful) / 25, count(idle) / 3, _top_value(idle) / 8)
    far_runs = run_starts(loose | live) & ~run_starts(live)
    yield from (count(far_runs) / 6, count(idle & outs(live)) / 3, count(ranks_of(idle) & live) / 6)
    yield from (count(beside(lengthening) & live) / 3, count(beside(melded) & live) / 3)
    yield points(loose & coveted) / 10
    yield points(loose & outs(sight.others_known)) / 10
    yield points(outs(melded) & sight.others_known) / 10


def _next_draw(sight: Sight, hands: Ints, loose: Ints) -> _Columns:
    """Over every card that may come next: the deadwood that it saves, a knock, and gin."""
    live, deadwood, top = sight.live, points(loose), _top_value(loose)
    melding = outs(hands) & live
    cards, rows = each_card(melding)
    left = loose_cards(hands[rows] | cards)
    after = points(left) - _top_value(left)
    saved, knocks, near, gins, shed = (
        np.bincount(rows, weights, len(hands))
        for weights in (
            np.maximum(deadwood[rows] - after, 0),
            after <= sight.limit[rows],
            count(left) <= 3,
            after == 0,
            np.maximum(count(loose)[rows] + 1 - count(left), 0),
        )
    )
    plain, share = live ^ melding, 1 / np.maximum(count(live), 1)
    lower = plain & _UP_TO[top]
    within = plain & _UP_TO[np.clip(sight.limit - deadwood + top, 0, COURT_VALUE)]
    yield from (saved * share / 3, (count(lower) * top - points(lower)) * share / 3)
    yield from (knocks * share * 6, count(within) * share * 4, gins * share * 10)
    yield from (near * share * 6, shed * share * 2, gins > 0)


def _feeding(sight: Sight, discard: Ints) -> _Columns:
    """The melds that the next seat might make with the discard."""
    known, refused, rank = sight.next_known, sight.next_refused, ranks_of(discard)
    through, kept = discard | discard >> 1 | discard >> 2, sight.unseen & ~related(refused)
    for partners in (sight.unseen, sight.unseen | known, kept | known):
        yield count(run_starts(partners | discard) & through) / 2
    twins, rank_refused = count(rank & sight.unseen), rank & refused != 0
    yield from (twins >= 2, twins == 3, (twins >= 2) & ~rank_refused, rank_refused)
    yield from (count(rank & known) * (twins > 0), count(beside(discard) & known))
    yield from (count(beside(discard, 2) & known), discard & outs(known) != 0)
    yield from (count(beside(discard) & refused), _top_value(discard) / 8)


def _top_value(cards: Ints) -> Ints:
    value: Ints = _VALUE[ranks_of(cards) & SUIT_MASK]
    return value

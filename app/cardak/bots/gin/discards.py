"""Lists and evaluates Hard's discards, for many hands at once."""

from typing import NamedTuple

import numpy as np

from cardak.bots.gin.features import Floats, features
from cardak.bots.gin.network import Layers, Output, values
from cardak.bots.gin.observation import Observation
from cardak.engine.gin.batch import Ints, each_card, least_deadwood, loose_cards, points
from cardak.engine.gin.pieces import COURT_VALUE
from cardak.engine.gin.rules import GIN_BONUS

# Gin is never passed up: it is priced as a knock, and playing on falls at least so far short.
_GIN_MARGIN = GIN_BONUS
# Values are compared to so many decimals, beyond which machines may differ.
_DECIMALS = 6


class Discards(NamedTuple):
    """One entry for each discard. `row` is the index of its hand, in ascending order."""

    row: Ints
    card: Ints
    loose: Ints
    deadwood: Ints

    def only(self, which: Ints) -> "Discards":
        return Discards(*(column[which] for column in self))


class DiscardValues(NamedTuple):
    """Discards with their values. An illegal knock is worth minus infinity."""

    discards: Discards
    inputs: Floats
    play_on: Floats
    knock: Floats

    @property
    def worth(self) -> Floats:
        return np.maximum(self.play_on, self.knock)


def all_discards(hands: Ints, taken: Ints) -> Discards:
    cards, rows = each_card(hands ^ taken)
    loose = loose_cards(hands[rows] ^ cards)
    return Discards(rows, cards, loose, points(loose))


def pruned(discards: Discards) -> Discards:
    """Drops the discards that break a meld, unless the hand is near its end and may be stuck."""
    least = discards.deadwood[best_of(discards.row, -discards.deadwood, spread=True)]
    return discards.only(
        np.flatnonzero((discards.deadwood <= least + COURT_VALUE) | (least <= COURT_VALUE))
    )


def after_taking(hands: Ints, taken: Ints) -> Discards:
    """Lists the discards that leave less deadwood than before the take, so takes cannot loop."""
    discards = all_discards(hands, taken)
    before = least_deadwood(hands ^ taken)[discards.row]
    return discards.only(np.flatnonzero(discards.deadwood < before))


def evaluate_discards(
    layers: Layers, obs: Observation, hands: Ints, discards: Discards
) -> DiscardValues:
    row, card, loose, deadwood = discards
    inputs = features(obs.rows(row), hands[row] ^ card, loose, card)
    found = values(layers, inputs).round(_DECIMALS)
    play_on, knock = found[:, Output.PLAY_ON], found[:, Output.KNOCK]
    least = deadwood[best_of(row, -deadwood, spread=True)]
    knock = np.where((deadwood <= obs.limit[row]) & (deadwood == least), knock, -np.inf)
    gin = knock[best_of(row, knock, spread=True)] - _GIN_MARGIN
    return DiscardValues(
        discards, inputs, np.where(least == 0, np.minimum(play_on, gin), play_on), knock
    )


def best_of(rows: Ints, worth: Floats | Ints, spread: bool = False) -> Ints:
    """Gives the argmax of each row; with `spread`, repeated for each entry of that row."""
    if not rows.size:
        return rows
    is_first = np.concatenate(([True], rows[1:] != rows[:-1]))
    starts, group = np.flatnonzero(is_first), np.cumsum(is_first) - 1
    is_best = worth == np.maximum.reduceat(worth, starts)[group]
    best: Ints = np.maximum.reduceat(np.arange(rows.size) * is_best, starts)
    return best[group] if spread else best

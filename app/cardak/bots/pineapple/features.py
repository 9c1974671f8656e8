"""The input features of the lower levels' network: what each box holds, and its live draws.

Arrays have one column a board. Every figure is rounded to a `STEP`, which keeps the network's
sums exact.
"""

from math import comb
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardak.bots.pineapple.masks import ONE_SUIT, SUIT_BITS, Masks, suits_of
from cardak.engine.cards import DECK
from cardak.engine.pineapple.boards import FULL, Box
from cardak.engine.pineapple.hands import FIVE, Kind
from cardak.engine.pineapple.rules import LATER_CARDS, LATER_PLACED, ROUNDS

Rows = NDArray[Any]

STEP = 1 / 32

_RANKS = np.arange(SUIT_BITS, dtype=np.uint16)[:, None]
_RUN_RANKS = np.array([[(low + step) % SUIT_BITS for step in range(FIVE)] for low in range(-1, 9)])
_RUNS = (1 << _RUN_RANKS).sum(axis=1).astype(np.uint16)[:, None]
# By set of ranks: one more than its highest, and all ranks up to its highest.
_HEIGHT = np.array([ranks.bit_length() for ranks in range(ONE_SUIT + 1)], np.uint16)
_UP_TO = ((1 << _HEIGHT) - 1).astype(np.uint16)
_CHOOSE = np.array(
    [[comb(n, k) for k in range(FIVE + 1)] for n in range(len(DECK) + 1)], np.float32
)
# Copies are scaled so that a rank's share of a typical 36 unseen cards is near 1.
_COPIES_SCALE = 10
_OUTS_SCALE = 0.4


class _Stock(NamedTuple):
    """The unseen cards, and how many of them the player is still to be dealt."""

    suits: list[Rows]
    copies: Rows
    live: Rows
    size: Rows
    to_come: Rows


class _Held(NamedTuple):
    """One box. The first four are sets of ranks: held at all, twice or more, and so on."""

    once: Rows
    twice: Rows
    thrice: Rows
    four: Rows
    suits: list[Rows]
    slots: Rows
    kind: Rows

    @property
    def singles(self) -> Rows:
        return self.once ^ self.twice

    @property
    def order(self) -> Rows:
        """A number that ranks unfinished boxes much as a strength does."""
        lead = np.where(self.thrice, self.thrice, self.twice).astype(np.int32)
        order: Rows = (self.kind << SUIT_BITS | lead) << SUIT_BITS | self.once
        return order


def features(boards: Masks, unseen: Masks) -> NDArray[np.float32]:
    """Builds one column of features for each board, which has 5 to 11 cards."""
    turns = (FULL - np.bitwise_count(boards[:, 0] | boards[:, 1] | boards[:, 2])) // LATER_PLACED
    stock = _stock(unseen, turns * LATER_CARDS)
    top, middle, bottom = boxes = [_held(boards[:, box], box) for box in Box]
    rows = [stock.live, turns == np.arange(1, ROUNDS)[:, None]]
    for held in boxes:
        rows += _made(held) + _pairing(held, stock)
    for held in (middle, bottom):
        rows += _drawing(held, stock)
    rows += _overtaking(top, middle, stock) + _overtaking(middle, bottom, stock)
    return np.concatenate([np.atleast_2d(row) for row in rows], dtype=np.float32)


def _bits(ranks: Rows) -> Rows:
    bits: Rows = (ranks >> _RANKS & 1).astype(np.uint8)
    return bits


def _rounded(values: Rows) -> Rows:
    rounded: Rows = np.rint(values.astype(np.float32, copy=False) / STEP) * STEP
    return rounded


def _stock(unseen: Masks, to_come: Rows) -> _Stock:
    suits = suits_of(unseen)
    copies = (_bits(suits[0]) + _bits(suits[1]) + _bits(suits[2]) + _bits(suits[3])).astype("f4")
    size = np.bitwise_count(unseen)
    return _Stock(suits, copies, _rounded(copies * _COPIES_SCALE / size), size, to_come)


def _held(masks: Masks, box: Box) -> _Held:
    c, d, h, s = suits = suits_of(masks)
    once, four = c | d | h | s, c & d & h & s
    twice = (c | d) & (h | s) | c & d | h & s
    thrice = c & d & (h | s) | h & s & (c | d)
    pairs = np.bitwise_count(twice)
    flush = np.bitwise_count(np.maximum.reduce(suits)) == FIVE
    kinds = {
        Kind.QUADS: four > 0,
        Kind.FULL_HOUSE: (thrice > 0) & (pairs > 1),
        Kind.FLUSH: flush,
        Kind.STRAIGHT: (once == _RUNS).any(axis=0),
        Kind.TRIPS: thrice > 0,
    }
    kind = np.select(list(kinds.values()), list(map(int, kinds)), pairs.astype(np.int32))
    return _Held(once, twice, thrice, four, suits, box.size - np.bitwise_count(masks), kind)


def _made(held: _Held) -> list[Rows]:
    """Encodes the made hand. Ranks are in thermometer code, so that two boxes can be compared."""
    pair_or_better = np.where(held.kind > Kind.PAIR, ONE_SUIT, _UP_TO.take(held.twice))
    two_pair = held.twice * (held.kind == Kind.TWO_PAIR)
    lower_pair = two_pair & _UP_TO.take(two_pair) >> 1
    heights = _HEIGHT.take(np.stack([two_pair, lower_pair, held.thrice, held.singles]))
    return [
        _bits(_UP_TO.take(held.once)),
        _bits(pair_or_better),
        held.kind >= np.arange(Kind.TWO_PAIR, Kind.STRAIGHT_FLUSH)[:, None],
        held.slots > np.arange(FIVE)[:, None],
        heights * np.float32(4 * STEP),
    ]


def _pairing(held: _Held, stock: _Stock) -> list[Rows]:
    """The live cards that match those in the box, while it has free slots."""
    is_open = held.slots > 0
    singles = _bits(held.singles * is_open) * stock.live
    groups = [_outs(ranks * is_open, stock) for ranks in (held.twice ^ held.thrice, held.thrice)]
    return [singles, _rounded(singles.sum(axis=0) * _OUTS_SCALE), *groups]


def _outs(ranks: Rows, stock: _Stock) -> Rows:
    outs: Rows = (_bits(ranks) * stock.live).sum(axis=0)
    return outs


def _drawing(held: _Held, stock: _Stock) -> list[Rows]:
    """The chances of a flush, a straight and a straight flush."""
    in_suit = [(ranks == held.once) & (held.once > 0) for ranks in held.suits]
    suited = np.logical_or.reduce(in_suit) & (held.slots == FIVE - np.bitwise_count(held.once))
    left = (
        sum(ranks * is_suit for ranks, is_suit in zip(stock.suits, in_suit, strict=True)) * suited
    )
    runs = (held.once & ~_RUNS == 0) & (held.twice == 0)
    copies = np.maximum(stock.copies * (1 - _bits(held.once)), _bits(held.once))
    straights = (copies[_RUN_RANKS].prod(axis=1) * runs).sum(axis=0)
    both = runs & suited & (_RUNS & ~(held.once | left) == 0)
    flushes = _CHOOSE[np.bitwise_count(left), held.slots] * suited
    ways = np.stack([flushes, straights, both.sum(axis=0), both[-1]], dtype=np.float32)
    # The number of ways that the cards to come will hold on average, pressed into 0 to 2.
    expected = ways * _CHOOSE[stock.to_come, held.slots] / _CHOOSE[stock.size, held.slots]
    expected = np.where(held.slots, expected, 4 * ways)
    return [suited, _rounded(2 * expected / (1 + expected))]


def _overtaking(upper: _Held, lower: _Held, stock: _Stock) -> list[Rows]:
    """Whether two boxes are in order now, and each one's live cards for the higher pair."""
    rows = [upper.order <= lower.order]
    for one, other in ((upper, lower), (lower, upper)):
        above = one.singles & ~_UP_TO.take(other.twice)
        rows.append(_outs(above * (one.slots > 0) * (other.kind == Kind.PAIR), stock))
    return rows

"""The exact arrangement of a Fantasy hand.

A board is worth the sum of its boxes, and perhaps a bonus for a repeat. So a bottom, or a bottom
with a middle, has a ceiling that is cheap to find, and only those whose ceilings are above the
best board so far are tried with every top.
"""

from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardak.engine.pineapple import batch
from cardak.engine.pineapple.batch import Ints
from cardak.engine.pineapple.boards import Board, Box, Cards
from cardak.engine.pineapple.fantasy import repeating
from cardak.engine.pineapple.royalties import MOST, Royalties
from cardak.engine.pineapple.rules import Rules

Values = NDArray[np.float64]
#: What each of these strengths is worth in this box.
Worth = Callable[[Box, Ints], Values]
#: The least strength with which each box earns Fantasy again, as `repeating` gives it.
Repeating = Mapping[Box, int]

_CLASSIC = repeating(Rules())
_ABOVE_ANY_BOARD = len(Box) * MOST + 1
# Few enough for a good board to be found before much is tried, and enough to keep NumPy busy.
_BOTTOMS_AT_ONCE = 8
_PAIRS_AT_ONCE = 64


class _Choices(NamedTuple):
    """Ways to fill one box. A mask has a bit for each card of the hand that is used."""

    masks: Ints
    strengths: Ints
    worth: Values
    #: The bonus, for those that earn a repeat.
    bonus: Values

    def at(self, places: NDArray[np.intp]) -> "_Choices":
        return _Choices._make(column[places] for column in self)


class _Found(NamedTuple):
    worth: float
    masks: tuple[int, ...]


def most_royalties(hand: Cards, table: Royalties) -> Board:
    """A live board with the most royalties.

    >>> from cardak.engine.cards import read_cards
    >>> from cardak.engine.pineapple.royalties import STANDARD
    >>> print(most_royalties(read_cards("As Ks Qs Js Ts 9h 8h 7h 4h 2h 3c 3d 3s 7c"), STANDARD))
    3c 3d 3s/9h 8h 7h 4h 2h/As Ks Qs Js Ts
    """
    return best_board(hand, _royalties(table), {}, 0)


def best_repeat(hand: Cards, table: Royalties, repeats: Repeating = _CLASSIC) -> Board | None:
    """Of the live boards that earn Fantasy again, one with the most royalties."""
    return best_board_above(
        hand, _royalties(table), repeats, _ABOVE_ANY_BOARD + 1, _ABOVE_ANY_BOARD
    )


def best_board(hand: Cards, worth: Worth, repeats: Repeating, repeat: float) -> Board:
    """The live board of the greatest worth, where earning Fantasy again adds `repeat`."""
    return _board(hand, _search(hand, worth, repeats, repeat, -np.inf))


def best_board_above(
    hand: Cards, worth: Worth, repeats: Repeating, repeat: float, least: float
) -> Board | None:
    """As `best_board`, but only if it is worth more than `least`, which prunes the search."""
    found = _search(hand, worth, repeats, repeat, least)
    return _board(hand, found) if found.masks else None


def _royalties(table: Royalties) -> Worth:
    return lambda box, values: batch.royalties_of(table, box, values).astype(np.float64)


def _board(hand: Cards, found: _Found) -> Board:
    used = (tuple(card for at, card in enumerate(hand) if mask >> at & 1) for mask in found.masks)
    return Board(*used)


def _search(hand: Cards, worth: Worth, repeats: Repeating, repeat: float, least: float) -> _Found:
    tops, middles, bottoms = _choices(hand, worth, repeats, repeat)
    above = _best_up_to(tops, middles.strengths)
    # The ceilings of a middle with its top, and then of a bottom with both, overlaps allowed.
    upper = middles.worth + middles.bonus + above
    bottom_ceilings = bottoms.worth + bottoms.bonus + _best_so_far(upper, middles.strengths)
    order = np.argsort(-bottom_ceilings, kind="stable")
    best = _Found(least, ())
    start, step = 0, _BOTTOMS_AT_ONCE
    while start < len(order) and bottom_ceilings[order[start]] > best.worth:
        some = bottoms.at(order[start : start + step])
        hopeful = np.flatnonzero(upper + (some.worth + some.bonus).max() > best.worth)
        best = _best_with(tops, middles.at(hopeful), upper[hopeful], some, best)
        start, step = start + step, step * 2
    return best


def _best_with(
    tops: _Choices, middles: _Choices, upper: Values, bottoms: _Choices, best: _Found
) -> _Found:
    """The best board on one of these bottoms, unless the best so far is as good."""
    apart = bottoms.masks[:, None] & middles.masks == 0
    below, between = np.nonzero(apart & (bottoms.strengths[:, None] >= middles.strengths))
    ceilings = (bottoms.worth + bottoms.bonus)[below] + upper[between]
    order = np.argsort(-ceilings, kind="stable")
    start, step = 0, _PAIRS_AT_ONCE
    while start < len(order) and ceilings[order[start]] > best.worth:
        some = order[start : start + step]
        found = _topped(tops, middles.at(between[some]), bottoms.at(below[some]))
        best = found if found.worth > best.worth else best
        start, step = start + step, step * 2
    return best


def _topped(tops: _Choices, middles: _Choices, bottoms: _Choices) -> _Found:
    """The best of these pairs of a middle and a bottom, each tried with every top."""
    free = (middles.masks | bottoms.masks)[:, None] & tops.masks == 0
    pair, top = np.nonzero(free & (middles.strengths[:, None] >= tops.strengths))
    if not len(pair):
        return _Found(-np.inf, ())
    worth = (middles.worth + bottoms.worth)[pair] + tops.worth[top]
    worth += np.maximum(np.maximum(bottoms.bonus, middles.bonus)[pair], tops.bonus[top])
    at = worth.argmax()
    masks = tops.masks[top[at]], middles.masks[pair[at]], bottoms.masks[pair[at]]
    return _Found(float(worth[at]), tuple(map(int, masks)))


def _choices(hand: Cards, worth: Worth, repeats: Repeating, repeat: float) -> list[_Choices]:
    """Every way to fill each box, the strongest first."""
    threes, fives = _by_strength(hand, Box.TOP.size), _by_strength(hand, Box.BOTTOM.size)
    choices = []
    for box, (masks, strengths) in zip(Box, (threes, fives, fives), strict=True):
        bonus = np.where(strengths >= repeats.get(box, np.inf), float(repeat), 0.0)
        choices.append(_Choices(masks, strengths, worth(box, strengths), bonus))
    return choices


def _by_strength(hand: Cards, size: int) -> tuple[Ints, Ints]:
    values = batch.strengths(np.array(hand)[batch.subsets(len(hand), size)])
    order = np.argsort(-values, kind="stable")
    return _masks(len(hand), size)[order], values[order]


@cache
def _masks(count: int, size: int) -> Ints:
    return np.asarray((1 << batch.subsets(count, size)).sum(axis=1), np.int32)


def _best_up_to(tops: _Choices, limits: Ints) -> Values:
    """For each limit, the greatest worth and bonus of a top that is no stronger."""
    best = np.maximum.accumulate(np.append(-np.inf, (tops.worth + tops.bonus)[::-1]))
    return best[np.searchsorted(tops.strengths[::-1], limits, side="right")]


def _best_so_far(worth: Values, strengths: Ints) -> Values:
    """For each of these falling strengths, the greatest worth among those no stronger."""
    best = np.maximum.accumulate(worth[::-1])
    return best[np.searchsorted(strengths[::-1], strengths, side="right") - 1]

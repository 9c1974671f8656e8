"""Both evaluators, on every hand that there is."""

from collections import Counter
from itertools import chain, combinations, pairwise

import numpy as np
import pytest

from cardak.engine.cards import DECK, RANKS
from cardak.engine.pineapple import batch
from cardak.engine.pineapple.boards import Box
from cardak.engine.pineapple.hands import KIND_SHIFT, Kind, describe, strength
from cardak.engine.pineapple.royalties import BUILT_IN, STANDARD
from tests.engine.pineapple.positions import cards

FIVE_CARD_COUNTS = [1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 36, 4]
RISING = [
    "4c 3d 2h",
    "7c 5d 4h 3s 2c",
    "Ac Kd Qh",
    "Ac Kd Qh Js 9c",
    "2c 2d 3h",
    "Qs Qh Kd 3c 2c",
    "Qs Qh Ad",
    "Qs Qh Ad 3c 2c",
    "As Ah Kd Qc Jc",
    "3c 3d 2h 2s Ac",
    "4c 4d 2h 2s 3c",
    "2c 2d 2h",
    "2c 2d 2h 3c 4c",
    "Ac Ad Ah",
    "Ac 2d 3h 4s 5c",
    "2d 3h 4s 5c 6c",
    "Ac Kd Qh Js Tc",
    "7c 5c 4c 3c 2c",
    "Kc Ac 2c 3c 4c",
    "2c 2d 2h Ac Ad",
    "3c 3d 3h 2c 2d",
    "2c 2d 2h 2s 3c",
    "Ac 2c 3c 4c 5c",
    "Kc Qc Jc Tc 9c",
    "Ac Kc Qc Jc Tc",
]


def every_hand(size):
    flat = np.fromiter(chain.from_iterable(combinations(range(len(DECK)), size)), np.int8)
    return flat.reshape(-1, size)


def test_all_five_card_hands():
    hands = every_hand(5)
    values = batch.strengths(hands)
    distinct, first = np.unique(values, return_index=True)
    assert (len(hands), len(distinct)) == (2_598_960, 7462)
    assert np.bincount(values >> KIND_SHIFT).tolist() == FIVE_CARD_COUNTS
    some = np.concatenate([first, np.arange(0, len(hands), 53)])
    assert [strength(hand) for hand in hands[some].tolist()] == values[some].tolist()


def test_all_three_card_hands():
    hands = every_hand(3)
    values = batch.strengths(hands).tolist()
    assert [strength(hand) for hand in hands.tolist()] == values
    assert len(set(values)) == 455
    kinds = Counter(value >> KIND_SHIFT for value in values)
    assert kinds == {Kind.HIGH_CARD: 18304, Kind.PAIR: 3744, Kind.TRIPS: 52}


def test_boxes_of_both_sizes_rank_as_the_rules_say():
    for weaker, stronger in pairwise(RISING):
        assert strength(cards(weaker)) < strength(cards(stronger)), (weaker, stronger)


def test_suits_break_no_tie():
    assert strength(cards("As Ks 9s 4s 2s")) == strength(cards("Ac Kc 9c 4c 2c"))


@pytest.mark.parametrize(
    ("box", "kind", "ranks"),
    [
        ("", Kind.HIGH_CARD, ""),
        ("2c", Kind.HIGH_CARD, "2"),
        ("Qs Js Ts 9s", Kind.HIGH_CARD, "Q"),
        ("2c 2d", Kind.PAIR, "2"),
        ("4c Kd 4h Ks", Kind.TWO_PAIR, "K4"),
        ("4c 4d 4h 4s", Kind.QUADS, "4"),
        ("4c Kd 4h Ks 4s", Kind.FULL_HOUSE, "4K"),
        ("Ac 2d 3h 4s 5c", Kind.STRAIGHT, "5"),
    ],
)
def test_a_box_is_named_as_it_fills(box, kind, ranks):
    assert describe(cards(box)) == (kind, tuple(map(RANKS.index, ranks)))


@pytest.mark.parametrize(
    ("box", "points"),
    [("5c 5d Ah", 0), ("6c 6d", 1), ("Ac Ad 2h", 9), ("2c 2d 2h", 10), ("Ac Ad Ah", 22), ("", 0)],
)
def test_royalties_on_top(box, points):
    assert [table.of(Box.TOP, cards(box)) for table in BUILT_IN.values()] == [points] * 2


@pytest.mark.parametrize(
    ("box", "middle", "bottom"),
    [
        ("Ac Ad Kh Ks 2c", 0, 0),
        ("2c 2d 2h 3c 4c", 2, 0),
        ("Ac 2d 3h 4s 5c", 4, 2),
        ("7c 5c 4c 3c 2c", 8, 4),
        ("3c 3d 3h 2c 2d", 12, 6),
        ("2c 2d 2h 2s 3c", 20, 10),
        ("Kc Qc Jc Tc 9c", 30, 15),
        ("Ac Kc Qc Jc Tc", 50, 25),
    ],
)
def test_royalties_below_and_the_table_that_swaps_them(box, middle, bottom):
    value = batch.strengths(np.array([cards(box)]))
    for where, usual, swapped in ((Box.MIDDLE, middle, bottom), (Box.BOTTOM, bottom, middle)):
        assert STANDARD.of(where, cards(box)) == batch.royalties_of(STANDARD, where, value) == usual
        assert BUILT_IN["bottom_pays_most"].of(where, cards(box)) == swapped

"""Least deadwood and least defence, against exhaustive search on crowded hands."""

import random
import subprocess
import sys
from itertools import combinations

from hypothesis import example, given, settings
from hypothesis import strategies as st

from cardak.engine.cards import DECK, read_cards
from cardak.engine.gin.defence import best_defence
from cardak.engine.gin.melds import is_meld, read_meld
from cardak.engine.gin.pieces import in_order, mask_of, number
from cardak.engine.gin.solver import arrangements_within, best_arrangement, least_deadwood
from tests.engine.gin import slow

thoroughly = settings(max_examples=300, derandomize=True, deadline=None, database=None)


def names(cards):
    return frozenset(map(str, cards))


def crowded(rng, size):
    """Cards from a few neighbouring ranks, round the corner too, so that melds cross."""
    low, ranks = rng.randrange(13), rng.choice([3, 4, 5, 7, 13])
    return rng.sample([card for card in DECK if (card.rank - low) % 13 < ranks], size)


def knocked(rng):
    """A run and perhaps other melds, and a defender who holds many cards of the run's suit."""
    suit, low = rng.randrange(4), rng.randint(1, 11)
    run = in_order(c for c in DECK if c.suit == suit and low <= number(c) < low + 3)
    melds = (run, *best_arrangement(set(crowded(rng, 7)) - set(run)).melds)
    rest = [card for card in DECK if not any(card in meld for meld in melds)]
    near = sorted(
        rest, key=lambda c: abs(number(c) - low - 1) + rng.random() * 4 + 5 * (c.suit != suit)
    )
    return melds, rng.sample(near[:13], rng.choice([7, 10]))


seeds = st.integers(0, 2**32).map(random.Random)
hands = st.builds(crowded, seeds, st.integers(7, 11))


@thoroughly
@given(hands)
@example(read_cards("3c 3d 3h 3s 4c 4d 4h 4s 5c 5d 5h"))
def test_the_best_melds_are_real_and_leave_the_least_deadwood(hand):
    best = best_arrangement(hand)
    assert best.deadwood == least_deadwood(mask_of(hand)) == slow.deadwood(names(hand))
    assert all(slow.is_meld(names(meld)) for meld in best.melds)
    assert sorted(sum(best.melds, best.loose)) == sorted(hand)


@thoroughly
@given(hands, st.sampled_from([0, 4, 10, 30]))
@example(read_cards("As 2s 3s 4s 5s 6s 7s 8s 9s Ts"), 10)
def test_every_arrangement_within_a_limit_is_listed_once(hand, limit):
    expected = {
        melds
        for melds in slow.arrangements(names(hand))
        if slow.count(names(hand)) - sum(map(slow.count, melds)) <= limit
        and not any(slow.is_meld(one | other) for one, other in combinations(melds, 2))
    }
    listed = arrangements_within(hand, limit)
    assert {frozenset(map(names, one.melds)) for one in listed} == expected
    assert len(listed) == len(expected)
    assert listed[:1] == [best_arrangement(hand)] * bool(expected)


@thoroughly
@given(seeds.map(knocked))
@example(([read_meld("6h 7h 8h")], read_cards("2h 3h 5h 4h 9h Th Qh 4c 4d Kc")))
@example(([read_meld("6h 7h 8h"), read_meld("9c 9d 9s")], read_cards("9h Th Kc")))
@example(([read_meld("3h 4h 5h"), read_meld("8h 9h Th")], read_cards("6h 7h 7c 7d Ah")))
def test_the_best_defence_is_the_least_and_can_be_played_in_its_order(knock):
    melds, hand = knock
    shown = best_defence(hand, melds)
    assert shown.deadwood == slow.defence(names(hand), frozenset(map(names, melds)))
    grown = [set(names(meld)) for meld in melds]
    for card, meld in shown.lay_offs:
        grown[meld].add(str(card))
        assert slow.is_meld(grown[meld])
    laid = tuple(card for card, _ in shown.lay_offs)
    assert sorted(sum(shown.melds, shown.loose + laid)) == sorted(hand)


def test_the_drawn_defences_hold_long_chains_at_both_ends():
    chains = []
    for seed in range(300):
        melds, hand = knocked(random.Random(seed))
        ends = [(m, number(c) > number(melds[m][0])) for c, m in best_defence(hand, melds).lay_offs]
        chains.append(any(ends.count((m, True)) > 1 < ends.count((m, False)) for m, _ in ends))
    assert sum(chains) >= 10


def test_melds_are_told_from_other_cards():
    rng = random.Random(1)
    groups = [crowded(rng, rng.choice([2, 3, 3, 4])) for _ in range(5000)]
    assert [is_meld(cards) for cards in groups] == [slow.is_meld(names(c)) for c in groups]
    assert not is_meld(read_cards("7h 7h 7c"))


def test_what_the_window_needs_imports_no_numpy():
    modules = "cardak.engine.gin.game, cardak.engine.gin.prizes, cardak.bots.gin.reasons"
    code = f"import sys, {modules}; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], timeout=60).returncode == 0

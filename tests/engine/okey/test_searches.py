"""The solver and the planner against slow searches, on small hands that are dense with melds."""

import os
import random
from collections import Counter
from dataclasses import replace
from unittest.mock import patch

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from cardak.engine.okey.moves import Step
from cardak.engine.okey.planning import best_shedding, can_use_offer, finishing
from cardak.engine.okey.position import Threshold
from cardak.engine.okey.rules import USUAL, Rules
from cardak.engine.okey.solver import best_melds, best_pairs
from cardak.engine.okey.table import OkeyPublicState
from cardak.engine.okey.view import OkeyView
from cardak.engine.tile_melds import MeldKind, meld_as_arranged
from cardak.engine.tiles import TileSet, write_tiles
from tests.engine.okey import slow
from tests.engine.okey.adapter import house_rules
from tests.engine.okey.positions import played, position

EXAMPLES = int(os.environ.get("CARDAK_TEST_EXAMPLES", "150"))
seeded = settings(max_examples=EXAMPLES, derandomize=True, database=None, deadline=None)
# Hypothesis's own choices favour the first of each list, and would make few melds.
chances = st.integers(0, 2**32).map(random.Random)


def bag(rng, lowest=1, rules=USUAL):
    """An indicator, and the shuffled tiles of a few numbers and colours with okeys and jokers."""
    low = rng.randint(lowest, 10)
    colours, width = rng.choice([(1, 7), (2, 5), (3, 4), (4, 3)])
    numbers = range(low, min(low + width, 14))
    if rules.run_12_13_1:
        numbers = [*range(15 - width, 14), 1]
    faces = [f"{colour}{number}" for colour in rng.sample("YBKR", colours) for number in numbers]
    tile_set = TileSet(rng.choice(faces))
    tiles = Counter(dict.fromkeys(map(tile_set.read, [*faces, "F", str(tile_set.okey)]), 2))
    tiles[tile_set.indicator] -= 1
    return tile_set, rng.sample(list(tiles.elements()), tiles.total())


def small_hand(rng):
    return tuple(sorted(bag(rng)[1][: rng.randint(1, 10)]))


def opened_position(rng, offer, rules=USUAL):
    """Up to three melds on the table, most of them with okeys, and up to six tiles in hand."""
    tile_set, tiles = bag(rng, rules=rules)
    melds = melds_from(rng, tile_set, tiles, rules)
    offered = str(tiles.pop()) if offer else None
    return position(
        write_tiles(tiles[: rng.randint(1, 6 - offer)]),
        melds,
        opened="runs" if offer else rng.choice(["runs", "runs", "pairs"]),
        offered=offered,
        indicator=str(tile_set.indicator),
        others=[(rng.choice(["pairs", None]), "K1")] * 2 + [(None, "K1")],
        rules=rules,
    )


def melds_from(rng, tile_set, tiles, rules):
    melds = []
    for _ in range(rng.randint(0, 3)):
        some = tuple(tile for tile in tiles if tile.is_okey or tile in tiles[:5])
        found = [meld for meld, _ in slow.melds_in(some, rules.run_12_13_1) if len(meld.tiles) <= 4]
        if found:
            melds.append(rng.choice(found))
            for tile in melds[-1].tiles:
                tiles.remove(tile_set.held(tile))
        if len(tiles) < 7:
            break
    return ", ".join(map(str, melds))


def any_rules(rng):
    return Rules(**house_rules(rng))


def closed_position(rng, offer):
    """A hand whose melds come to about 101. The tile on offer may be far from all of them."""
    tile_set, tiles = bag(rng, lowest=7)
    offered = rng.choice([str(tiles.pop()), "R6"]) if offer else None
    hand = write_tiles(tiles[: rng.randint(10, 12)])
    return position(hand, offered=offered, indicator=str(tile_set.indicator))


def taken(deal):
    """The view after a take, whether or not the table would have offered it."""
    hand = tuple(sorted((*deal.hands[0], deal.table.offered)))
    return OkeyView(deal.table.after(0, Step.TAKE), 0, hand)


def assert_made_of(arrangement, hand):
    for meld in arrangement.melds:
        leaves = {tuple(sorted(made.tiles)): left for made, left in slow.melds_in(hand)}
        hand = leaves[tuple(sorted(meld.tiles))]
    assert hand == arrangement.left


@seeded
@given(chances.map(small_hand), st.booleans())
def test_best_melds(hand, keep_one):
    options = [
        (n, -slow.cost(left)) for left, n in slow.layouts(hand).items() if left or not keep_one
    ]
    best = best_melds(hand, keep_one=keep_one)
    assert (best.total, -slow.cost(best.left)) == max(options)
    assert_made_of(best, hand)


@seeded
@given(chances.map(small_hand), st.integers(0, 9))
def test_best_melds_that_hold_a_tile(hand, place):
    tile = hand[place % len(hand)]
    layouts = slow.layouts(hand).items()
    sums = [total for left, total in layouts if left and left.count(tile) < hand.count(tile)]
    best = best_melds(hand, holding=tile)
    assert best.total == max(sums, default=0)
    assert (best.left.count(tile) < hand.count(tile)) == bool(sums)


@seeded
@given(chances.map(small_hand))
def test_best_pairs(hand):
    options = [(n, -slow.cost(left)) for left, n in slow.layouts(hand, True).items() if left]
    best = best_pairs(hand)
    assert (len(best.melds), -slow.cost(best.left)) == max(options)
    assert_made_of(best, hand)


@seeded
@given(chances.map(lambda rng: opened_position(rng, offer=True)))
def test_a_take_is_offered_exactly_when_some_moves_use_it(deal):
    usable = bool(slow.hands_before_the_discard(taken(deal)))
    assert can_use_offer(deal.table, deal.hands[0]) == usable


@settings(seeded, max_examples=EXAMPLES // 3)
@given(chances.map(lambda rng: closed_position(rng, offer=True)))
def test_a_closed_hand_may_take_exactly_when_an_opening_holds_the_tile(deal):
    hand, tile = taken(deal).hand, deal.table.offered
    openings = [left for left, total in slow.layouts(hand).items() if left and total >= 101]
    usable = any(left.count(tile) < hand.count(tile) for left in openings)
    assert can_use_offer(deal.table, deal.hands[0]) == usable


@seeded
@given(chances)
def test_a_take_for_pairs_or_for_the_whole_hand_is_offered_exactly_when_it_opens(rng):
    """The hand and the pairs that open are few enough for the slow search; no sum is enough."""
    rules = Rules(take_for_pairs=rng.random() < 0.5, finish_below_threshold=rng.random() < 0.7)
    tile_set, tiles = bag(rng, rules=rules)
    offered, indicator = str(tiles.pop()), str(tile_set.indicator)
    deal = position(write_tiles(tiles[:6]), offered=offered, indicator=indicator, rules=rules)
    with (
        patch.object(OkeyPublicState, "threshold", return_value=Threshold(1000, 3)),
        patch("cardak.engine.okey.position.HAND", 6),
        patch("cardak.engine.okey.planning.HAND", 6),
    ):
        usable = bool(slow.hands_before_the_discard(taken(deal)))
        assert can_use_offer(deal.table, deal.hands[0]) == usable


@settings(seeded, max_examples=EXAMPLES * 4)
@given(chances, st.booleans())
def test_shedding_and_finishing_after_the_opening(rng, house):
    deal = opened_position(rng, rng.random() < 0.4, any_rules(rng) if house else USUAL)
    view = taken(deal) if deal.table.offered else deal.view(0)
    hands = slow.hands_before_the_discard(view)
    plan = best_shedding(view.table, view.hand)
    assert (plan and slow.cost(plan.left)) == min(map(slow.cost, hands), default=None)
    if plan:
        deal = played(deal, "take") if deal.table.offered else deal
        shed = played(deal, *map(str, plan.moves))
        assert (shed.hands[0], shed.table.in_debt) == (plan.left, False)
        assert_finishes_with(deal, [hand[0] for hand in hands if len(hand) == 1])


@settings(seeded, max_examples=EXAMPLES // 3)
@given(chances.map(lambda rng: closed_position(rng, offer=False)))
def test_opening_and_finishing_in_one_turn(deal):
    layouts = slow.layouts(deal.hands[0]).items()
    assert_finishes_with(deal, [left[0] for left, n in layouts if len(left) == 1 and n >= 101])


@seeded
@given(chances)
def test_finishing_in_one_turn_where_more_may_follow_the_opening(rng):
    """The threshold is lowered, so that a hand small enough for the slow search can meet it."""
    rules = replace(any_rules(rng), add_on_opening_turn=rng.random() < 0.9)
    tile_set, tiles = bag(rng, rules=rules)
    melds, offered = melds_from(rng, tile_set, tiles, rules), rng.random() < 0.3 and tiles.pop()
    size = rng.randint(4, 6) if rules.add_on_opening_turn else 6 - bool(offered)
    deal = position(
        write_tiles(tiles[:size]),
        melds,
        offered=(offered and str(offered)) or None,
        indicator=str(tile_set.indicator),
        others=[(rng.choice(["pairs", None]), "K1")] * 2 + [(None, "K1")],
        rules=replace(rules, unused_take_penalty=True),
    )
    deal = played(deal, "take") if offered else deal
    # A real closed hand is even, so pairs alone never empty it.
    assume(rules.add_on_opening_turn or len(deal.hands[0]) % 2 == 0)
    with patch.object(
        OkeyPublicState, "threshold", return_value=Threshold(rng.choice([9, 25, 40]), 2)
    ):
        hands = slow.hands_before_the_discard(deal.view(0))
        assert_finishes_with(deal, [hand[0] for hand in hands if len(hand) == 1])


@seeded
@given(chances)
def test_melds_where_a_one_may_follow_the_thirteen(rng):
    rules = Rules(run_12_13_1=True)
    tiles = bag(rng, rules=rules)[1]
    hand, some = tuple(sorted(tiles[: rng.randint(3, 9)])), tiles[: rng.randint(3, 5)]
    sums = [(n, -slow.cost(left)) for left, n in slow.layouts(hand, False, True).items() if left]
    best = best_melds(hand, rules)
    assert (best.total, -slow.cost(best.left)) == max(sums)
    whole = [meld for meld, left in slow.melds_in(tuple(sorted(some)), True) if not left]
    assert (meld_as_arranged(some, rules) is not None) == bool(whole)


def assert_finishes_with(deal, last_tiles):
    moves = finishing(deal.table, deal.hands[0])
    assert (moves is not None) == bool(last_tiles)
    if moves:
        last = played(deal, *map(str, moves)).table.finish.last_tile
        assert last.is_okey == any(tile.is_okey for tile in last_tiles)


@settings(seeded, max_examples=EXAMPLES * 3)
@given(chances.map(lambda rng: bag(rng)[1][: rng.randint(1, 5)]))
def test_tiles_on_the_rack_make_a_meld_exactly_when_some_reading_does(tiles):
    readings = [meld for meld, left in slow.melds_in(tuple(sorted(tiles))) if not left]
    meld = meld_as_arranged(tiles)
    assert (meld is not None) == bool(readings)
    if meld:
        assert sorted(meld.tiles) in [sorted(m.tiles) for m in readings if m.kind is meld.kind]


@seeded
@given(chances.map(small_hand), st.sampled_from([1, -1]))
def test_a_run_in_order_on_the_rack_keeps_its_okeys_in_place(hand, way):
    for meld, _ in slow.melds_in(hand):
        if meld.kind is MeldKind.RUN and sum(not tile.is_okey for tile in meld.tiles) >= 2:
            okey = max(hand, key=lambda tile: tile.is_okey)
            rack = [okey if tile.is_okey else tile for tile in meld.tiles[::way]]
            assert meld_as_arranged(rack) == meld

"""The solver beside a plain exhaustive search."""

import random
import tracemalloc
from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from cardak.engine.classic_okey import solver
from cardak.engine.classic_okey.moves import read_meld
from cardak.engine.classic_okey.scoring import finish_loss
from cardak.engine.tiles import PIECES, TileSet, without
from tests.engine.classic_okey.positions import crowded


def is_meld(tiles):
    real = [tile for tile in tiles if not tile.is_okey]
    numbers, colours = {tile.number for tile in real}, {tile.colour for tile in real}
    if len(numbers) == 1 and len(colours) == len(real) and len(tiles) <= 4:
        return True
    readings = (numbers, {14 if number == 1 else number for number in numbers})
    in_reach = any(max(one) - min(one) < len(tiles) for one in readings)
    return len(colours) == 1 and len(numbers) == len(real) and in_reach


@cache
def fewest_loose(hand):
    """Tries the first tile loose, and with every choice of others of its colour or number."""
    if not hand:
        return 0
    first, *rest = sorted(hand, key=lambda tile: tile.is_okey)
    kin = [t for t in rest if t.is_okey or first.colour == t.colour or first.number == t.number]
    choices = {one for size in range(2, 7) for one in combinations(kin, size)}
    melded = (without(rest, one) for one in choices if is_meld((first, *one)))
    return min([1 + fewest_loose(tuple(rest)), *map(fewest_loose, melded)])


def are_pairs(hand):
    singles = sum(count % 2 for count in Counter(t for t in hand if not t.is_okey).values())
    return singles <= sum(tile.is_okey for tile in hand)


def best_loss(hand):
    losses = [0]
    for tile in set(hand):
        kept = without(hand, [tile])
        if are_pairs(kept) or not fewest_loose(kept):
            losses.append(2 * (1 + tile.is_okey) * (1 + are_pairs(kept)))
    return max(losses)


def test_finishes_and_loose_tiles_are_those_of_an_exhaustive_search():
    losses = Counter()
    for seed in range(100):
        tile_set, hand = crowded(seed)
        finish, best = solver.best_finish(hand), solver.best_melds(hand)
        loss = finish_loss(finish.tile.is_okey, finish.pairs) if finish else 0
        assert (loss, len(best.loose)) == (best_loss(hand), fewest_loose(hand)), seed
        for melds, loose in (best, solver.best_pairs(hand)):
            held = (tile_set.held(tile) for meld in melds for tile in meld.tiles)
            assert tuple(sorted((*held, *loose))) == hand
            assert [read_meld(str(meld), tile_set) for meld in melds] == list(melds)
        losses[loss] += 1
    assert {0, 2, 4} <= set(losses)


@pytest.mark.parametrize(
    ("distance", "finished"),
    [
        (solver.meld_distance, lambda hand: not fewest_loose(hand)),
        (solver.pair_distance, are_pairs),
    ],
)
def test_the_distance_is_the_fewest_exchanges_to_a_finished_hand(distance, finished):
    """It is 0 just when the hand is finished, and else the best exchange lowers it by one."""
    for seed in range(40):
        tile_set, hand = crowded(seed)
        hand = hand[1:]
        assert (distance(hand) == 0) == finished(hand), seed
        if distance(hand):
            drawn = (tile for tile in set(map(tile_set.read, PIECES)) if hand.count(tile) < 2)
            best = min((tuple(sorted((*hand, tile))) for tile in drawn), key=distance)
            assert min(distance(without(best, [tile])) for tile in best) == distance(hand) - 1, seed


def test_five_melds_of_three_are_no_finish():
    hand = TileSet("Y4").read_hand("B1 B2 B3 K7 R7 Y7 K9 K10 K11 R2 R3 R4 Y11 Y12 Y13")
    assert (solver.best_finish(hand), solver.meld_distance(hand)) == (None, 1)
    assert [len(solver.best_melds(hand, most).loose) for most in (15, 14)] == [0, 3]


def test_a_long_run_is_arranged_in_one_piece():
    hand = TileSet("Y4").read_hand("R7 R8 R9 R10 R11 R12 R13 R1")
    assert list(map(str, solver.best_melds(hand).melds)) == ["R7 R8 R9 R10 R11 R12 R13 R1"]


def test_what_the_solver_remembers_of_many_hands_stays_small():
    chance, tiles = random.Random(1), list(map(TileSet("Y4").read, PIECES))
    tracemalloc.start()
    try:
        for _ in range(400):
            solver.meld_distance(chance.sample(tiles, 15))
        assert tracemalloc.get_traced_memory()[0] < 3 * 2**20
    finally:
        tracemalloc.stop()

import random
from collections import Counter

import pytest

from cardak.engine.tile_melds import meld_as_arranged
from cardak.engine.tiles import PIECES, TileSet
from cardak.present.near_melds import near_melds, put_in_place
from cardak.present.prompts import last_draw_warning
from cardak.present.rack import SLOTS, Rack

TILES = TileSet("Y1")
ALL = Counter(map(TILES.read, PIECES))


def rack_of(text):
    return Rack.read([name.strip(".") for name in text.split()], TILES, meld_as_arranged)


def text_of(rack):
    return " ".join(name or "." for name in rack.written()).rstrip(". ")


@pytest.mark.parametrize(
    ("loose", "gone", "groups"),
    [
        ("K1 K2 R9 R11 B5 B6 Y13", "", "B5 B6, R9 R11, K1 K2"),
        ("K1 K2 R9 R11 B5 B6", "B4 B4 B7", "R9 R11, K1 K2, B5 B6"),
        ("R9 R11 K4", "R10 R10", ""),
        ("K4 K5 K7 R1", "", "K4 K5 K7"),
        ("K4 K4 K5 K5", "", "K4 K5, K4 K5"),
        ("B12 R12 R10", "", "R10 R12 B12"),
        ("K13 K1 R7 R7", "", ""),
    ],
)
def test_near_melds_are_ranked_by_the_tiles_that_can_still_come(loose, gone, groups):
    hand = TILES.read_hand(loose)
    unseen = ALL - Counter(hand + TILES.read_hand(gone))
    found = near_melds(hand, meld_as_arranged, unseen)
    assert ", ".join(" ".join(map(str, group)) for group in found) == groups


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("K4 K6 . R1 R9 . K5", "K4 K5 K6 . R1 R9"),
        ("R4 R5 R6 . B1 B9 . R7", "R4 R5 R6 R7 . B1 B9"),
        ("R4 R5 R6 . B3 K3 . R3", "R4 R5 R6 . R3 B3 K3"),
        ("B1 K9 . K10", "B1 K9 K10"),
        ("R4 R5 R6 . B1 . K6", "R4 R5 R6 . B1 . K6"),
        (
            "R4 R5 R6 . B4 B5 B6 . K4 K5 K6 . Y8 Y9 Y10 Y11 R7",
            ". . . . B4 B5 B6 . K4 K5 K6 . Y8 Y9 Y10 Y11 R4 R5 R6 R7",
        ),
    ],
)
def test_a_new_tile_goes_where_it_is_of_most_use(before, after):
    rack = rack_of(before)
    assert text_of(put_in_place(rack, rack.tiles[-1], ALL)) == after


@pytest.mark.parametrize("seed", range(40))
def test_no_chore_loses_a_tile_or_spoils_a_meld(seed):
    chance = random.Random(seed)
    order, slots = chance.sample(PIECES, SLOTS), chance.sample(range(SLOTS), SLOTS)
    rack = rack_of(" ".join(order[slot] if slot < 22 else "." for slot in slots))
    groups = near_melds([held.tile for held in rack.tiles], meld_as_arranged, ALL)
    tidy = rack.sorted_into(groups)
    drawn = tidy.tiles[-1]
    rest = tidy.without([drawn])
    placed = put_in_place(rest.put(drawn, rest.free_slot()), drawn, ALL)
    for other in (tidy, placed, rack.gathered(groups[:3])):
        assert sorted(other.tiles) == sorted(rack.tiles)
    melds = [b for b in rest.blocks() if b.meld and len(b.tiles) > 2]
    assert all(placed.block_of(block.tiles[0]).meld for block in melds)


def test_the_last_draw_is_the_one_after_which_the_others_empty_the_stock():
    assert [left for left in range(9) if last_draw_warning(left, 4)] == [1, 2, 3, 4]

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardak.engine import chance
from cardak.engine.okey.solver import best_melds, best_pairs
from cardak.engine.tile_melds import meld_as_arranged
from cardak.engine.tiles import PIECES
from cardak.present.rack import COLUMNS, SLOTS, Rack, hold
from tests.engine.okey.positions import TILES


def rack_of(text):
    return Rack.read(text.split(), TILES, meld_as_arranged)


def text_of(rack):
    return " ".join(name or "." for name in rack.written()).rstrip(" .")


@pytest.mark.parametrize(
    ("before", "start", "end", "after"),
    [
        ("R1 R2 . K9", 3, 6, "R1 R2 . . . . K9"),
        ("R1 R3 R4 . K9", 4, 1, "R1 K9 R3 R4"),
        ("R1 B5 K9 Y7", 0, 2, "B5 K9 R1 Y7"),
        ("R1 B5 K9 Y7", 3, 0, "Y7 R1 B5 K9"),
        ("R1 R2 R3 . B7 K7 Y7 . . R4", 9, 3, "R1 R2 R3 R4 . B7 K7 Y7"),
        (". R1 R2 R3 . B8 B9 B10 . . B7", 10, 4, "R1 R2 R3 . B7 B8 B9 B10"),
        ("R1 R3 . B7 K7 Y7 . . R2", 8, 1, "R1 R2 R3 . B7 K7 Y7"),
    ],
)
def test_neighbours_make_room_without_spoiling_melds(before, start, end, after):
    rack = rack_of(before)
    assert text_of(rack.moved([rack.slots[start]], end)) == after


FULL = "R1 R2 R3 R4 R5 R6 R7 R8 R9 R10 R11 R12 R13 B1 B2 B3"


@pytest.mark.parametrize("slot", range(COLUMNS))
def test_a_tile_dropped_into_a_full_row_trades_places(slot):
    rack = rack_of(f"{FULL} K1 . K9 K5")
    slots = list(rack.slots)
    slots[slot], slots[18] = slots[18], slots[slot]
    assert list(rack.moved([rack.slots[18]], slot).slots) == slots


@pytest.mark.parametrize(
    ("top", "slot", "after"),
    [
        (FULL, 1, FULL.replace("R2 R3 R4", "K5 K6 K7") + " . R2 R3 R4 . Y9"),
        (FULL, 15, FULL.replace("B1 B2 B3", "K5 K6 K7") + " . B1 B2 B3 . Y9"),
        (FULL.replace("R3", "."), 1, FULL.replace("R2 R3 R4", "K5 K6 K7") + " . R2 . R4 . Y9"),
    ],
)
def test_a_meld_trades_places_in_a_row_with_too_little_room(top, slot, after):
    rack = rack_of(f"{top} . K5 K6 K7 . Y9")
    assert text_of(rack.moved(rack.slots[17:20], slot)) == after


@pytest.mark.parametrize(("slot", "below"), [(6, "K5 K6 K7 . . . R7"), (3, "K5 K6 K7 . R4")])
def test_a_new_tile_in_a_full_row_sends_one_tile_across_and_spoils_no_meld_there(slot, below):
    rack, new = rack_of(f"{FULL} K5 K6 K7"), TILES.read("Y9")
    top = FULL.replace(FULL.split()[slot], "Y9")
    hand = (*(held.tile for held in rack.tiles), new)
    assert text_of(rack.matching(hand, at=[slot])) == f"{top} {below}"
    assert text_of(rack.put(hold(new), slot)) == f"{top} {below}"


def test_of_twins_the_one_in_no_meld_leaves_first():
    rack = rack_of("R3 . R1 R2 R3 . K9")
    assert text_of(rack.matching(TILES.read_hand("R1 R2 R3 K9"))) == ". . R1 R2 R3 . K9"


def test_a_drawn_tile_joins_no_block():
    assert text_of(rack_of("R1 R2 R3").matching(TILES.read_hand("R1 R2 R3 K9"))) == "R1 R2 R3 . K9"


@pytest.mark.parametrize("saved", [None, 7, "R1", [None, {}, "Q9", "~R1"] * 20])
def test_a_spoiled_arrangement_still_gives_the_whole_hand(saved):
    hand = TILES.read_hand("R1 R2 K9")
    assert sorted(
        held.tile for held in Rack.read(saved, TILES, meld_as_arranged).matching(hand).tiles
    ) == list(hand)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(
    st.integers(), st.lists(st.tuples(st.integers(0, 21), st.integers(0, SLOTS - 1), st.booleans()))
)
def test_no_move_or_sort_loses_a_tile(seed, drags):
    hand = TILES.read_hand(" ".join(chance.shuffled(PIECES, str(seed))[:22]))
    rack = Rack(meld_as_arranged).matching(hand)
    for best in (best_pairs, best_melds):
        melds = best(hand, keep_one=False).melds
        rack = rack.sorted_into([list(map(TILES.held, meld.tiles)) for meld in melds])
    assert sum(b.meld.total for b in rack.blocks() if b.meld) >= sum(m.total for m in melds)
    for which, slot, whole in drags:
        held = rack.tiles[which]
        tiles = rack.block_of(held).tiles if whole else (held,)
        rack = rack.moved(tiles, slot)
        assert rack.slot_of(held) // COLUMNS == slot // COLUMNS
        assert len(rack.slots) == SLOTS
        assert sorted(held.tile for held in rack.tiles) == list(hand)

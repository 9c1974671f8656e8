"""The rules on tiles, the deal and melds."""

from collections import Counter

import pytest

from cardak.engine.errors import CardakError, IllegalMoveError, UnreadableError
from cardak.engine.okey.deal import OkeyDeal
from cardak.engine.okey.melds import okey_freed, read_meld
from cardak.engine.okey.moves import read_move
from cardak.engine.okey.pieces import tile_penalty
from cardak.engine.okey.rules import Rules, read_rules
from cardak.engine.tile_melds import meld_as_arranged
from cardak.engine.tiles import PIECES, TileSet, write_tiles
from cardak.session.match import Match, Player
from tests.engine.okey.positions import TILES, stacked


def test_a_set_is_every_face_twice_and_two_false_jokers():
    faces = [f"{colour}{number}" for colour in "YBKR" for number in range(1, 14)]
    assert Counter(PIECES) == dict.fromkeys([*faces, "F"], 2)


def test_the_starter_gets_22_tiles_the_others_21_and_20_remain():
    deal = OkeyDeal.dealt(Rules(), stacked())
    assert [len(hand) for hand in deal.hands] == [22, 21, 21, 21]
    assert len(deal.stock) == deal.table.stock == 20
    assert deal.to_move == (0,)


def test_a_false_joker_is_passed_over_as_indicator_and_stays_in_the_stock():
    deal = OkeyDeal.dealt(Rules(), stacked(indicator="F", stock="F K5 R9"))
    assert str(deal.table.tile_set.indicator) == "K5"
    assert write_tiles(deal.stock[:3]) == "F F R9"


def test_a_shuffle_must_be_a_whole_set():
    with pytest.raises(CardakError, match="106"):
        OkeyDeal.dealt(Rules(), ("R1", *PIECES[1:]))


def test_a_numbered_deal_never_changes():
    match = Match.start("okey", [Player(name) for name in "ABCD"], seed=1)
    deal = match.round.deal
    assert (match.round.seating, str(deal.table.tile_set.indicator)) == ((2, 3, 0, 1), "Y12")
    assert write_tiles(deal.hands[0]) == (
        "Y6 Y7 Y10 Y11 B1 B4 B4 B5 B7 B9 B9 B11 K3 K6 K6 K10 K10 K11 R1 R7 R11 R13"
    )
    assert write_tiles(deal.stock[:5]) == "B12 K11 K13 R4 K12"


@pytest.mark.parametrize(("indicator", "okey"), [("R5", "R6"), ("B12", "B13"), ("K13", "K1")])
def test_the_okey_is_one_above_the_indicator(indicator, okey):
    tiles = TileSet(indicator)
    assert [name for name in PIECES if tiles.read(name).is_okey] == [okey, okey]


def test_a_false_joker_costs_the_okeys_number_and_an_okey_101():
    tiles = TileSet("B9")
    assert [tile_penalty(tiles.read(name)) for name in ("F", "B10", "R10")] == [10, 101, 10]


@pytest.mark.parametrize(
    ("meld", "kind", "total"),
    [
        ("R1 R2 R3", "run", 6),
        ("K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 K12 K13", "run", 91),
        ("F Y3 Y4", "run", 9),
        ("*R11 R12 *R13", "run", 36),
        ("R7 K7 B7", "group", 21),
        ("R7 K7 B7 Y7", "group", 28),
        ("F K2 B2", "group", 6),
        ("R7 *K7 *B7", "group", 21),
        ("R7 R7", "pair", 14),
        ("R7 *R7", "pair", 14),
        ("F F", "pair", 4),
    ],
)
def test_melds_and_their_sums(meld, kind, total):
    read = read_meld(meld, TILES)
    assert (read.kind.value, read.total) == (kind, total)


@pytest.mark.parametrize(
    "tiles",
    [
        *("R5", "R5 R6", "R12 R13 R1", "R13 R1 R2", "R5 R6 R8", "R5 R6 K7", "R5 R6 R6 R7"),
        *("R7 K7", "R7 R7 K7", "R7 K7 B8", "R7 K7 B7 Y7 *R7", "R5 F R7", "R7 F", "*R7 *R7"),
        "R4 *R5 *R6 *R7",
    ],
)
def test_what_is_no_meld(tiles):
    with pytest.raises(IllegalMoveError, match="no run, group or pair"):
        read_meld(tiles, TILES)


@pytest.mark.parametrize(
    ("meld", "adds", "swaps"),
    [
        ("R5 R6 R7", "R4 R8 Y2", ""),
        ("R11 R12 R13", "R10 Y2", ""),
        ("R1 R2 R3", "R4 Y2", ""),
        ("Y3 Y4 Y5", "F Y6 Y2", ""),
        ("K10 K11 *K12", "K9 K13 Y2", "K12"),
        ("*K10 K11 *K12", "K9 K13 Y2", "K10 K12"),
        ("*Y2 Y3 Y4", "Y1 Y5 Y2", "F"),
        ("R7 K7 B7", "Y7 Y2", ""),
        ("R7 K7 *B7", "B7 Y7 Y2", "B7 Y7"),
        ("R7 *K7 *B7", "K7 B7 Y7 Y2", "K7 B7 Y7"),
        ("R7 K7 B7 *Y7", "", "Y7"),
        ("R7 K7 B7 Y7", "", ""),
        ("R7 R7", "", ""),
        ("R7 *R7", "", "R7"),
    ],
)
def test_all_that_a_meld_takes(meld, adds, swaps):
    laid, tiles = read_meld(meld, TILES), set(map(TILES.read, PIECES))
    assert {str(tile) for tile in tiles if laid.ways_to_add(tile)} == set(adds.split())
    assert {str(t) for t in tiles if okey_freed(laid, t) is not None} == set(swaps.split())


@pytest.mark.parametrize(
    ("rack", "meld"),
    [
        ("R5 R6 Y2", "R5 R6 *R7"),
        ("Y2 R5 R6", "*R4 R5 R6"),
        ("R7 R6 Y2", "*R5 R6 R7"),
        ("R12 R13 Y2", "*R11 R12 R13"),
        ("R5 Y2 Y2", "R5 *R6 *R7"),
        ("R7 R5 R6", "R5 R6 R7"),
        ("Y2 K4", "*K4 K4"),
        ("Y2 Y2", "None"),
        ("R5 R6 K7", "None"),
    ],
)
def test_an_okey_on_the_rack_stands_for_what_its_place_calls_for(rack, meld):
    assert str(meld_as_arranged([TILES.read(name) for name in rack.split()])) == meld


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        (" DRAW ", "draw"),
        ("lay r13 r12 r11,k9  *k10 k11", "lay R11 R12 R13, K9 *K10 K11"),
        ("Swap k10 1", "swap K10 1"),
        ("discard f", "discard F"),
    ],
)
def test_moves_are_read_as_typed_and_written_in_one_form(typed, move):
    assert str(read_move(typed, TILES)) == move


@pytest.mark.parametrize(
    "text", ["", "fold", "draw R1", "lay", "add R1", "add R1 -1", "discard R14", "discard R1 R2"]
)
def test_unreadable_text_is_not_an_illegal_move(text):
    with pytest.raises(UnreadableError):
        read_move(text, TILES)


@pytest.mark.parametrize("options", [{"colour": 1}, {"deals": True}, {"deals": 0}, {"swaps": 1}])
def test_a_wrong_rule_is_named(options):
    with pytest.raises(CardakError, match=next(iter(options))):
        read_rules(options)

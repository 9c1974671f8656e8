"""The rules on a turn: drawing, taking, opening, laying, adding and swapping."""

import pytest

from cardak.engine.errors import IllegalMoveError
from cardak.engine.okey.deal import OkeyDeal
from cardak.engine.okey.planning import adding_all, finishing
from cardak.engine.okey.refusals import Reason
from cardak.engine.okey.rules import Rules
from cardak.engine.okey.solver import best_melds
from cardak.engine.tiles import write_tiles
from tests.engine.okey.positions import (
    FIVE_PAIRS,
    MELDS_101,
    TILES,
    played,
    position,
    refused,
    stacked,
)
from tests.engine.okey.test_house_rules import CASES

OPEN = f"lay {MELDS_101}"
CLOTH = "R5 R6 R7, K9 *K10 K11, Y4 K4 B4"
CLOSED = position(f"{MELDS_101} R8 K10 Y5 Y6 Y7 B9 B9 K1", CLOTH)
PAIRED = position(f"{FIVE_PAIRS} R8 Y6 Y6 K1")
RUNS = position("R8 K10 Y5 Y6 Y7 B9 B9 K1", CLOTH, opened="runs")
PAIRS = position("R8 K10 Y5 Y6 Y7 B9 B9 K1", CLOTH, opened="pairs")
OFFERED = position("R9 K10 K1 B1", CLOTH, opened="runs", offered="R8")

REFUSALS = [
    (Reason.DEAL_OVER, position("K1", opened="runs"), ["discard K1", "draw"]),
    (Reason.DRAW_FIRST, OFFERED, ["discard K1"]),
    (Reason.DRAW_FIRST, OFFERED, ["swap K10 1"]),
    (Reason.ALREADY_DRAWN, OkeyDeal.dealt(Rules(), stacked()), ["draw"]),
    (Reason.ALREADY_DRAWN, OFFERED, ["draw", "take"]),
    (Reason.ALREADY_DRAWN, OFFERED, ["take", "draw"]),
    (Reason.NO_SECOND_TAKE, OFFERED, ["take", "return", "take"]),
    (Reason.PAIRS_CANNOT_TAKE, position("R8 K1", CLOTH, opened="pairs", offered="R8"), ["take"]),
    (Reason.TAKE_CANNOT_OPEN, position(f"{MELDS_101} K1", CLOTH, offered="R8"), ["take"]),
    (Reason.TAKE_CANNOT_OPEN, position(f"{FIVE_PAIRS} R9 K1", offered="R9"), ["take"]),
    (Reason.TAKE_CANNOT_PLAY, position("K1 B1", CLOTH, opened="runs", offered="R9"), ["take"]),
    (Reason.TAKEN_UNUSED, OFFERED, ["take", "discard K1"]),
    (Reason.TAKEN_UNUSED, OFFERED, ["take", "discard R8"]),
    (Reason.TAKEN_UNUSED, OFFERED, ["take", "add R8 0", "undo", "discard K1"]),
    (Reason.OPENING_LACKS_TAKEN, position(f"{MELDS_101} K1", offered="B9"), ["take", OPEN]),
    (
        Reason.OPENING_LACKS_TAKEN,
        position(f"{MELDS_101} {FIVE_PAIRS}".replace("B9", "", 1), offered="B9"),
        ["take", f"lay {FIVE_PAIRS}"],
    ),
    (Reason.NOTHING_TO_RETURN, OFFERED, ["draw", "return"]),
    (Reason.NOTHING_TO_UNDO, OFFERED, ["draw", "undo"]),
    (Reason.NOTHING_TO_UNDO, OFFERED, ["take", "undo"]),
    (Reason.NOTHING_TO_UNDO, RUNS, ["add R8 0", "discard K1", "undo"]),
    (Reason.NOT_IN_HAND, RUNS, ["discard R1"]),
    (Reason.NOT_IN_HAND, RUNS, ["add *R4 0"]),
    (Reason.NOT_IN_HAND, RUNS, ["lay Y5 Y6 Y7, Y5 Y6 Y7"]),
    (Reason.KEEP_A_TILE, position(MELDS_101), [OPEN]),
    (Reason.KEEP_A_TILE, position("R8", CLOTH, opened="runs"), ["add R8 0"]),
    (Reason.NOT_A_MELD, RUNS, ["lay R8 K10 Y5"]),
    (Reason.MIXED_MELDS, CLOSED, [f"{OPEN}, B9 B9"]),
    (
        Reason.SUM_TOO_LOW,
        position("R11 R12 R13 K11 K12 K13 Y7 K7 B7 R7 K1"),
        ["lay R11 R12 R13, K11 K12 K13, Y7 K7 B7 R7"],
    ),
    (Reason.TOO_FEW_PAIRS, PAIRED, ["lay R3 R3, R5 R5, B9 B9, K4 K4"]),
    (Reason.ONLY_RUNS, RUNS, ["lay B9 B9"]),
    (Reason.ONLY_PAIRS, PAIRS, ["lay Y5 Y6 Y7"]),
    (Reason.NOT_OPENED, CLOSED, ["add R8 0"]),
    (Reason.NOT_OPENED, CLOSED, ["swap K10 1"]),
    (Reason.JUST_OPENED, CLOSED, [OPEN, "add R8 0"]),
    (Reason.JUST_OPENED, CLOSED, [OPEN, "swap K10 1"]),
    (Reason.NO_SUCH_MELD, RUNS, ["add R8 3"]),
    (Reason.DOES_NOT_FIT, RUNS, ["add K10 1"]),
    (Reason.DOES_NOT_FIT, position("R8 K1", "R8 *R8", opened="pairs"), ["add R8 0"]),
    (Reason.NO_SWAP, RUNS, ["swap R8 0"]),
    (Reason.RULE_OFF, RUNS, ["show"]),
]


@pytest.mark.parametrize(("reason", "deal", "moves"), REFUSALS, ids=[r[0] for r in REFUSALS])
def test_refusals(reason, deal, moves):
    assert refused(deal, *moves) == reason


def test_every_reason_is_tried():
    by_the_house = {here for *_, here in CASES} | {Reason.TOO_LATE_TO_SHOW, Reason.NOTHING_TO_SHOW}
    assert set(Reason) - by_the_house - {one for one, _, _ in REFUSALS} == {Reason.NOT_YOUR_TURN}


def test_only_the_seat_on_turn_moves():
    with pytest.raises(IllegalMoveError) as caught:
        RUNS.play(1, "discard K1")
    assert (caught.value.reason, caught.value.facts) == (Reason.NOT_YOUR_TURN, {"seat": 0})


@pytest.mark.parametrize(
    ("deal", "moves", "left"),
    [
        (OFFERED, ["draw"], "B1 B13 K1 K10 R9"),
        (CLOSED, [OPEN, "lay Y5 Y6 Y7"], "B9 B9 K1 K10 R8"),
        (PAIRED, [f"lay {FIVE_PAIRS}", "lay Y6 Y6"], "K1 R8"),
        (RUNS, ["lay Y5 Y6 Y7", "add R8 0", "swap K10 1", "add *R4 0"], "B9 B9 K1"),
        (PAIRS, ["lay B9 B9", "add R8 0", "swap K10 1", "lay K1 *K1"], "Y5 Y6 Y7"),
        (position("R4 K1", CLOTH, opened="runs"), ["add R4 2"], "K1"),
        (position("R8", "R8 *R8", opened="runs"), ["swap R8 0"], "Y2"),
    ],
)
def test_legal_moves_and_the_hand_that_they_leave(deal, moves, left):
    assert write_tiles(played(deal, *moves).hands[0]) == left


def test_a_discard_is_offered_to_the_next_seat():
    deal = played(RUNS, "discard B9")
    assert (deal.to_move, str(deal.table.offered)) == ((1,), "B9")


def test_adding_starts_in_the_turn_after_the_opening():
    others = ["draw", "discard K1", "draw", "discard R1", "draw", "discard R1"]
    deal = played(CLOSED, OPEN, "discard K1", *others, "draw", "add R8 0")
    assert str(deal.table.melds[0]) == "R5 R6 R7 R8"


def test_the_threshold_stays_the_same_for_everyone():
    others = [(None, f"{MELDS_101} Y5"), (None, "R1"), (None, "R1")]
    deal = position(f"{MELDS_101} B9 K1 Y5", others=others)
    deal = played(deal, OPEN.replace("B8", "B8 B9"), "discard K1", "draw", OPEN)
    assert [seat.opened_with for seat in deal.table.seats] == [110, 101, 0, 0]


@pytest.mark.parametrize(
    ("hand", "offered", "moves"),
    [
        ("Y8 Y9", "Y10", ["lay Y8 Y9 Y10"]),
        ("R8 R9", "R10", ["add R8 0", "add R9 0", "add R10 0"]),
        ("Y2", "R9", ["add *R8 0", "add R9 0"]),
        ("", "K10", ["swap K10 1"]),
        ("K10 Y13", "Y12", ["swap K10 1", "lay *Y11 Y12 Y13"]),
        ("R8", "R8", ["add R8 0"]),
        ("", "Y2", ["add *R4 0"]),
    ],
)
def test_the_ways_to_use_a_taken_tile(hand, offered, moves):
    deal = position(f"{hand} K1 B1", CLOTH, opened="runs", offered=offered)
    assert refused(deal, "take", *moves, "discard K1") is None


def test_a_take_is_not_offered_if_it_would_leave_nothing_to_discard():
    deal = position("Y8 Y9", opened="runs", offered="Y10")
    assert refused(deal, "take") == Reason.TAKE_CANNOT_PLAY


def test_a_take_may_complete_an_opening():
    deal = position(f"{MELDS_101} K1 B1".replace("R13", ""), offered="R13")
    assert refused(deal, "take", OPEN, "discard K1") is None


def test_a_taken_okey_that_is_swapped_back_is_still_owed():
    deal = position("R8 K1", CLOTH, opened="runs", offered="Y2")
    assert refused(deal, "take", "add *R8 0", "swap R8 0", "discard K1") == Reason.TAKEN_UNUSED


@pytest.mark.parametrize(
    ("deal", "moves"),
    [
        (OFFERED, []),
        (OFFERED, ["add R8 0", "swap K10 1", "add *R9 0"]),
        (position(f"{MELDS_101} K1".replace("R13", ""), offered="R13"), [OPEN]),
    ],
)
def test_return_puts_everything_back_for_nothing(deal, moves):
    back = played(deal, "take", *moves, "return")
    assert back.hands == deal.hands
    assert (back.table.seats, back.table.melds) == (deal.table.seats, deal.table.melds)
    assert refused(back, "draw", "discard K1") is None


@pytest.mark.parametrize(
    ("deal", "last"),
    [
        (CLOSED, OPEN),
        (played(RUNS, "add R8 0"), "lay Y5 Y6 Y7"),
        (played(RUNS, "add R8 0"), "swap K10 1"),
        (played(RUNS, "swap K10 1"), "add *R4 0"),
    ],
)
def test_undo_takes_back_the_last_table_move_only(deal, last):
    back = played(deal, last, "undo")
    assert (back.hands, back.table.turn) == (deal.hands, deal.table.turn)
    assert (back.table.seats, back.table.melds) == (deal.table.seats, deal.table.melds)


def test_the_discards_show_which_were_taken():
    deal = position("B9 K1", others=[("runs", "B7 B8 K1"), (None, "R1"), (None, "R1")])
    deal = played(deal, "discard B9", "take")
    assert deal.table.discards(0) == [(TILES.read("B9"), True)]
    assert played(deal, "return").table.discards(0) == [(TILES.read("B9"), False)]


def test_among_equal_sums_the_best_opening_leaves_the_least_penalty():
    best = best_melds(TILES.read_hand("R5 R6 R7 Y2"))
    assert (best.total, write_tiles(best.left)) == (21, "R5")
    best = best_melds(TILES.read_hand("R11 R12 R13 Y2"))
    assert (best.total, any(tile.is_okey for tile in best.left)) == (36, False)


def test_a_finish_is_found_although_another_arrangement_has_a_higher_sum():
    deal = position("R11 R12 R13 K11 K12 K13 B9 B10 B11 Y2 K1 B1 Y5")
    assert len(best_melds(deal.hands[0]).left) == 3
    assert played(deal, *map(str, finishing(deal.table, deal.hands[0]))).table.finish


@pytest.mark.parametrize(
    ("hand", "left"), [("R8 R9 R4 K12 Y2 K1", "Y2 K1"), ("R8 R9", "R9"), ("K10 K1", "K1 K10")]
)
def test_add_all_plays_chains_but_no_okey_mere_swap_or_last_tile(hand, left):
    deal = position(hand, CLOTH, opened="runs")
    moves = adding_all(deal.table, deal.hands[0]).moves
    assert write_tiles(played(deal, *map(str, moves)).hands[0]) == left

import pytest
from PySide6.QtCore import Qt

from cardak.storage.records import read_game
from cardak.ui.widgets.ledger import Ledger
from tests.ui.games.okey.deals import ADDER, CLOSED, MELDS, NEIGHBOUR, OPENER, TO_ADD

A_ROUND = ["draw", "discard B9", "draw", "discard K9", "draw", "discard R9"]


@pytest.mark.parametrize("way", ["button", "key", "drag"])
def test_the_twin_is_shown_by_a_button_a_key_or_a_drag(me, way):
    table = me.sit(CLOSED.replace("Y3", "Y1"), show_indicator=True)
    assert "twin" in table.prompt.text
    if way == "drag":
        me.drag(me.tile("Y1"), me.place_of("show"))
    else:
        me.press("Show the twin") if way == "button" else me.keys("S")
    assert (me.moves, "Show the twin" in me.reads()) == (["show"], False)
    assert "Y1" in " ".join(me.rack).split()


def test_the_open_button_and_the_lane_name_the_risen_threshold(me):
    moves = ["discard Y6", "draw", f"lay {TO_ADD['moves'][3][4:]}", *A_ROUND[1:], "draw"]
    table = me.sit(OPENER, NEIGHBOUR, stock="B9 K9 R9 Y3", moves=moves, rising_threshold=True)
    assert "/112" in table.controls.open.text()
    me.keys("O")
    assert table.note.text.startswith("Opening needs 112")


def test_the_open_button_and_the_refusal_name_the_tables_threshold(me):
    table = me.sit(OPENER, threshold=121)
    assert "102/121" in table.controls.open.text()
    me.keys("O")
    assert table.note.text.startswith("Opening needs 121")


def test_a_whole_hand_under_the_threshold_finishes_and_the_cap_is_explained(me):
    low = "Y3 Y4 Y5 " + "B1 B2 B3 K1 K2 K3 R1 R2 R3 " * 2
    me.sit(f"{low} Y2", finish_below_threshold=True, closed_cap=True)
    me.press("Open and finish")
    me.wait_for_sheet()
    assert "not opened: 202, times 4, capped at 404" in me.sums()


def test_a_discard_is_taken_to_open_with_pairs(me):
    hand = "R9 R3 R3 R5 R5 B7 B7 K4 K4 K6 Y3 Y7 Y11 Y13 B1 B10 B12 K1 K11 K13 R1 R12"
    moves = ["discard K6", *A_ROUND]
    table = me.sit(hand, stock="B9 K9 R9", moves=moves, take_for_pairs=True)
    me.keys("T", "O")
    assert "R9 R9" in me.moves[-1]
    assert table.view.table.mover.opened == "pairs"


def test_the_rack_reads_and_sorts_a_one_after_the_thirteen(me):
    table = me.sit(OPENER.replace("R3", "R1"), run_12_13_1=True)
    assert "R11 R12 R13 R1" in " ".join(me.rack)
    assert "116/101" in table.controls.open.text()
    me.drag(me.handle("R12"), table.views.cloth.lane_place(-1))
    assert "R11 R12 R13 R1" in me.moves[-1]


def test_any_tile_may_be_taken_and_returning_it_is_written(me):
    moves = ["discard K6", *A_ROUND]
    table = me.sit(CLOSED, stock="B9 K9 R9", moves=moves, unused_take_penalty=True)
    assert "costs 101" in table.prompt.text
    me.keys("T")
    me.press("Return (+101)")
    assert "+101 in this deal" in table.views.plates[0].accessibleDescription()
    me.play_deal(table.player.play)
    assert "+101 for returning" in me.sums()


def test_a_swapped_okey_must_be_used_before_the_discard(me):
    table = me.sit(ADDER, NEIGHBOUR, **TO_ADD, swaps="use_at_once")
    me.by_mouse("swap Y11 3")
    me.double_click(me.tile("K7"))
    assert table.note.text == "First put the okey on the table, or undo the swap."
    me.by_mouse("add *Y10 4")
    me.double_click(me.tile("K7"))
    assert me.moves[-1] == "discard K7"


def test_partners_win_together_and_the_saved_game_keeps_the_rules(me):
    hand = f"{MELDS} Y3 Y4 Y5 Y6 K3 K4 K5 K6 B3 B4 B5 B6 R1"
    me.sit(hand, partners=True)
    me.press("Open and finish")
    me.wait_for_sheet()
    assert "Your team writes −202, the other 808." in me.sums()
    assert "partner finished: 0" in me.sums()
    me.keys("Escape", "N")
    page = me.top.findChild(Ledger)
    names = [page.model().headerData(n, Qt.Orientation.Horizontal) for n in range(4)]
    assert (names[:2], page.columnSpan(1, 0)) == (["You", "Fehmi"], 2)
    me.keys("Escape")
    me.press("Final places")
    assert "Your team wins!" in me.reads()
    assert "shared" not in me.reads()
    me.window.context.save_queue.wait()
    (record,) = me.window.context.folder.games.glob("*.json")
    assert read_game(record).match.places == (1, 2, 1, 2)

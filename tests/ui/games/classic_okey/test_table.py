"""The Classic Okey table, on stacked deals. The indicator is Y1, so Y2 is the okey."""

from itertools import combinations

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractItemView

from cardak.present.classic_okey.remarks import remark_on
from cardak.present.rack import SLOTS
from cardak.ui.shell.screen_as_text import toggle_as_text
from cardak.ui.widgets.ledger import Ledger
from tests.ui.games.classic_okey.hands import stacked_match

THIRTEEN = "R1 R2 R3 R4, K7 B7 Y7, B11 B12 B13, K9 K10 K11"
#: They finish with the Y9. `WITH_OKEY` can also wait, to finish with the okey.
READY = f"{THIRTEEN} R5 Y9"
WITH_OKEY = f"{THIRTEEN} Y2 Y9"
#: It finishes with the Y9, and needs its okey in a run.
OKEY_IN_USE = "R1 R2 R3 R4 R5, K7 B7 Y7, B11 B12 B13, K9 Y2 K11, Y9"
PAIRS = "R1 R1 K3 K3 B5 B5 Y7 Y7 R9 R9 K11 K11 B13 B13"
FAR = "Y3 Y6 Y9 Y12 B1 B4 B8 B10 K2 K5 K8 K13 R6 R10"


def shown(view):
    return [str(piece.what) for _, piece in view.grid.pieces()]


def with_stock_drawn():
    """Three seats have thrown all that they drew, and seat 0 is to move."""
    match = stacked_match(f"{FAR} Y13", seats=3).play(0, "discard Y13")
    while stock := match.round.deal.stock:
        player = match.to_move[0]
        match = match.play(player, "draw").play(player, f"discard {stock[0]}")
    return match


def drag_to_indicator(me):
    me.drag(me.tile("Y9"), me.screen.views.indicator.top)


def click_tile_and_indicator(me):
    me.click(me.tile("Y9"))
    me.click(me.screen.views.indicator.top)


def aim_with_enter(me):
    me.walk_to(me.slot_of("Y9"))
    me.keys("Return", "Return")


@pytest.mark.parametrize(
    "finish",
    [
        drag_to_indicator,
        click_tile_and_indicator,
        aim_with_enter,
        lambda me: me.click(me.screen.views.indicator.top),
        lambda me: me.press("Finish"),
        lambda me: me.keys("F"),
    ],
)
def test_a_finish_puts_the_tile_on_the_indicator_and_turns_the_rack_round(me, finish):
    views = me.sit(READY).views
    assert views.indicator.accessibleName() == "Finish here"
    finish(me)
    assert shown(views.indicator) == ["Y1", "Y9"]
    assert views.winning_rack.isVisible()
    assert sorted(shown(views.winning_rack)) == sorted(READY.replace(",", "").split()[:-1])
    assert shown(views.rack) == []
    assert me.screen.controller.match.totals == (20, 18, 18, 18)


def test_a_note_after_the_finish_leaves_the_winning_rack_in_view(me):
    table = me.sit(READY)
    during = table.note.geometry()
    me.keys("F", "D")
    assert table.note.text == "This deal is over."
    assert not table.note.geometry().intersects(table.views.winning_rack.geometry())
    me.wait_for_sheet()
    me.press("Next deal")
    assert table.note.geometry() == during


def test_a_neighbours_winning_rack_leaves_its_place(me):
    table = me.sit(f"{FAR} R12", PAIRS, stock="Y5", moves=["discard R12", "draw", "finish Y5"])
    assert sorted(shown(table.views.winning_rack)) == sorted(PAIRS.split())
    assert [rack.isVisible() for rack in table.views.racks.values()] == [False, True, True]
    me.wait_for_sheet()
    assert {"−4", "16 points left", "−4 for seven pairs"} <= set(me.sums().splitlines())
    me.press("Next deal")
    assert not table.views.winning_rack.isVisible()
    assert all(rack.isVisible() and shown(rack) for rack in table.views.racks.values())


@pytest.mark.parametrize("finish", [drag_to_indicator, click_tile_and_indicator])
def test_a_false_finish_is_refused_with_what_is_loose(me, finish):
    table = me.sit(f"{THIRTEEN} B2 Y9")
    finish(me)
    assert table.note.text == "That is no finish. Still loose: blue 2."
    assert me.moves == []


def test_the_gauge_counts_by_melds_and_by_pairs(me):
    gauge = me.sit(f"{THIRTEEN} B2 K7").views.gauge
    assert gauge.accessibleName() == "Melds: needs 1 tile. Pairs: needs 6 tiles"
    assert me.sit(f"{PAIRS} Y9").views.gauge.accessibleName().endswith("Pairs: complete")


@pytest.mark.parametrize(
    ("hand", "tile", "asks"),
    [
        (READY, "Y9", True),
        (READY, "K7", True),
        (OKEY_IN_USE, "Y9", True),
        (WITH_OKEY, "Y9", False),
        (WITH_OKEY, "K7", True),
        (f"{THIRTEEN} R5 Y2", "R5", True),
        (f"{FAR} R12", "R12", False),
    ],
)
def test_a_discard_that_passes_up_a_finish_asks_unless_it_waits_for_the_okey(me, hand, tile, asks):
    table = me.sit(hand)
    me.double_click(me.tile(tile))
    assert (me.top is not table, me.moves) == (asks, [] if asks else [f"discard {tile}"])


def test_the_question_can_finish_and_is_not_asked_again_of_one_who_waits(me):
    me.sit(OKEY_IN_USE)
    me.double_click(me.tile("Y9"))
    me.keys("Return")
    assert me.moves[0].startswith("finish Y9")
    table = me.sit(OKEY_IN_USE, FAR, seats=2, stock="Y13 Y13")
    me.by_mouse("discard Y9")
    me.wait_for_turn()
    me.keys("D")
    me.double_click(me.tile("Y13"))
    assert (me.top, me.moves[-1]) == (table, "discard Y13")


@pytest.mark.parametrize(
    "show",
    [
        lambda me: me.press("Show the twin"),
        lambda me: me.keys("S"),
        lambda me: me.drag(me.tile("Y1"), me.screen.views.indicator.top),
    ],
)
def test_the_twin_is_offered_and_costs_the_others_a_point(me, show):
    table = me.sit(f"{FAR} Y1")
    show(me)
    assert me.moves == ["show"]
    assert "Show the twin" not in me.reads()
    marked = [
        "−1 in this deal" in one.accessibleDescription() for one in table.views.plates.values()
    ]
    assert marked == [False, True, True, True]


def test_the_twin_is_not_offered_where_it_gives_nothing(me):
    me.sit(f"{FAR} Y1", no_show=True)
    assert "Show the twin" not in me.reads()


def test_on_an_empty_stock_the_player_passes(me):
    me.sit(f"{FAR} R12")
    assert "Pass" not in me.reads()
    table = me.resume(with_stock_drawn())
    assert table.view.on_turn
    me.keys("T")
    assert table.note.text.endswith("does not finish your hand: pass.")
    me.press("Pass")
    me.wait_for_sheet()
    assert "The stock has run out" in me.reads()


def test_tiles_come_and_go_on_a_neighbours_rack_and_stay_hidden(me):
    table = me.sit(f"{FAR} R12", seats=2)
    rack, counts = table.views.racks[1], []
    table.updated.connect(lambda: counts.append(len(shown(rack))))
    me.by_mouse("discard R12")
    me.wait_for_turn()
    assert counts == [14, 15, 14]
    assert set(shown(rack)) == {"None"}
    assert len(shown(table.views.stock)) == table.view.table.stock


def test_the_notebook_and_the_places_count_down(me):
    table = me.sit(f"{PAIRS} Y2", start=5, partners=True)
    me.keys("F")
    me.wait_for_sheet()
    assert "With seven pairs and the okey last" in me.sums()
    me.keys("Escape", "N")
    model = me.top.findChild(Ledger).model()
    cells = [[model.index(row, n).data() for n in range(4)] for row in range(2)]
    assert cells == [["0", "0", "−8", "−8"], ["10", "10", "−6", "−6"]]
    assert model.index(1, 2).data(Qt.ItemDataRole.ToolTipRole) == "10 − 16"
    me.keys("Escape")
    me.click_on(table.controls.finish)
    assert {"Your team wins!", "Places go by the points left."} <= set(me.reads().splitlines())


def test_the_table_can_be_read_as_text(me):
    me.sit(f"{FAR} R12")
    toggle_as_text(me.window.stack)
    lines = me.top.findChild(QAbstractItemView).model()
    text = "\n".join(lines.index(row, 0).data() for row in range(lines.rowCount()))
    assert "Cavit's rack: 14 tiles" in text
    assert "Stock: 48" in text
    assert "Melds: needs" in text


def test_talk_follows_a_take_and_a_finish():
    match = stacked_match(f"{FAR} R5", f"{THIRTEEN} Y10").play(0, "discard R5").play(1, "take")
    assert remark_on(match.view(0).table, 0) == ("i_take", (1,))
    table = match.play(1, "finish Y10").view(0).table
    assert remark_on(table, 0) == ("i_finish", (1,))
    assert remark_on(table, 1) == ("you_finish", (0, 2, 3))


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080), (1100, 1000)])
def test_nothing_on_the_cloth_covers_anything_else(me, launch, size, large):
    me.window = launch(size, large_pieces=large)
    for seats in (2, 3, 4):
        table = me.sit(f"{FAR} Y1", seats=seats)
        views = table.views
        widgets = views.stock, views.rack, views.gauge, table.controls.show_twin, table.note
        widgets += *views.racks.values(), *table.talk.bubbles.values(), views.okey_label
        places = [widget.geometry() for widget in widgets]
        places += [pile.top.toRect() for pile in (views.indicator, *views.piles.values())]
        places += [place.toRect() for place in table.fixtures.prop_places]
        assert [(a, b) for a, b in combinations(places, 2) if a.intersects(b)] == []
        assert all(map(table.rect().contains, places))


@pytest.mark.parametrize("seats", [2, 3])
def test_a_deal_is_set_up_and_played_with_the_mouse(me, seats):
    me.window.context.next_seed = 5
    me.click_on(me.screen.game_buttons["classic_okey"])
    for answer in (f"{seats} players", "1 deal", "Start"):
        me.press(answer)
    me.play_deal(me.by_mouse)
    assert len(me.screen.controller.match.totals) == seats
    assert "Final places" in me.reads()


def test_a_new_rack_groups_the_tiles_that_lack_only_a_third(me):
    me.sit("R4 R5 K13 K1 Y7 B7 B10 B12 K4 K6 R9 Y3 Y11 B2 R12")
    for first, second in (("R4", "R5"), ("K13", "K1"), ("K4", "K6")):
        assert me.slot_of(second) == me.slot_of(first) + 1
    assert abs(me.slot_of("Y7") - me.slot_of("B7")) == 1
    assert me.slot_of("R4") < SLOTS // 2 <= me.slot_of("R9")


def test_a_hint_to_finish_stands_its_melds_together(me):
    table = me.sit(READY)
    me.keys("P", "H")
    me.wait(lambda: table.controller.hint)
    assert sum(badge.length for badge in table.own.badges()) == 14


def test_pointing_at_a_tile_lights_the_meld_that_it_would_lengthen(me):
    table = me.sit(READY)
    me.drag(me.tile("R5"), me.slot(SLOTS - 1))
    me.carry(me.tile("R5").translated(3, 3))
    (lit,) = table.pointer.lit
    assert lit.contains(me.tile("R1") | me.tile("R4"))

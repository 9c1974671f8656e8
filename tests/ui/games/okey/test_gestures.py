import pytest
from PySide6.QtCore import QPointF, QRectF, Qt

from cardak.present.display import Mark
from cardak.present.okey.words import hint_text
from cardak.present.rack import Rack
from tests.ui.games.okey.deals import ADDER, CLOSED, MELDS, NEIGHBOUR, OPENER, TO_ADD
from tests.ui.timers import TIME

SHIFT = Qt.KeyboardModifier.ShiftModifier
#: A round of discards, after which the player may take the left neighbour's R13.
TO_TAKE = {
    "stock": "B9 K9 R13",
    "moves": ["discard Y6", "draw", "discard B9", "draw", "discard K9", "draw", "discard R13"],
}
TAKER = OPENER.replace("R13", "Y3")


@pytest.fixture
def adding(me):
    return me.sit(ADDER, NEIGHBOUR, **TO_ADD)


def by_drag(me, tile, move):
    me.drag(me.tile(tile), me.place_of(move))


def by_clicks(me, tile, move):
    me.click(me.tile(tile))
    me.click(me.place_of(move))


def by_keys(me, tile, move):
    me.by_keys(move)


@pytest.mark.parametrize("way", [by_drag, by_clicks, by_keys])
@pytest.mark.parametrize(
    ("tile", "move"),
    [
        ("R10", "add R10 0"),
        ("Y5", "add Y5 6"),
        ("Y2", "add *Y6 4"),
        ("Y2", "add *Y10 4"),
        ("Y11", "swap Y11 3"),
        ("K7", "discard K7"),
    ],
)
def test_every_drag_has_a_click_way_and_a_keyboard_way(me, adding, way, tile, move):
    way(me, tile, move)
    assert me.moves[-1] == move


def test_a_meld_goes_to_the_cloth_by_drag_click_and_keys(me):
    table = me.sit(OPENER)
    cloth = QRectF(table.views.cloth.geometry())
    me.drag(me.handle("R12"), cloth)
    me.press("Undo")
    me.drag(me.tile("K11"), cloth, SHIFT)
    me.keys("Ctrl+Z")
    me.click(me.handle("B11"))
    me.click(cloth)
    me.keys("U")
    me.walk_to(me.slot_of("R11"))
    me.keys("Shift+Space", "Tab", "Return")
    opening = "lay R11 R12 R13, B10 B11 B12, K10 K11 K12"
    assert me.moves == [opening, "undo"] * 3 + [opening]


@pytest.mark.parametrize(("move", "tile"), [("draw", None), ("take", "R13")])
@pytest.mark.parametrize("way", ["drag", "click", "keys"])
def test_a_new_tile_goes_to_the_chosen_slot(me, move, tile, way):
    table = me.sit(TAKER, **TO_TAKE)
    assert table.own.rack.slots[31] is None
    if way == "drag":
        me.drag(me.place_of(move), me.slot(31))
    elif way == "click":
        me.click(me.slot(31))
        me.click(me.place_of(move))
    else:
        me.walk_to(31)
        me.by_keys(move)
    assert me.moves[-1] == move
    assert str(table.own.rack.slots[31].tile) == (tile or table.own.rack.written()[31])


def test_return_puts_the_tile_back_and_the_rack_as_it_was(me):
    table = me.sit(TAKER, **TO_TAKE)
    before = me.rack
    me.keys("T", "O")
    assert table.view.table.mover.opened
    me.press("Return")
    assert me.rack == before
    me.keys("T")
    assert table.note.text == "After returning a tile you draw from the stock."


def test_neighbours_make_room_and_close_up_again(me):
    table = me.sit(OPENER)
    before = me.rack
    me.lift(me.tile("R9"), me.tile("R12"))
    shown = [table.handling.hand.grid.piece((0, column)) for column in range(4)]
    assert [str(piece.what) for piece in shown] == ["R11", "R9", "R12", "R13"]
    me.keys("Escape")
    me.let_go()
    assert me.rack == before
    assert str(table.handling.hand.grid.piece((0, 1)).what) == "R12"


def test_a_whole_meld_moves_along_the_rack(me):
    me.sit(OPENER)
    me.drag(
        me.handle("R11"), me.handle("R11").translated(13 * (me.slot(1).x() - me.slot(0).x()), 0)
    )
    assert me.rack[0].endswith("R11 R12 R13")


def test_tiles_move_while_the_others_play(me):
    table = me.sit(CLOSED)
    me.double_click(me.tile("K13"))
    me.lift(me.tile("Y3"), me.slot(15))
    me.wait_for_turn()
    me.let_go()
    assert me.moves == ["discard K13"]
    assert str(table.own.rack.slots[15].tile) == "Y3"


@pytest.mark.parametrize("twin", [0, 1])
def test_the_twin_that_is_dragged_is_the_one_that_goes(me, twin):
    me.sit(CLOSED)
    me.drag(me.tile("K6"), me.slot(15))
    stays = me.slot_of("K6", 1 - twin)
    me.drag(me.tile("K6", twin), me.place_of("discard K6"))
    assert (me.moves, me.slot_of("K6")) == (["discard K6"], stays)


@pytest.mark.parametrize(
    ("tile", "meld", "says"),
    [("K7", 0, "The black 7 does not fit that meld."), ("K7", 3, "is not the tile that this okey")],
)
def test_a_refused_tile_goes_back_with_a_sentence(me, adding, tile, meld, says):
    before, made = me.rack, me.moves
    me.drag(me.tile(tile), adding.views.cloth.meld_place(meld))
    assert says in adding.note.text
    assert (me.rack, me.moves) == (before, made)


def test_too_little_to_open_is_told_in_figures(me):
    table = me.sit(TAKER)
    assert table.controls.open.text().split() == ["Open", "69/101", "·", "0", "pairs"]
    me.drag(me.handle("K11"), QRectF(table.views.cloth.geometry()))
    assert table.note.text == "Opening needs 101, and these melds make 69."


def test_a_tile_dropped_outside_the_window_comes_home(me):
    me.sit(OPENER)
    before = me.rack
    me.drag(me.tile("R9"), QPointF(-300, -300))
    assert (me.rack, me.moves) == (before, [])


def test_playable_tiles_carry_a_dot_and_a_swap_alone_gives_none(me, adding):
    dotted = {str(piece.what) for _, piece in adding.views.rack.grid.pieces() if piece.face.dot}
    assert dotted == {"R10", "Y6", "Y5"}
    me.window.context.change_settings(teal_dots=False)
    assert not any(piece.face.dot for _, piece in me.screen.handling.hand.grid.pieces())


@pytest.mark.parametrize(
    ("choice", "last"),
    [("Add it", "add R10 0"), ("Cancel", "draw"), ("Discard anyway (+101)", "discard R10")],
)
def test_a_penalised_discard_stops_with_three_choices(me, adding, choice, last):
    me.double_click(me.tile("R10"))
    assert me.moves[-1] == "draw"
    me.press(choice)
    assert me.moves[-1] == last


def test_add_all_plays_every_playable_tile_but_never_the_okey(me, adding):
    me.press("Add all")
    assert sorted(move.split()[1] for move in me.moves[3:]) == ["R10", "Y5", "Y6"]
    assert "Y2" in me.rack[0] + me.rack[1]


def sit_by_nines(me, tiles="K9 Y6 Y5 R8"):
    """The neighbour has laid two nines and an okey, as meld 3."""
    laid = "R9 B9 *K9, Y7 Y8 Y9, K13 B13 Y13, K5 R5 B5"
    moves = [f"lay {laid}" if "*" in move else move for move in TO_ADD["moves"]]
    hand = f"{MELDS} {tiles} Y1 B1 B3 K1 K2 R2 R3 K7 B7"
    moves = [move.replace("discard K9", "discard K8") for move in moves]
    return me.sit(hand, laid.replace("*K9", "Y2"), stock="B9 K8 R9 R6", moves=moves)


@pytest.mark.parametrize(
    "act",
    [
        lambda me: me.press("Add all"),
        lambda me: (me.double_click(me.tile("K9")), me.press("Swap for the okey")),
        lambda me: (me.walk_to(me.slot_of("K9")), me.keys("Return", "Return")),
    ],
)
def test_the_short_ways_swap_where_adding_would_waste_an_okey(me, act):
    sit_by_nines(me)
    act(me)
    assert "swap K9 3" in me.moves


def test_add_all_says_why_it_leaves_a_meld_whole(me):
    table = sit_by_nines(me, "Y6 K6 Y12 R8")
    me.press("Add all")
    assert (table.note.text[:20], me.moves[-1]) == ("Lay your melds first", "draw")


def test_lay_asks_first_where_adding_does_more(me):
    sit_by_nines(me, "Y10 K10 R10 Y11")
    me.keys("O")
    assert "better by adding" in me.reads()
    assert me.moves[-1] == "draw"


def test_finish_shows_the_twin_first(me):
    me.sit(f"{MELDS} Y4 Y5 Y6 B4 B5 B6 K4 K5 K6 R4 R5 R6 Y1", show_indicator=True)
    me.press("Open and finish")
    me.wait_for_sheet()
    assert me.screen.controller.match.totals[0] == -303


def test_a_tile_carried_into_a_full_row_trades_places(me):
    table = me.sit(CLOSED)
    table.moves.rearrange(
        Rack.read(CLOSED.split(), table.view.table.tile_set, table.own.rack.read_meld)
    )
    me.drag(me.slot(17), me.slot(2))
    assert me.rack == ["Y3 Y4 R7 Y9 Y12 B1 B2 B5 B8 B11 K2 K3 K6 K9 K13 R1", "R4 Y7 R10 R11 Y13 K6"]
    me.walk_to(16)
    me.keys("Shift+Up")
    assert me.rack == ["R4 Y4 R7 Y9 Y12 B1 B2 B5 B8 B11 K2 K3 K6 K9 K13 R1", "Y3 Y7 R10 R11 Y13 K6"]


def test_undo_puts_tiles_back_in_their_slots(me, adding):
    before = me.rack
    for move in ("swap Y11 3", "add R10 0", "add *Y6 4"):
        me.by_mouse(move)
    me.keys("U", "U", "U")
    assert me.rack == before


def test_open_asks_between_runs_pairs_and_own_melds(me):
    table = me.sit(f"{MELDS} Y2 R3 R3 B4 B4 K5 K5 Y7 Y7 Y9 Y9 B1 K1")
    me.drag(me.tile("Y2"), me.slot(31))
    me.click_on(table.controls.open)
    assert all(text in me.reads() for text in ("Best melds", "As on my rack · 102", "6 pairs"))
    me.press("As on my rack")
    assert "*" not in me.moves[-1]


def test_open_and_finish_empties_the_hand_in_one_press(me):
    me.sit(f"{MELDS} Y4 Y5 Y6 B4 B5 B6 K4 K5 K6 R4 R5 R6 K1")
    me.press("Open and finish")
    me.wait_for_sheet()
    assert me.screen.controller.match.totals == (-202, 404, 404, 404)
    assert "Finished from the hand" in me.sums()
    assert "not opened: 202, doubled" in me.sums()


def test_the_sort_buttons_set_out_the_best_melds_with_gaps(me):
    me.sit(f"{MELDS} R3 R3 B4 B4 Y7 Y7 Y9 B1 K2 K6 R8 Y13 Y5")
    me.press("Pairs")
    assert me.rack[0] == "Y7 Y7 . B4 B4 . R3 R3"
    me.press("Runs")
    assert me.rack[0].startswith("R11 R12 R13 . B10 B11 B12 . K10 K11 K12")


def test_an_okey_turns_face_down_and_up_again(me, adding):
    slot = me.slot_of("Y2")
    me.click(me.slot(slot), Qt.MouseButton.RightButton)
    assert adding.own.rack.written()[slot] == "~Y2"
    me.keys("V")
    assert adding.own.rack.written()[slot] == "Y2"


def test_a_hint_is_shown_on_the_table_and_paid_for_once(me, advised_to_open):
    table = me.sit(OPENER)
    me.press("Ask the Master")
    me.wait(lambda: table.controller.hint)
    me.keys("H")
    marked = [piece for _, piece in table.handling.hand.grid.pieces() if Mark.HINTED in piece.mark]
    assert len(marked) == 9
    assert table.hint_panel.banner.text == hint_text(table.controller.hint) != ""
    assert table.hint_panel.button.text() == "Ask the Master · 2 left"


def test_a_forced_draw_costs_no_hint(me):
    table = me.sit(CLOSED, stock="B9 K9 R13", moves=["discard K13", *TO_TAKE["moves"][1:]])
    me.keys("H")
    assert "Draw first" in table.note.text
    assert table.controller.hints.left == 3


def test_the_neighbours_last_moves_stay_marked(me, adding):
    marked = [piece for _, piece in adding.views.cloth.grid.pieces() if Mark.FRESH in piece.mark]
    assert len(marked) == 12


def test_pieces_travel_and_then_everything_rests(me):
    me.window.context.change_settings(animation="fast")
    table = me.sit(OPENER)
    me.keys("O")
    assert len(table.views.cloth.away) == 9
    TIME.advance(50)
    assert table.motion.busy
    assert table.views.cloth.away
    TIME.advance(1000)
    assert not table.motion.busy
    assert not table.views.cloth.away

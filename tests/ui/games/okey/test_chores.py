"""What the rack and the cloth do for the player."""

from itertools import combinations

import pytest
from PySide6.QtCore import QPointF, QRectF

from cardak.engine.tiles import Colour, Tile
from cardak.present.display import Lane, Mark
from cardak.storage.records import SavedGame
from tests.engine.okey.positions import stacked, stacked_match
from tests.ui.games.okey.deals import ADDER, CLOSED, MELDS, NEIGHBOUR, OPENER, TO_ADD
from tests.ui.games.okey.hands import PLAYERS
from tests.ui.pictures import assert_drawn_as_if_whole


@pytest.fixture
def adding(me):
    return me.sit(ADDER, NEIGHBOUR, **TO_ADD)


def backs(rack):
    return [piece.what for _, piece in rack.grid.pieces()]


def test_the_neighbours_racks_hold_their_tiles_and_show_none(adding):
    racks = [backs(rack) for rack in adding.views.racks.values()]
    assert racks == [[None] * 9, [None] * 21, [None] * 21]


def test_a_neighbours_melds_set_off_from_their_rack(me):
    me.window.context.change_settings(animation="slow")
    table = me.sit(ADDER, NEIGHBOUR, stock=TO_ADD["stock"], moves=["discard B1"])
    me.wait(lambda: table.views.cloth.away)
    rack, flights = QRectF(table.views.racks[1].geometry()), table.motion._flights.items()
    starts = [flight.start for (view, _), flight in flights if view is table.views.cloth]
    assert len(starts) >= 9
    assert sum(not rack.contains(start) for start in starts) <= 1  # The tile that was just drawn.


@pytest.mark.parametrize(
    "lanes",
    [
        [[3, 4, 3, 4, 3, 3], [4, 3, 3, 6, 4], [11, 3, 3, 3], [3, 3, 4, 5, 5]],
        [[2] * 10, [3] * 7, [13, 7], [4, 4, 4, 4, 3]],
    ],
)
def test_eighty_tiles_are_readable_in_the_smallest_window(adding, lanes):
    views, numbers = adding.views, iter(range(40))
    views.cloth.set_lanes([Lane("", "", tuple(next(numbers) for _ in lane)) for lane in lanes])
    sizes = enumerate(size for lane in lanes for size in lane)
    tile = Tile(Colour.RED, 13)
    views.cloth.grid.set_rows(
        [[views.tiles.piece((m, n), tile) for n in range(s)] for m, s in sizes]
    )
    tiles = [spot.rect for spot in views.cloth.spots.values()]
    assert len(tiles) == 80
    assert min(rect.width() for rect in tiles) >= 22
    assert all(QRectF(views.cloth.geometry()).contains(rect) for rect in tiles)
    everything = [*tiles, views.stock.top, views.indicator.top]
    assert not any(one.intersects(other) for one, other in combinations(everything, 2))


def test_sorts_are_undone_to_the_players_own_arrangement_with_the_tiles_held_now(me):
    table = me.sit(CLOSED)
    assert not table.controls.undo_sort.isEnabled()
    me.drag(me.tile("Y3"), me.slot(31))
    own = [name if name != "K13" else "" for name in table.own.rack.written()]
    me.keys("P", "R")
    me.double_click(me.tile("K13"))
    me.click_on(table.controls.undo_sort)
    assert table.own.rack.written() == own
    me.keys("Z")
    assert table.note.text == "There is no sort to undo."


@pytest.mark.parametrize("wanted", [False, True])
def test_a_drawn_tile_joins_its_run_if_the_player_wishes(me, wanted):
    me.window.context.change_settings(place_drawn=wanted)
    moves = ["discard Y6", "draw", "discard B9", "draw", "discard K9", "draw", "discard Y8"]
    me.sit(OPENER, stock="B9 K9 Y8 R10", moves=moves)
    me.keys("D")
    assert ("R10 R11 R12 R13" in me.rack[0]) == wanted


def test_the_points_in_hand_show_once_the_player_has_opened(me):
    table = me.sit(OPENER)
    assert not table.views.tally.isVisible()
    me.keys("O")
    assert table.views.tally.accessibleName() == "81 points are still in your hand."
    assert table.views.tally.isVisible()


@pytest.mark.parametrize(("swaps", "marked"), [({}, ["Y11"]), ({"swaps": "off"}, [])])
def test_a_tile_that_frees_an_okey_is_marked(me, swaps, marked):
    pieces = me.sit(ADDER, NEIGHBOUR, **TO_ADD, **swaps).views.rack.grid.pieces()
    assert [str(piece.what) for _, piece in pieces if Mark.SWAP in piece.mark] == marked


@pytest.mark.parametrize("way", ["mouse", "keys"])
def test_pointing_at_a_tile_lights_its_meld_and_counts_it(me, adding, way):
    def point(name):
        me.carry(me.tile(name)) if way == "mouse" else me.walk_to(me.slot_of(name))

    point("R10")
    (lit,) = adding.pointer.lit
    assert lit.contains(adding.views.cloth.meld_place(0))
    assert adding.pointer.text == "1 of 2 seen"
    point("K3")
    assert adding.pointer.isVisible()
    assert not adding.pointer.lit
    me.carry(me.tile("R1"))
    me.carry(QPointF(5, 5))
    assert not adding.pointer.isVisible()


def test_the_penalty_warning_lights_the_meld_and_covers_none(me, adding):
    me.double_click(me.tile("R10"))
    (lit,) = me.top.lit
    assert lit.contains(adding.views.cloth.meld_place(0))
    assert not me.top.panel.geometry().intersects(adding.views.cloth.geometry())


def test_a_hint_stands_its_melds_together_until_that_is_undone(me, advised_to_open):
    table = me.sit(OPENER)
    me.keys("P")
    me.drag(me.tile("Y4"), me.slot(31))
    scattered = me.rack
    me.press("Ask the Master")
    me.wait(lambda: table.controller.hint)
    assert sorted(me.rack[0].split(" . ")[:3]) == sorted(MELDS.split(", "))
    me.keys("Z")
    assert me.rack == scattered


def test_the_table_says_who_is_nearly_out(me):
    laid = "Y7 Y8 Y9 Y10 Y11 Y12 Y13, B1 B2 B3 B4 B5 B6 B7 B8, K1 K2 K3 K4"
    moves = ["discard K13", "draw", f"lay {laid}", "discard R13", "draw", "discard R12", "draw"]
    table = me.sit(CLOSED, f"{laid} R2 R6", stock="R13 R12 R9", moves=moves)
    me.wait_for_turn()
    assert table.note.text == "Cavit is down to 2 tiles."


def test_the_table_says_when_the_last_draw_has_come(me):
    table, said = me.sit(CLOSED), {}
    while me.wait_for_turn():
        if table.may_draw():
            caption = table.views.stock.accessibleName()
            said[table.view.table.stock] = "last draw" in table.note.text, caption == "Last draw"
            me.keys("D")
        table.player.play(f"discard {table.view.hand[-1]}")
    assert min(said) <= 4
    assert said == {stock: (stock <= 4, stock <= 4) for stock in said}


def test_the_tiles_style_is_chosen_at_the_table(me):
    me.sit(OPENER)
    before = me.rack
    me.click_on(me.screen.controls.tile_style)
    assert all(piece.face.traditional for _, piece in me.screen.views.rack.grid.pieces())
    assert (me.window.context.settings.tiles, me.rack) == ("traditional", before)
    me.keys("L")
    assert me.window.context.settings.tiles == "shapes"


def test_a_picture_that_is_drawn_in_parts_is_the_same_as_one_drawn_whole(me, adding):
    views = [adding.views.rack, adding.views.cloth, *adding.views.racks.values()]
    for act in (
        lambda: me.click(me.tile("Y11")),
        lambda: me.keys("Escape", "Right", "P"),
        lambda: me.lift(me.tile("K7"), me.slot(1)),
        me.let_go,
        lambda: me.keys("A", "O"),
        lambda: me.keys("U", "R"),
    ):
        act()
        assert_drawn_as_if_whole(views)


def test_the_cloth_stops_inviting_an_opening_when_a_discard_ends_the_deal(me):
    match = stacked_match(stacked(CLOSED), PLAYERS)
    while True:
        player, view = match.to_move[0], match.view(match.to_move[0])
        move = f"discard {view.hand[-1]}" if view.table.turn.has_tile else "draw"
        if (after := match.play(player, move)).view(0).table.over:
            break
        match = after
    me.window.navigator.sit_down(SavedGame(match))
    table = me.screen
    assert "Open here" in table.views.cloth.accessibleDescription()
    assert table.player.play(move)
    assert table.controller.deal_over
    assert table.views.cloth.accessibleDescription().endswith("Not opened")

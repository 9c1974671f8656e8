"""Arranging the hand, and what it tells."""

import pytest
from PySide6.QtCore import QPointF, Qt

from tests.ui.games.gin.hands import KNOCKER, GinHands, idled, stacked_match
from tests.ui.pictures import assert_drawn_as_if_whole

BY_MELDS = "2s 3s 4s 7h 8h 9h Jc Jd Js 4d"


def marks(me):
    return [(mark.start, mark.length, mark.text) for mark in me.screen.handling.hand.brackets]


@pytest.mark.parametrize(
    ("button", "key", "hand"),
    [
        ("By suit", "S", "Jc 4d Jd 2s 3s 4s Js 7h 8h 9h"),
        ("By rank", "R", "2s 3s 4d 4s 7h 8h 9h Jc Jd Js"),
    ],
)
def test_sorting(me, button, key, hand):
    me.sit()
    me.press(button)
    assert me.hand == hand
    me.keys("M")
    assert me.hand == BY_MELDS
    me.keys(key)
    assert me.hand == hand


def test_melds_are_marked_wherever_their_cards_lie(me):
    me.sit()
    assert marks(me) == [(0, 3, "Run"), (3, 3, "Run"), (6, 3, "Set"), (9, 1, "4")]
    me.keys("R")
    assert marks(me)[:3] == [(0, 2, "Run"), (2, 1, "4"), (3, 1, "Run")]


def test_neighbours_make_room_for_a_dragged_card_and_escape_puts_it_back(me):
    me.sit()
    me.lift(me.card("4d"), me.card("3s"))
    assert me.hand.startswith("2s 4d 3s")
    me.keys("Escape")
    me.let_go()
    assert me.hand == BY_MELDS
    me.drag(me.card("4d"), me.card("3s"))
    assert me.hand.startswith("2s 4d 3s")


def test_a_hand_that_is_drawn_in_parts_is_the_same_as_one_drawn_whole(me):
    views = me.sit().views
    for act in (
        lambda: me.click(me.card("4d")),
        lambda: me.keys("Escape", "R"),
        lambda: me.lift(me.card("4d"), me.card("9h")),
        me.let_go,
        lambda: me.keys("D", "Left"),
        lambda: me.keys("Left", "M"),
        lambda: me.keys("X"),
        me.wait_for_turn,
    ):
        act()
        assert_drawn_as_if_whole([views.hand, *views.fans.values()])


def test_a_meld_moves_whole_by_its_mark_or_with_shift(me):
    me.sit()
    me.drag(me.beneath("Jc"), me.beneath("2s"))
    assert me.hand == "Jc Jd Js 2s 3s 4s 7h 8h 9h 4d"
    me.drag(me.card("7h"), me.card("Jc"), Qt.KeyboardModifier.ShiftModifier)
    assert me.hand == "7h 8h 9h Jc Jd Js 2s 3s 4s 4d"


def test_clicks_and_keys_move_cards_in_a_neighbours_turn(me):
    table = me.sit(moves=["draw", "discard Kd"])
    table.controller.covered.emit(True)
    me.click(me.card("4d"))
    me.click(me.above("2s"))
    assert me.hand.startswith("4d 2s 3s")
    me.walk_to("4d")
    me.keys("Shift+Right", "Shift+Right")
    assert me.hand.startswith("2s 3s 4d 4s")
    me.keys("Space", "Left", "Left", "Space")
    assert me.hand.startswith("4d 2s 3s")
    assert not table.view.on_turn


def test_a_drawn_card_is_sorted_in_until_the_player_places_one(me):
    me.sit(stock="5s")
    me.keys("D")
    assert me.hand.startswith("2s 3s 4s 5s")
    me.sit(stock="5s")
    me.drag(me.card("4d"), me.card("2s"))
    me.keys("D")
    assert me.hand == "4d 2s 3s 4s 7h 8h 9h Jc Jd Js 5s"


def test_the_mouse_and_the_cursor_show_the_deadwood_without_a_card(me):
    table = me.sit(stock="2c", moves=["draw"])
    me.carry(me.card("2c"))
    assert table.handling.hand.tag[1:] == (4, True)
    assert "2 of clubs" in table.prompt.text
    me.carry(QPointF(5, 5))
    assert table.handling.hand.tag is None
    me.walk_to("8h")
    assert table.handling.hand.tag[1:] == (22, False)


@pytest.mark.parametrize(
    ("upcard", "gauge", "limit"),
    [("6c", "Deadwood 4 · knock at 6", "Knock at 6"), ("Ad", "Deadwood 4 · Gin only", "Gin only")],
)
def test_the_limit_stays_on_show_when_the_first_card_is_covered(me, upcard, gauge, limit):
    table = me.sit(upcard=upcard, moves=["draw", "discard Kd", "draw", "discard Ks"])
    assert (table.views.gauge.text, table.views.plaque.lines[0]) == (gauge, limit)


def test_the_order_survives_a_restart(me, launch, qtbot):
    me.sit(stock="2c", moves=["draw"])
    me.drag(me.card("2c"), me.card("3s"))
    hand = me.hand
    me = GinHands(qtbot, launch())
    me.window.navigator.resume("gin")
    assert me.hand == hand
    assert hand.startswith("2s 2c")


@pytest.mark.parametrize(
    "saved",
    [
        {"cards": 7, "sort": [], "by_hand": True},
        {"cards": ["4d", "4d", "Kd", None, ["2s"], {}], "by_hand": True},
        {"cards": "4d", "sort": "colour"},
    ],
)
def test_a_spoiled_order_loses_no_card(me, saved):
    me.sit_at(stacked_match(), table=saved)
    assert sorted(me.hand.split()) == sorted(KNOCKER.split())


def test_sorts_are_undone_to_the_players_own_order(me):
    me.sit()
    me.drag(me.card("4d"), me.card("3s"))
    own = me.hand
    me.keys("S", "R", "Z")
    assert me.hand == own


@pytest.mark.parametrize("move", ["knock Kd", "discard Kd"])
def test_a_hint_to_knock_brings_the_melds_together(me, monkeypatch, move):
    controller = me.sit(moves=["draw"]).controller
    me.keys("R")
    monkeypatch.setattr(type(controller), "hinted_moves", [move])
    controller.hinted.emit()
    assert me.hand.startswith(BY_MELDS.removesuffix("4d")) == move.startswith("knock")


@pytest.mark.parametrize(
    ("stock", "final", "warned"), [(4, True, True), (6, True, False), (4, False, False)]
)
def test_only_the_last_draw_of_the_last_stock_is_announced(me, stock, final, warned):
    match = stacked_match(moves=["draw", "discard Kd"], no_new_stock=final)
    match = match.play(1, "take").play(1, f"discard {match.view(1).hand[0]}")
    table = me.sit_at(idled(match, lambda public: public.stock == stock + 1))
    me.wait_for_turn()
    assert table.view.table.stock == stock
    assert ("last draw" in table.note.text) == warned

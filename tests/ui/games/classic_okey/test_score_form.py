"""Keeping the score of Classic Okey."""

import pytest
from PySide6.QtWidgets import QApplication

from cardak.ui.screens.scorebook.export import rows
from tests.ui.screens.scorebook.test_scorebook import Scribe


@pytest.fixture
def me(qtbot, window):
    return Scribe(qtbot, window)


def test_by_keyboard_the_totals_count_down(me):
    me.start("Classic Okey", "Ali", "Bora", "Can", "Derya")
    assert me.written == ["20 20 20 20"]
    me.keys("Return", "Right", "Tab", "Space", "Tab", "Tab", "Right", "Right")
    assert me.preview == "−1 −4 −5 −5"
    assert "Bora shows the indicator's twin." in me.reads()
    me.keys("Return")
    assert me.written == ["−1 −4 −5 −5", "19 16 15 15"]
    assert me.screen.standing.text == "Ahead: Ali"
    assert [book.totals for book in me.saved] == [(19, 16, 15, 15)]


def test_by_mouse_the_game_ends_below_zero(me):
    me.start("Classic Okey", "Ali", "Bora", count=2)
    for _ in range(3):
        for text in ("Write a deal", "Bora", "Seven pairs", "The last tile", "Write it down"):
            me.press(text)
    assert me.written == ["−8 0"] * 3 + ["−4 20"]
    assert me.screen.standing.text == "Won by: Bora"


def test_coloured_deals_ask_for_the_colours_that_now_count(me):
    me.start("Classic Okey", "Ali", "Bora", count=2)
    me.keys("Return", "Right", "Return")
    me.press("Names and rules")
    me.press("Change the rules")
    me.keys("Down", "Down", "Space")
    for text in ("Done", "Save", "Write it down"):
        me.press(text)
    assert "Choose the indicator's colour." in me.reads()
    assert QApplication.focusWidget().text() == "Not chosen"
    me.press("Red")
    me.press("Write it down")
    assert me.written == ["0 −4", "20 16"]


def test_the_columns_of_the_export_add_up_from_the_starting_points(me):
    me.open("classic_okey")
    table = list(rows(me.screen.book))
    assert [row[:5] for row in table[1:]] == [
        ["Starting points", 15, 15, 15, 15],
        [1, -1, -4, -1, -4],
        [2, 0, 0, 0, 0],
        [3, -8, -2, -8, -2],
        ["Total", 6, 9, 6, 9],
        ["Team total", 12, 18, 12, 18],
        ["Place", 2, 1, 2, 1],
    ]
    assert table[3][5] == "Nobody finished."
    assert table[4][5] == (
        "Cavit finishes with seven pairs. Łucja shows the indicator's twin. Losses are doubled."
    )

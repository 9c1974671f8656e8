"""A hint is a whole turn. The Master's answers are made by hand here."""

import pytest

from cardak.bots.hint import Alternative, Hint
from cardak.present.games import presenter
from cardak.session.host import table as hosted_table
from cardak.ui.games.registry import GAME_UI
from cardak.ui.table import hint_panel
from tests.ui.games.classic_okey.hands import ClassicHands
from tests.ui.games.gin.hands import GinHands
from tests.ui.games.okey.deals import ADDER, NEIGHBOUR, OPENER, TO_ADD
from tests.ui.games.okey.hands import OkeyHands
from tests.ui.games.pineapple.hands import PineappleHands, match_of


@pytest.fixture
def asked(window, monkeypatch):
    """What takes the answer to each question for a hint. The computer players never answer."""
    waiting = []

    def ask(question, answered):
        if question.bot is None:
            waiting.append(answered)

    monkeypatch.setattr(window.context.bot_process, "ask", ask)
    for game in GAME_UI:
        monkeypatch.setattr(presenter(game).words, "hint_text", lambda hint: hint.reason)
    return waiting


def test_an_okey_turn_is_numbered_and_advances_for_one_hint(qtbot, window, asked):
    me = OkeyHands(qtbot, window)
    table = me.sit(ADDER, NEIGHBOUR, **TO_ADD)
    banner, guide = table.hint_panel.banner, table.hint_panel.guide
    me.keys("H")
    assert (banner.text, table.controller.hints.left) == ("The Master is thinking.", 3)
    others = (
        Alternative(("add R10 0", "discard B1"), 0.4, 0.5),
        Alternative(("discard K7",), 9.26, 1),
    )
    asked.pop()(Hint("add R10 0", "Because.", then=("swap Y11 3", "discard K7"), others=others))
    assert banner.text == "Because."
    assert list(map(str, banner.lines)) == [
        "Or: add red 10 · discard blue 1 too close to call",
        "Or: discard black 7 costs 9.3",
    ]
    assert [route.groups for route in guide.routes] == [
        [[me.tile(t)]] for t in ("R10", "Y11", "K7")
    ]
    assert guide.routes[1].goal.contains(table.views.cloth.meld_place(3))
    assert guide.routes[2].goal == table.views.own_pile.top
    me.by_mouse("add R10 0")
    me.drag(me.tile("K7"), me.slot(31))
    assert [route.groups for route in guide.routes] == [[[me.tile("Y11")]], [[me.slot(31)]]]
    assert (banner.text, list(banner.lines)) == ("Because.", [])
    me.by_mouse("swap Y11 3")
    me.by_mouse("discard K7")
    assert (banner.isVisible(), guide.isVisible()) == (False, False)
    assert (asked, table.controller.hints.left) == ([], 2)


def test_a_classic_take_and_finish_lead_to_the_rack_and_the_indicator(
    qtbot, window, asked, monkeypatch
):
    monkeypatch.setattr(hint_panel, "has_master", lambda game: True)
    me, hand = ClassicHands(qtbot, window), "R1 R2 R3 R4 K7 B7 Y7 B11 B12 B13 K9 K10 K11 Y9 Y13"
    table = me.sit(hand, seats=2, stock="R5", moves=["discard Y13", "draw", "discard R5"])
    views, guide = table.views, table.hint_panel.guide
    me.keys("H")
    others = (Alternative(("draw",), 2, 0.1),)
    asked.pop()(Hint("take", "Because.", then=("finish Y9",), others=others))
    assert list(map(str, table.hint_panel.banner.lines)) == ["Or: draw from the stock costs 2.00"]
    assert [route.groups for route in guide.routes] == [[[views.left_pile.top]], [[me.tile("Y9")]]]
    me.by_mouse("take")
    assert [route.goal for route in guide.routes] == [views.indicator.top]
    me.by_mouse("finish Y9")
    assert not guide.isVisible()


def test_open_lays_the_hinted_melds_and_leaving_the_plan_is_free(qtbot, window, asked):
    me = OkeyHands(qtbot, window)
    table = me.sit(OPENER)
    lay = table.own.legal.runs
    lay = str(type(lay)(lay.melds[::-1]))
    me.keys("H")
    asked.pop()(Hint(lay, "Open.", then=("discard Y4",)))
    assert list(map(len, table.hint_panel.guide.routes[0].groups)) == [3, 3, 3]
    me.press("Open with the marked melds")
    assert me.moves == [lay]
    me.press("Undo")
    me.wait(lambda: asked)
    asked.pop()(Hint("discard Y4", "Wait."))
    assert (table.hint_panel.banner.text, table.controller.hints.left) == ("Wait.", 2)


def test_after_a_hinted_draw_the_master_goes_on_with_the_new_card(qtbot, window, asked):
    me = GinHands(qtbot, window)
    table = me.sit(upcard="3d")
    me.keys("H")
    asked.pop()(Hint("draw", "Draw."))
    me.keys("D")
    me.wait(lambda: asked)
    asked.pop()(Hint("discard Kd", "The king."))
    assert table.hint_panel.guide.routes[0].groups[0][0].topLeft() == me.card("Kd").topLeft()
    assert table.controller.hints.left == 2


def test_a_hint_that_comes_after_the_move_is_neither_shown_nor_paid(qtbot, window, asked):
    me = GinHands(qtbot, window)
    table = me.sit(upcard="3d")
    me.keys("H", "D")
    asked.pop()(Hint("take", "Take."))
    assert (table.hint_panel.banner.text, table.controller.hints.left) == ("", 3)


def test_a_pineapple_card_that_leaves_its_hinted_box_is_pointed_back(qtbot, window, asked):
    me = PineappleHands(qtbot, window)
    table = me.sit(match_of().dealt_from(0))
    cards = " ".join(map(str, table.view.dealt))
    me.keys("H")
    asked.pop()(
        Hint(f"place //{cards}", "Low.", others=(Alternative((f"place /{cards}/",), 2, 1),))
    )
    assert (table.own.draft.added.bottom, table.hint_panel.guide.routes) == (table.view.dealt, [])
    assert str(table.hint_panel.banner.lines[0]).startswith("Or: middle ")
    me.drag(me.card(table.view.dealt[0]), me.box(0))
    assert [route.goal for route in table.hint_panel.guide.routes] == [me.box(2)]


def test_a_late_computer_player_is_seen_to_think(qtbot, window, asked, monkeypatch):
    monkeypatch.setattr(hosted_table, "LATE_S", 0)
    me = GinHands(qtbot, window)
    table = me.sit(moves=["draw", "discard Kd"])
    me.wait(lambda: table.hint_panel.banner.text)
    assert table.hint_panel.banner.text == "Cavit is thinking."

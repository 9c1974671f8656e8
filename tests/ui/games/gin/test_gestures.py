"""Every move by drag, click and key, with the refusals and the warnings."""

import pytest

from cardak.present.display import Mark
from cardak.present.gin.words import hint_text
from tests.engine.gin.positions import NINE, SCATTERED
from tests.engine.gin.test_default_knock import SETS, SQUARE
from tests.ui.games.gin.hands import names

GIN = f"{NINE} Th"
WAYS = {
    "drag": lambda me, move, card: me.drag(me.card(card), me.place_of(move)),
    "click": lambda me, move, card: (me.click(me.card(card)), me.click(me.place_of(move))),
    "keys": lambda me, move, card: me.by_keys(move),
}


@pytest.mark.parametrize(("step", "key", "card"), [("draw", "D", "Kd"), ("take", "T", "6c")])
def test_drawing_and_taking(me, step, key, card):
    me.sit()
    me.lift(me.place_of(step), me.screen.handling.hand.place((0, 0)).translated(-30, 0))
    assert me.screen.handling.hand.grid.piece((0, 0)) is None
    me.let_go()
    assert (me.moves, me.hand.split()[0]) == ([step], card)
    me.sit()
    me.double_click(me.place_of(step))
    assert me.moves == [step]
    me.sit()
    me.keys(key)
    assert me.moves == [step]


def test_a_card_put_back_on_its_pile_is_not_taken(me):
    me.sit()
    me.drag(me.place_of("take"), me.place_of("take"))
    assert me.moves == []


def test_a_lifted_discard_that_gets_covered_takes_nothing(me):
    table = me.sit(moves=["draw", "discard Kd", "draw"])
    table.controller.covered.emit(True)
    me.lift(me.place_of("take"), me.card("8h"))
    table.controller.covered.emit(False)
    me.wait_for_turn()
    me.let_go()
    assert me.moves == ["draw", "discard Kd"]


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("move", ["discard 2c", "knock 2c"])
def test_discarding_and_knocking(me, way, move):
    me.sit(stock="2c", upcard="5c", moves=["draw"])
    WAYS[way](me, move, "2c")
    assert me.moves[-1].startswith(move)


def test_the_short_ways(me):
    for act, move in [
        (lambda: me.double_click(me.card("2c")), "discard 2c"),
        (lambda: (me.walk_to("2c"), me.keys("X")), "discard 2c"),
        (lambda: me.keys("K"), "knock 4d"),
        (lambda: me.click(me.place_of("knock")), "knock 4d"),
        (lambda: (me.click(me.card("2c")), me.press("Knock")), "knock 2c"),
    ]:
        me.sit(stock="2c", upcard="5c", moves=["draw"])
        act()
        assert me.moves[-1].startswith(move)


def test_the_knock_area_is_lit_only_for_a_legal_knock(me):
    assert me.sit(moves=["draw"]).views.middle.knock.accessibleName() == "Knock here"
    assert me.sit(upcard="3d", moves=["draw"]).views.middle.knock.accessibleName() == "Knock area"


@pytest.mark.parametrize("way", ["drag", "click"])
@pytest.mark.parametrize(
    ("deal", "move", "words"),
    [
        ({"moves": ["draw"]}, "knock 4d", "misses by 4"),
        ({"moves": ["draw"], "upcard": "Ad"}, "knock Kd", "gin only, and that knock misses by 4"),
        ({"moves": ["take"]}, "discard 6c", "6 of clubs was just taken"),
        ({}, "knock 4d", "Draw or take a card first"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(me, way, deal, move, words):
    table = me.sit(**deal)
    before = me.hand, me.moves
    WAYS[way](me, move, move.split()[1])
    assert words in table.note.text
    assert (me.hand, me.moves) == before


def test_the_first_card_can_be_passed(me):
    table = me.sit(first_card_offered=True)
    me.keys("D")
    assert "take it or pass" in table.note.text
    me.press("Pass")
    assert me.moves == ["pass"]
    me.sit(first_card_offered=True)
    me.keys("P")
    assert me.moves == ["pass"]


@pytest.mark.parametrize(
    ("button", "last"),
    [("Go gin", "knock Kd"), ("Discard anyway", "discard Kd"), ("Cancel", "draw")],
)
def test_a_discard_that_passes_up_gin_asks_first(me, button, last):
    me.sit(GIN, SCATTERED, moves=["draw"])
    me.double_click(me.card("Kd"))
    assert "You have gin" in me.reads()
    me.press(button)
    assert me.moves[-1].startswith(last)


def test_a_mere_knock_that_passes_up_gin_asks_too(me):
    me.sit(GIN, SCATTERED, upcard="Tc", moves=["draw"])
    me.drag(me.card("Th"), me.place_of("knock"))
    assert "Knock anyway" in me.reads()


def test_big_gin_needs_no_discard(me):
    table = me.sit(GIN, SCATTERED, stock="5s", moves=["draw"], big_gin=True)
    me.drag(me.card("5s"), me.place_of("knock"))
    assert "You have Big Gin" in me.reads()
    me.keys("Escape")
    me.press("Big Gin!")
    assert table.view.showdown.big_gin


def test_no_choice_is_offered_when_other_melds_would_only_cost_points(me):
    me.sit("7h 8h 9h Th Jh Ac Ad As Ah 2c", "3c 5c 7c 9c Jc 3d 5d 7d 9d Qs", moves=["draw"])
    me.keys("K")
    assert me.moves[-1] == "knock Kd: Ac Ad Ah As, 7h 8h 9h Th Jh"


def test_the_knocker_may_choose_other_melds(me):
    table = me.sit("7h 8h 9h Ac Ad As 2s 3s 4s 2d", SCATTERED.replace("Ac", "Tc"), moves=["draw"])
    me.keys("K")
    assert "Deadwood 2 · knock at 6" in me.reads()
    me.press("Next")
    assert names(me.top.fan).startswith("As 2s 3s 4s")
    me.press("Knock")
    assert table.view.showdown.hands[0].deadwood == 4


def test_the_melds_that_take_the_fewest_lay_offs_are_offered_first(me):
    me.sit(*SQUARE, upcard="Ks", stock="Qs", moves=["draw"])
    me.keys("K")
    me.press("Knock")
    assert me.moves[-1] == SETS


def test_a_hint_marks_its_card_and_place_and_costs_one(me):
    table = me.sit(upcard="3d", moves=["draw"])
    me.keys("H")
    me.wait(lambda: table.controller.hint)
    hinted = [str(p.what) for _, p in table.handling.hand.grid.pieces() if Mark.HINTED in p.mark]
    assert hinted == table.controller.hint.move.split()[1:]
    assert [route.goal for route in table.hint_panel.guide.routes] == [table.views.middle.pile.top]
    assert table.hint_panel.banner.text == hint_text(table.controller.hint) != ""
    assert table.controller.hints.left == 2

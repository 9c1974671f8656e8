import re

import pytest
from PySide6.QtGui import QAccessible

from cardak.engine.cards import DECK, read_card
from cardak.present.cards import card_name
from cardak.storage.records import SavedGame
from tests.ui.access.audit import interface
from tests.ui.games.gin.hands import GinHands, stacked_match
from tests.ui.games.okey.hands import OkeyHands
from tests.ui.test_languages import position

pytestmark = pytest.mark.usefixtures("unpainted")

Role, Text = QAccessible.Role, QAccessible.Text


def tree(node):
    yield node
    for number in range(node.childCount()):
        if not (child := node.child(number)).state().invisible:
            yield from tree(child)


def all_words(me):
    """Whatever a reader can get at: the tree, and the screen as text."""
    nodes = tree(interface(me.window.stack))
    words = [node.text(kind) for node in nodes for kind in (Text.Name, Text.Description)]
    return "\n".join([*words, *as_text(me)])


def as_text(me):
    me.keys("F3")
    lines = [me.top.list.item(row).text() for row in range(me.top.list.count())]
    me.keys("F3")
    return lines


@pytest.fixture
def gin(qtbot, window):
    return GinHands(qtbot, window)


def test_a_hand_is_a_list_of_named_pieces_with_a_cursor(gin, ear):
    table = gin.sit()
    hand = interface(table.handling.hand)
    items = list(tree(hand))[1:]
    assert (hand.role(), hand.text(Text.Name)) == (Role.List, "Your hand")
    assert {item.role() for item in items} == {Role.ListItem}
    assert [item.text(Text.Name) for item in items] == list(map(card_name, table.own.order.cards))
    ear.heard()
    gin.keys("Right")
    assert ear.heard() == items[1].text(Text.Name)
    assert [item.state().focused for item in items[:3]] == [False, True, False]
    middle = items[1].rect().center()
    assert table.handling.hand.cell_at(table.mapFromGlobal(middle).toPointF()) == (0, 1)
    assert hand.indexOfChild(hand.childAt(middle.x(), middle.y())) == 1
    gin.keys("Space")
    assert [item.state().selected for item in items[:3]] == [False, True, False]


def test_a_turn_is_told_from_the_draw_to_the_opponents_discard(gin, ear):
    gin.sit()
    assert ear.heard().endswith("Your turn: draw from the stock, or take the 6 of clubs.")
    gin.keys("K")
    assert ear.heard() == gin.screen.note.text != ""
    gin.keys("D")
    assert "You draw from the stock. You get: king of diamonds." in ear.heard()
    gin.walk_to("Kd")
    gin.keys("Return")
    assert re.search(r"Picked up: king of diamonds \(new\)\. Discard: Enter plays", ear.heard())
    gin.keys("Tab")
    assert ear.heard().startswith("Knock: Enter plays it")
    gin.window.context.skip_pauses = False
    gin.keys("Tab", "Return")
    gin.wait(lambda: len(gin.screen.view.table.discards) == 2)
    thrown = card_name(gin.screen.view.table.top)
    assert re.search(f"Cavit (draws|takes) .* Cavit discards the {thrown}. Your turn", ear.heard())


def test_the_scores_are_told_and_the_showdown_is_a_named_dialog(gin, ear):
    gin.sit(moves=["draw"])
    gin.by_keys("knock Kd")
    gin.wait_for_sheet()
    own, other = gin.screen.controller.match.totals
    assert f"You: {own}, total {own}. Cavit: {other}, total {other}." in ear.heard()
    sheet = interface(gin.top)
    assert (sheet.role(), sheet.text(Text.Name)) == (Role.Dialog, gin.top.title.text())
    gin.press("The sums")
    sums = interface(gin.top)
    assert [one.text(Text.Name) for one in tree(sums) if one.role() == Role.List] == [
        "You",
        "Cavit",
    ]


def test_the_okey_table_can_be_read_whole(qtbot, window):
    me = OkeyHands(qtbot, window)
    window.navigator.sit_down(SavedGame(position("okey", "turn")))
    public, lines = me.screen.view.table, as_text(me)
    owners = [me.screen.people[me.screen.controller.seating[seat]].name for seat in public.owners]
    assert (
        [line.partition(" has opened")[0] for line in lines if "opened (" in line] == owners != []
    )
    assert {f"Draw: {public.stock}", "You: 21 tiles, total 0, to move"} < set(lines)
    for start in ("Indicator: ", "Okey is ", "Your discards: ", "Meld (", "Your turn: "):
        assert any(line.startswith(start) for line in lines), start


def test_the_place_that_is_aimed_at_is_told_with_what_lies_there(person, window, ear):
    window.navigator.sit_down(SavedGame(position("pineapple", "turn")))
    top = card_name(person.screen.view.board.top[0])
    ear.heard()
    person.keys("Return")
    assert re.search(rf"Picked up: .*\. top \(.*\): {top}\. .*top.*: Enter plays it", ear.heard())


def test_pineapple_tells_which_cards_an_opponent_places(person, window, ear):
    window.navigator.sit_down(SavedGame(position("pineapple", "turn")))
    table, before = person.screen, person.screen.view.boards
    ear.heard()
    table.player.play(person.advice())
    person.wait_for_turn()
    heard = ear.heard()
    for seat, (old, new) in enumerate(zip(before, table.view.boards, strict=True)):
        placed = [card_name(card) for card in set(new.cards) - set(old.cards)]
        if seat != table.view.seat:
            assert f"{table.people[table.controller.seating[seat]].name} places 2 cards." in heard
            assert [name in heard for name in placed] == [True, True]


@pytest.mark.parametrize("game", ["gin", "pineapple"])
def test_no_card_that_the_seat_cannot_see_is_named(person, window, ear, game):
    window.navigator.sit_down(SavedGame(position(game, "turn")))
    if game == "gin":
        person.keys("I")
    view, words = person.screen.view, all_words(person) + ear.heard()
    if game == "gin":
        seen = {*view.hand, view.table.upcard, *(one.card for one in view.table.discards)}
    else:
        seen = set(DECK) - set(view.unseen())
    assert {card for card in DECK if card_name(card) in words} == seen


def test_other_hidden_hands_and_another_stock_read_the_same(gin):
    def told(other, stock):
        own = "Ah 2h 3h 7c 7d 7s Jc Js 9h 4d"
        gin.sit_at(stacked_match((own, other), "6c", stock))
        return all_words(gin)

    first = told("5h 6h Qc Qd Qs 9c 9d 9s 6d 8c", "Kd")
    assert card_name(read_card("Jc")) in first
    assert "hidden card × 10" in first
    assert told("2c 3c 4c 5c Kh Ks Kc Td Ts 8h", "As") == first


def test_nothing_is_prepared_while_no_reader_listens(gin, monkeypatch):
    sent = []
    monkeypatch.setattr(QAccessible, "updateAccessibility", sent.append)
    table = gin.sit()
    gin.keys("D", "Right", "X")
    assert len(gin.moves) == 2
    assert sent == []
    assert [view._reader_items for view in table.motion.views] == [None] * len(table.motion.views)

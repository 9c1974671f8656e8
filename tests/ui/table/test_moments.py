"""Showdowns on the cloth, their bar, and the celebrations."""

import pytest
from PySide6.QtCore import QPointF, QRectF

from cardak.engine.pineapple.view import default_placement
from cardak.present.display import Mark
from cardak.storage.records import SavedGame
from cardak.ui.games.registry import GAME_UI
from cardak.ui.table.result_bar import ResultBar
from cardak.ui.views.banner import Banner
from cardak.ui.views.celebration import Celebration
from tests.engine.gin.positions import NINE
from tests.ui.games.classic_okey.hands import ClassicHands
from tests.ui.games.classic_okey.test_table import READY
from tests.ui.games.gin.hands import DEFENDER, GinHands
from tests.ui.games.okey.deals import MELDS
from tests.ui.games.okey.hands import OkeyHands
from tests.ui.games.pineapple.hands import PineappleHands, match_of
from tests.ui.games.pineapple.test_table import ACES, DEAD, shuffle_for
from tests.ui.test_languages import position
from tests.ui.timers import TIME

WHOLE_HAND = f"{MELDS} Y4 Y5 Y6 B4 B5 B6 K4 K5 K6 R4 R5 R6 K1"


def celebrated(me):
    return [one.moment.occasion for one in me.window.findChildren(Celebration) if one.isVisible()]


def go_gin(qtbot, window):
    me = GinHands(qtbot, window)
    me.sit(f"{NINE} Th", DEFENDER, moves=["draw"]).player.play("knock Kd")
    return me


@pytest.mark.parametrize("game", GAME_UI)
def test_the_bar_covers_no_piece_and_a_showdown_seen_before_is_not_celebrated(person, game):
    person.window.navigator.sit_down(SavedGame(position(game, "end")))
    person.wait_for_sheet()
    bar, table = QRectF(person.top.panel.geometry()), person.screen
    spots = [spot.rect for view in table.motion.views for spot in view.spots.values()]
    assert isinstance(person.top, ResultBar)
    assert spots
    assert not any(map(bar.intersects, spots))
    assert (table.covered, celebrated(person)) == (False, [])


@pytest.mark.parametrize("way", ["click", "Space", "Return"])
def test_a_click_or_a_key_skips_to_the_bar_and_no_further(launch, qtbot, way):
    me = go_gin(qtbot, launch(animation="normal"))
    assert (celebrated(me), me.top) == (["gin"], me.screen)
    me.click(QPointF(60, 300)) if way == "click" else me.keys(way)
    assert (celebrated(me), type(me.top)) == ([], ResultBar)
    assert "Penalty points" in me.reads()
    assert me.screen.views.scores.totals[1] > 0


def test_with_reduced_motion_the_ribbon_stands_still_and_is_heard(window, qtbot, monkeypatch):
    heard, told = [], []
    monkeypatch.setattr(window.context.sounds, "play", heard.append)
    monkeypatch.setattr("cardak.ui.views.celebration.announce", lambda _, text: told.append(text))
    me = go_gin(qtbot, window)
    me.wait_for_sheet()
    picture = window.grab().toImage()
    TIME.advance(700)
    assert (celebrated(me), window.grab().toImage()) == (["gin"], picture)
    TIME.advance(2000)
    assert celebrated(me) == []
    me.press("Final places")
    assert (celebrated(me), heard) == (["win"], ["card", "gin", "win"])
    assert told == ["Gin! You win the hand.", "Victory!"]


def test_stacks_change_when_the_chips_move_and_a_dead_board_is_plainly_dead(launch, qtbot):
    me = PineappleHands(qtbot, launch(animation="fast"))
    match = match_of(stacks=[100, 100]).with_deal((1, 0), [shuffle_for(DEAD, ACES)])
    for _ in range(9):
        match = match.play(match.to_move[0], str(default_placement(match.view(match.to_move[0]))))
    table = me.sit(match)
    views, seen = table.views, []
    table.player.play(str(default_placement(table.view)))
    table.reveal.stepped.connect(
        lambda: seen.append((views.kush[0].kush, views.kush[1].kush, table.motion.busy))
    )
    while table.endings.due:
        TIME.advance(100)
    assert seen[:-1] == [(100, 100, False)] * 4 + [(100, 85, True)]
    assert (seen[-1][:2], celebrated(me)) == ((115, 85), ["fantasy"])
    assert {piece.mark for _, piece in views.boxes[1].grid.pieces()} == {Mark.SPENT}
    assert views.own.groups()[0].label.endswith("Fantasy, +1)")


def test_an_opening_is_celebrated_and_play_goes_on_beneath_it(window, qtbot):
    me = OkeyHands(qtbot, window)
    table = me.sit(f"{MELDS} Y1 Y5 Y9 B1 B5 B2 K4 K8 K1 R4 R8 R1 Y12")
    me.keys("O")
    assert celebrated(me) == ["open"]
    me.keys("U")
    assert (celebrated(me), table.view.table.mover.opened) == ([], None)


def test_the_racks_turn_round_one_by_one_and_back_for_the_next_deal(launch, qtbot):
    me = OkeyHands(qtbot, launch(animation="fast"))
    table, turned = me.sit(WHOLE_HAND, deals=2), []

    def faces():
        racks = table.views.racks.values()
        return [sorted(p.what for _, p in rack.grid.pieces() if p.what) for rack in racks]

    table.reveal.stepped.connect(lambda: turned.append(sum(map(bool, faces()))))
    me.press("Open and finish")
    assert (celebrated(me), faces()) == (["hand"], [[], [], []])
    while table.endings.due:
        TIME.advance(100)
    assert turned == [1, 2, 3, 3]
    assert faces() == [sorted(rack.hand) for rack in table.view.showdown.racks[1:]]
    me.press("Next deal")
    assert faces() == [[], [], []]


@pytest.mark.parametrize(("hands", "hand"), [(OkeyHands, WHOLE_HAND), (ClassicHands, READY)])
def test_the_plates_keep_the_old_totals_until_the_racks_have_turned(launch, qtbot, hands, hand):
    me = hands(qtbot, launch(animation="fast"))
    table, seen = me.sit(hand), []
    plate = table.views.plates[1]
    before = plate.accessibleDescription()
    table.reveal.stepped.connect(lambda: seen.append(plate.accessibleDescription()))
    me.keys("F")
    seen.append(plate.accessibleDescription())
    while table.endings.due:
        TIME.advance(100)
    assert set(seen[:-1]) == {before}
    assert str(table.controller.match.totals[1]) in seen[-1] != before


def test_a_neighbour_finishes_a_sentence_above_a_sheet(window, qtbot):
    me = OkeyHands(qtbot, window)
    me.sit(WHOLE_HAND).talk.bubbles[1].say("One more glass, and then")
    me.keys("N")
    banner = me.top.findChild(Banner)
    assert (banner.text, banner.isVisible()) == ("One more glass, and then", True)
    assert not banner.geometry().intersects(me.top.panel.geometry())
